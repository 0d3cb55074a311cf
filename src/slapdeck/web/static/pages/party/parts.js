// What a party's views have in common.

import { el } from "../../core/dom.js";
import { inDigits, t, tn } from "../../core/text.js";
import { cardFace, cardRow } from "../../ui/cards/cards.js";

/** @import { PartyView } from "#protocol" */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(party: PartyView, fresh: boolean) => void} update `fresh`: it is just coming into view
 */

const SUITED = /[CDHS]$/;

const RUSH_SCORING = t("In a rush, quicker right slaps score more.");
const TABLE_SCORING = t(
  "At a table, first place scores 3,000 and last place 1,000, and the last round counts at least double.",
);

export const scoring = () =>
  el("p", { class: "party-scoring" }, `${RUSH_SCORING} ${TABLE_SCORING}`);

/** @param {number} points */
export const inPoints = (points) =>
  tn("{points} point", "{points} points", points, { points: inDigits(points) });

/** @param {PartyView} party */
export const roundOf = ({ round, rounds }) =>
  t("Round {number} of {count}", { number: round?.number, count: rounds });

/** @param {PartyView} party */
export const deckOf = ({ gentle }) => (gentle ? "easy" : "classic");

/** @param {PartyView} party */
export function whatToSlap(party) {
  const patterns = party.round?.patterns ?? [];
  const cards = patterns.flatMap(({ example }) => example).length;
  const deck = deckOf(party);
  /** A card by itself is large enough to look as it will in play. @param {string[]} example */
  const picture = (example) =>
    cards === 1 && SUITED.test(example[0])
      ? el("span", { class: "card-row" }, cardFace(example[0], { deck }))
      : cardRow(example, deck);
  const list = el(
    "ul",
    { class: "party-cards", "aria-label": t("What to slap") },
    patterns.map(({ label, example }) => el("li", {}, picture(example), label)),
  );
  // Between them, the cards cover much the same area however many there are.
  list.style.setProperty("--shrink", String((4 / (cards + 3)) ** 0.62));
  return list;
}

/**
 * Somebody else's coming and going must not restart an animation or take away the focus.
 * @returns {(...facts: unknown[]) => boolean} whether they differ from those of the last call
 */
export function changeWatcher() {
  let last = "";
  return (...facts) => {
    const before = last;
    last = JSON.stringify(facts);
    return last !== before;
  };
}

/**
 * @param {(seconds: number) => void} draw called as each second goes
 * @returns {(ms?: number, still?: unknown) => void} starts it, or with no time, stops it
 */
export function countdown(draw) {
  let timer = 0;
  /** @type {(end: number, still: unknown) => void} */
  function run(end, still) {
    const left = Math.max(0, end - performance.now());
    draw(Math.ceil(left / 1000));
    if (left > 0 && !still) timer = setTimeout(run, (left % 1000) + 5, end);
  }
  return (ms, still) => {
    clearTimeout(timer);
    if (ms !== undefined) run(performance.now() + ms, still);
  };
}
