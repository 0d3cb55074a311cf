// What a run came to, and what to do next.

import { el } from "../../core/dom.js";
import { t, tc, tn } from "../../core/text.js";
import { cardRow } from "../../ui/cards/cards.js";
import { figureTable, inMs, inPercent } from "../../ui/summary/figures.js";
import { button } from "../../ui/widgets/controls.js";
import { progress } from "./progress.js";
import { accuracy, medianMs } from "./score.js";

/**
 * @import { PatternCard } from "#protocol"
 * @import { Score, Slaps } from "./score.js"
 * @import { Plan } from "./setup.js"
 */

/** @param {Slaps} total */
function headlines(total) {
  const figures = [
    [t("Typical time"), inMs(medianMs(total))],
    [t("Accuracy"), inPercent(accuracy(total))],
    [tc("slaps: narrow column", "Right"), total.times.length],
    [tc("slaps: narrow column", "Missed"), total.missed],
    [tc("slaps: narrow column", "Wrong"), total.wrong],
  ];
  return el(
    "dl",
    { class: "headlines" },
    figures.map(([name, figure]) => el("div", {}, el("dt", {}, name), el("dd", {}, figure))),
  );
}

/** @type {(pattern: PatternCard, score: Score) => HTMLElement} */
function row({ name, label, example }, score) {
  const slaps = score.of(name);
  const { times, missed, wrong } = slaps;
  const share = { right: times.length, all: times.length + missed };
  const count = wrong
    ? tn("{right} of {all}, {count} wrong", "{right} of {all}, {count} wrong", wrong, share)
    : t("{right} of {all}", share);
  return el(
    "tr",
    {},
    el(
      "th",
      { scope: "row" },
      el("div", { class: "named" }, cardRow(example), " ", el("span", {}, label)),
    ),
    el("td", {}, inMs(medianMs(slaps))),
    el("td", {}, inPercent(score.accuracyOf(name)), " ", el("small", {}, count)),
  );
}

/**
 * @param {Plan} plan
 * @param {Score} score
 * @param {import("./history.js").PastRun[]} runs
 * @param {{start: (plan: Plan) => void, change: () => void}} actions
 */
export function results(plan, score, runs, { start, change }) {
  const { patterns, focus } = plan;
  const practised = patterns.filter(
    ({ name }) => !focus || name === focus || accuracy(score.of(name)) !== null,
  );
  const heads = [t("Pattern"), t("Typical"), t("Accuracy")];
  const rows = practised.map((pattern) => row(pattern, score));
  const weakest = !focus && patterns.length > 1 && score.weakest(patterns);
  const practise = (/** @type {PatternCard} */ { name, label }) =>
    button(t("Practise your weakest: {label}", { label }), () => start({ ...plan, focus: name }), {
      look: "primary",
      icon: "bolt",
    });
  const next = [
    weakest && practise(weakest),
    button(t("Go again"), () => start(plan), { look: weakest ? "" : "primary", icon: "again" }),
    focus && button(t("All the patterns"), () => start({ ...plan, focus: undefined })),
    button(t("Change drill"), change),
  ];
  return [
    el("h1", { tabindex: -1 }, t("Time’s up!")),
    el(
      "div",
      { class: "results" },
      el(
        "section",
        { class: "panel stack", "aria-label": t("This run") },
        headlines(score.total),
        figureTable({ class: "by-pattern" }, heads, rows),
        score.total.wrong > 0 &&
          el(
            "small",
            { class: "muted" },
            t(
              "A wrong slap on a near miss counts against that pattern. All the patterns share the rest.",
            ),
          ),
        el("div", { class: "row" }, next),
      ),
      progress(plan, runs),
    ),
  ];
}
