// Before each round: what to slap, and whatever is new, while the seconds run down.

import { el, fill, setText } from "../../core/dom.js";
import { say, t, tn } from "../../core/text.js";
import { cardRow } from "../../ui/cards/cards.js";
import { playSound } from "../../ui/widgets/sound.js";
import { changeWatcher, countdown, deckOf, roundOf, whatToSlap } from "./parts.js";

/** @import { PartyView, RoundCard } from "#protocol" */

const LAST_SECONDS = 3;

/** @param {RoundCard} round */
function howToPlay({ kind, number }) {
  if (kind === "tables")
    return t(
      "Flip when it is your turn, and slap to win the pile. Whoever has the most cards wins.",
    );
  return number === 1
    ? t(
        "The cards flip by themselves. When you see a jack, slap it fast! A wrong slap costs points.",
      )
    : t("The cards flip by themselves. Slap these, and nothing else!");
}

/** @type {(party: PartyView, round: RoundCard) => HTMLElement | false} */
function challenges(party, { challenges }) {
  const cards = Object.entries(challenges).map(([rank, count]) =>
    el("li", {}, cardRow([rank], deckOf(party)), tn("{count} chance", "{count} chances", count)),
  );
  const rule = t(
    "After one of these, the next player has only so many chances to flip another, or loses the pile.",
  );
  return (
    cards.length > 0 &&
    el(
      "div",
      { class: "party-challenges" },
      el("p", {}, rule),
      el("ul", { class: "party-cards" }, cards),
    )
  );
}

/**
 * @param {import("../../core/table/session.js").Session} session
 * @returns {import("./parts.js").View}
 */
export function intro({ isScreen }) {
  const [number, title] = [el("p", { class: "party-round" }), el("h1")];
  const [stakes, how] = [el("p", { class: "party-stakes" }), el("p", { class: "party-how" })];
  const lesson = el("div", { class: "party-lesson" });
  const seconds = el("b", { class: "party-count", role: "timer" });
  const element = el(
    "section",
    { class: "party-view party-intro" },
    el("div", { class: "party-intro-head" }, el("div", {}, number, title), seconds),
    stakes,
    how,
    lesson,
  );
  const changed = changeWatcher();
  const count = countdown((left) => {
    if (seconds.textContent === String(left)) return;
    setText(seconds, String(left));
    // One tick for the room is enough.
    if (isScreen && !element.hidden && left && left <= LAST_SECONDS) playSound("tick");
  });
  return {
    element,
    update(party) {
      const { round } = party;
      if (!round) return;
      seconds.hidden = party.stage !== "intro";
      count(party.ends_in, party.paused);
      if (!changed(round, party.rounds, party.title, party.gentle)) return;
      setText(number, roundOf(party));
      setText(title, round.kind === "rush" ? t("Rush") : say(party.title));
      stakes.hidden = round.stakes === 1;
      setText(stakes, t("Last round: points × {count}", { count: round.stakes }));
      setText(how, howToPlay(round));
      fill(lesson, whatToSlap(party), challenges(party, round));
      element.dataset.kind = round.kind;
    },
  };
}
