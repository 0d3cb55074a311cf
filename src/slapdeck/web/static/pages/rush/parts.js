// What the views before and after a rush have in common.

import { el } from "../../core/dom.js";
import { knownAs } from "../../core/people/animals.js";
import { dateFormat, inDigits, t, tn } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { cardRow } from "../../ui/cards/cards.js";
import { medal, medalName } from "../../ui/rush/medals.js";
import { icon } from "../../ui/widgets/icons.js";
import { medalFor } from "./first-try.js";

/** @import { DealtRush } from "#protocol" */

const DATES = dateFormat({ dateStyle: "full", timeZone: "UTC" });

/** @param {string} day */
export const dayInWords = (day) => DATES.format(Date.parse(day));

/** @param {number} points */
export const inPoints = (points) =>
  tn("{points} point", "{points} points", points, { points: inDigits(points) });

/** @param {boolean} firstTry */
export const tryInWords = (firstTry) => (firstTry ? t("First try") : t("Practice run"));

/** @param {DealtRush} rush */
export function whatToSlap({ patterns }) {
  const slaps = patterns.map(({ label, example }) => el("li", {}, cardRow(example), label));
  return el("ul", { class: "day-slaps", "aria-label": t("What to slap") }, slaps);
}

/**
 * The medal that a score has earned, or else the player's animal.
 * @type {(rush: DealtRush, points: number, animal: string) => SVGSVGElement}
 */
export function prizeFor(rush, points, animal) {
  const kind = medalFor(rush, points);
  return kind ? medal(kind) : avatar(animal, { mood: "pleased" });
}

/**
 * The three medals and, for a score, those that it has reached and the next to aim for.
 * @type {(rush: DealtRush, points?: number) => (HTMLElement | false)[]}
 */
export function medalTrack({ medals }, points) {
  const steps = Object.entries(medals).map(([kind, least]) => {
    const reached = points !== undefined && points >= least;
    const tick = reached && el("span", { role: "img", "aria-label": t("Reached") }, icon("check"));
    const look = points === undefined || reached ? "" : "ahead";
    const figure = el("b", {}, tick, inDigits(least));
    return el("li", { class: look }, medal(kind), medalName(kind), figure);
  });
  const next = Object.keys(medals).find((kind) => medals[kind] > (points ?? Infinity));
  const aim = next && { medal: medalName(next), points: inPoints(medals[next] - (points ?? 0)) };
  return [
    el("ol", { class: "medal-track", "aria-label": t("Medals") }, steps),
    // Translators: such as "Next: Silver, 120 points away".
    aim ? el("p", { class: "aim" }, t("Next: {medal}, {points} away", aim)) : false,
  ];
}

/**
 * @param {DealtRush} rush
 * @param {{score: number, name: string, animal: string, first_try: boolean}} run
 * @returns {import("../../ui/share/picture.js").Picture}
 */
export function pictureOf(rush, { score, name, animal, first_try }) {
  const title = rush.day ? `${t("Daily challenge")} · ${dayInWords(rush.day)}` : t("Beat my score");
  const won = first_try ? medalFor(rush, score) : undefined;
  return {
    file: `slapdeck-${rush.day ?? rush.id}`,
    art: [won ? medal(won) : avatar(animal, { mood: "pleased" })],
    headline: inPoints(score),
    line: title,
    rows: [
      {
        animal,
        name: knownAs({ name, animal }),
        note: tryInWords(first_try),
        figure: medalName(won),
      },
    ],
  };
}
