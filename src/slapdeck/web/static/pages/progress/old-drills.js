// Scores from the daily drill of earlier releases. It was scored otherwise, so they stand apart.

import { el } from "../../core/dom.js";
import { totalOf } from "../../core/people/progress.js";
import { dateFormat, inDigits, t } from "../../core/text.js";
import { fold } from "../../ui/widgets/controls.js";

const DATES = dateFormat({ dateStyle: "medium", timeZone: "UTC" });

/** @param {import("../../core/people/progress.js").Entry[]} entries */
export function oldDrills(entries) {
  const best = totalOf(entries).score;
  if (best === undefined) return false;
  const days = new Set(entries.map(({ day = "" }) => day).filter((day) => Date.parse(day)));
  const rows = [...days]
    .sort()
    .reverse()
    .map((day) => {
      const { score = 0 } = totalOf(entries.filter((entry) => entry.day === day));
      const date = DATES.format(Date.parse(day));
      return el("div", {}, el("dt", {}, date), el("dd", {}, inDigits(score)));
    });
  return fold(
    t("Best in the old daily drill: {score}", { score: inDigits(best) }),
    el("p", { class: "muted" }, t("It was scored differently from the daily challenge.")),
    el("dl", { class: "totals" }, rows),
  );
}
