// Personal bests, in words.

import { el } from "../../core/dom.js";
import { inDigits, t } from "../../core/text.js";
import { inMs } from "../summary/figures.js";
import { icon } from "../widgets/icons.js";

/** @import { Best } from "../../core/people/progress.js" */

/** @type {Record<Best, {label: string, shown: (figure: number) => string}>} */
export const BESTS = {
  fastest: { label: t("Fastest slap"), shown: inMs },
  usual: { label: t("Best typical time"), shown: inMs },
  streak: { label: t("Most slaps in a row"), shown: inDigits },
  points: { label: t("Best daily challenge"), shown: inDigits },
};

/** @type {(best: Best, figure: number) => HTMLElement} */
export function newBest(best, figure) {
  const args = { what: BESTS[best].label, figure: BESTS[best].shown(figure) };
  return el("p", { class: "new-best" }, icon("bolt"), " ", t("A new best! {what}: {figure}", args));
}
