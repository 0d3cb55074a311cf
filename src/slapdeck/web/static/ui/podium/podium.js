// A podium, revealed from third place up. It fills the box that it is given, and knows no game.

import { el, measure, useStyles } from "../../core/dom.js";
import { inDigits } from "../../core/text.js";
import { avatar, colourOf, usualAnimal } from "../cards/avatars.js";

/**
 * @import { Child } from "../../core/dom.js"
 * @typedef {object} Place
 * @property {number} rank from 1; those who tie have the same
 * @property {string} name
 * @property {string} animal
 * @property {Child} figure
 * @property {Child} [note]
 * @property {boolean} [bot]
 */

export const podiumStyled = useStyles(new URL("./podium.css", import.meta.url));

const STEPS = 3;
const MOST_ON_STEPS = 4;
/** How much larger a winner is, as in podium.css. */
const WINNER_EXTRA = 0.25;
const STEP_MS = 550;
const CONFETTI = 32;

/**
 * Those who tie stand on the steps together, or not at all.
 * @param {Place[]} places
 */
const onSteps = (places) =>
  places.filter(
    ({ rank }) =>
      rank === 1 ||
      (rank <= STEPS && places.filter((each) => each.rank <= rank).length <= MOST_ON_STEPS),
  );

/**
 * `winnerAt` is how many milliseconds it takes to reach first place.
 * @param {Place[]} places best first
 * @param {{drawn?: boolean, young?: boolean, partial?: boolean}} [options] `drawn`: nobody has won;
 *   `young`: no numbers, and nobody is sorry; `partial`: these are only the leaders
 */
export function podium(places, { drawn = false, young = false, partial = false } = {}) {
  const top = onSteps(places);
  const ranks = [...new Set(top.map(({ rank }) => rank))].reverse();
  const winnerAt = (ranks.length - 1) * STEP_MS;
  const last = places[places.length - 1].rank;

  /** @param {number} rank */
  function moodAt(rank) {
    if (drawn) return undefined;
    if (rank === 1) return "triumphant";
    return rank === last && !young && !partial ? "sorry" : "pleased";
  }

  /** @param {Place} place */
  function draw({ rank, name, animal, figure, note, bot }) {
    const item = el(
      "li",
      { "data-rank": drawn ? STEPS : rank, value: rank },
      avatar(animal, { bot, mood: moodAt(rank) }),
      el(
        "p",
        {},
        !young && !drawn && el("b", { class: "rank" }, inDigits(rank)),
        el("bdi", {}, name),
        el("span", { class: "figure" }, figure),
        note,
      ),
    );
    item.style.setProperty("--at", `${Math.max(0, ranks.indexOf(rank)) * STEP_MS}ms`);
    return item;
  }

  const winners = drawn ? 0 : top.filter(({ rank }) => rank === 1).length;
  const steps = el("div", { class: "podium-steps" }, el("ol", {}, top.map(draw)));
  steps.style.setProperty("--across", String(top.length + WINNER_EXTRA * winners));
  measure(steps, "podium");
  const rest = places.slice(top.length);
  const element = el(
    "div",
    { class: "podium" },
    steps,
    rest.length > 0 && el("ol", { class: "podium-rest" }, rest.map(draw)),
    !drawn && top.some(({ rank, bot }) => rank === 1 && (young || !bot)) && confetti(winnerAt),
  );
  return { element, winnerAt };
}

/** @param {number} after milliseconds */
function confetti(after) {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = el("i");
    piece.style.setProperty("--across", `${(index / CONFETTI) * 100}%`);
    piece.style.setProperty("--luck", String(Math.random()));
    piece.style.setProperty("--colour", colourOf(usualAnimal(index)));
    return piece;
  });
  const element = el("div", { class: "confetti" }, pieces);
  element.style.setProperty("--at", `${after}ms`);
  return element;
}
