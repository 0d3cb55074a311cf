// Between rounds. The room sees the leaders, and each phone only its own place.

import { el, fill, setText } from "../../core/dom.js";
import { inDigits, rich, t, tn } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { icon } from "../../ui/widgets/icons.js";
import { leaders } from "./leaders.js";
import { changeWatcher, countdown, inPoints, scoring } from "./parts.js";

/** @import { PartyView, Placing } from "#protocol" */
/** @import { View } from "./parts.js" */

/** @param {number} places */
const climb = (places) =>
  el(
    "b",
    { class: "party-climb" },
    icon("up"),
    tn("Up {count} place", "Up {count} places", places),
  );

/** @param {PartyView} party */
const afterRound = ({ round, rounds }) =>
  t("After round {number} of {count}", { number: round?.number, count: rounds });

/** @type {(you: Placing, of: number) => (string | HTMLElement)[]} */
export const placeOf = ({ place }, of) =>
  // Translators: {place} is drawn very large.
  rich(t("Place {place} of {count}"), {
    place: el("b", {}, inDigits(place)),
    count: el("span", {}, inDigits(of)),
  });

/** @param {PartyView} party */
function inTheSpotlight({ climber, top = [] }) {
  const star = climber ?? top[0];
  if (!star) return [];
  return [
    el("h2", {}, climber ? t("Climbed the most") : t("In the lead")),
    avatar(star.animal, { mood: climber ? "pleased" : "triumphant" }),
    el("bdi", { class: "party-name" }, star.name),
    climber ? climb(climber.climbed) : el("b", { class: "party-figure" }, inPoints(star.points)),
  ];
}

/** @type {(next: HTMLElement) => View} */
function onTheScreen(next) {
  const [title, top, changed] = [el("h1"), leaders(), changeWatcher()];
  const spotlight = el("div", { class: "panel party-spotlight" });
  const head = el("div", { class: "party-board-head" }, title, next);
  return {
    element: el(
      "section",
      { class: "party-view party-board" },
      head,
      top.element,
      spotlight,
      scoring(),
    ),
    update(party, fresh) {
      if (!changed(party.step, party.top, party.climber)) return;
      setText(title, afterRound(party));
      top.show(party.top ?? [], fresh);
      fill(spotlight, inTheSpotlight(party));
    },
  };
}

/** @type {(next: HTMLElement) => View} */
function onAPhone(next) {
  const [title, face, facts] = [
    el("h1", { class: "party-place" }),
    el("div", { class: "party-face" }),
    el("div", { class: "party-side" }),
  ];
  const [round, changed] = [el("p", { class: "party-round" }), changeWatcher()];
  return {
    element: el(
      "section",
      { class: "party-view party-standing" },
      el("div", { class: "party-hero" }, round, face, title),
      facts,
    ),
    update(party) {
      const { you, of = 0 } = party;
      if (!you || !changed(party.step, you, of)) return;
      setText(round, afterRound(party));
      fill(face, avatar(you.animal, { mood: you.place === 1 ? "triumphant" : "pleased" }));
      fill(title, placeOf(you, of));
      fill(
        facts,
        el("b", { class: "party-figure" }, inPoints(you.points)),
        you.gained > 0 &&
          you.gained < you.points &&
          el("p", {}, t("{points} in this round", { points: `+${inDigits(you.gained)}` })),
        you.climbed > 0 && climb(you.climbed),
        next,
      );
    },
  };
}

/** @type {(session: import("../../core/table/session.js").Session) => View} */
export function standings({ isScreen }) {
  const next = el("p", { class: "chip party-next", role: "timer" });
  const count = countdown((seconds) => setText(next, t("Next round in {seconds}", { seconds })));
  const { element, update } = isScreen ? onTheScreen(next) : onAPhone(next);
  return {
    element,
    update(party, fresh) {
      count(party.ends_in, party.paused);
      update(party, fresh);
    },
  };
}
