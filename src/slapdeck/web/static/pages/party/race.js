// A rush on the big screen. It never shows the live card, which would reach some phones later.

import { el, fill, setText } from "../../core/dom.js";
import { clockTime, t } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { cardRow } from "../../ui/cards/cards.js";
import { leaders } from "./leaders.js";
import { countdown, deckOf, roundOf, whatToSlap } from "./parts.js";

/** @import { PartyView, RushRace } from "#protocol" */

const RACERS = 5;

/** @type {(party: PartyView, race: RushRace) => Element[]} */
function lastPattern(party, { pile, patterns, quickest }) {
  const made = party.round?.patterns.filter(({ name }) => patterns.includes(name)) ?? [];
  const span = Math.max(1, ...made.map(({ example }) => example.length));
  const label = made.map((each) => each.label).join(" + ");
  const cards = el(
    "div",
    { class: "party-pattern" },
    cardRow(pile.slice(-span), deckOf(party)),
    el("b", {}, label),
  );
  if (!quickest) return [cards, el("h2", {}, t("Nobody slapped it!"))];
  return [
    cards,
    el("h2", {}, t("Quickest hand")),
    avatar(quickest.animal, { mood: "pleased" }),
    el("bdi", { class: "party-name" }, quickest.name),
    el("b", { class: "party-figure" }, t("{ms} ms", { ms: quickest.ms })),
  ];
}

/**
 * @param {import("../../core/table/connection.js").Connection} connection
 * @returns {import("./parts.js").View}
 */
export function race(connection) {
  const [title, clock] = [el("h1"), el("b", { class: "party-clock", role: "timer" })];
  const [top, spotlight] = [leaders(), el("div", { class: "panel party-spotlight" })];
  const count = countdown((seconds) => setText(clock, clockTime(seconds)));
  /** @type {PartyView | undefined} */
  let latest;

  connection.on("rush_card", ({ time_left, age = 0 }) => latest?.paused || count(time_left - age));
  connection.on("rush_race", (news) => {
    if (!latest) return;
    top.show(news.top.map((each) => ({ ...each, points: each.score })));
    fill(spotlight, lastPattern(latest, news));
  });
  return {
    element: el(
      "section",
      { class: "party-view party-board" },
      el("div", { class: "party-board-head" }, title, clock),
      top.element,
      spotlight,
    ),
    update(party, fresh) {
      count(party.ends_in, party.paused);
      if (fresh || party.step !== latest?.step) {
        const first = party.guests?.filter(({ removed }) => !removed).slice(0, RACERS) ?? [];
        setText(title, roundOf(party));
        top.show(
          first.map((each) => ({ ...each, points: 0 })),
          true,
        );
        fill(spotlight, el("h2", {}, t("Eyes on your phones!")), whatToSlap(party));
      }
      latest = party;
    },
  };
}
