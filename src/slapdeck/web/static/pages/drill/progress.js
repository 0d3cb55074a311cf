// Past runs: a chart with a line for the whole run and one for each pattern, and a list.

import { el, fill } from "../../core/dom.js";
import { catalogue, dateFormat, say, t, tc } from "../../core/text.js";
import { lineChart } from "../../ui/summary/chart.js";
import { figureTable, inMs, inPercent } from "../../ui/summary/figures.js";
import { radios } from "../../ui/widgets/controls.js";
import { keyOf } from "./history.js";
import { PACES } from "./paces.js";

/**
 * @import { Figures, Mark, PastRun } from "./history.js"
 * @typedef {Pick<import("./setup.js").Plan, "patterns" | "custom">} Choice
 */

const RUNS_SHOWN = 20;
const RUN = tc("one minute of a drill", "Run");
/** @type {{value: keyof Figures, label: string}[]} */
const MEASURES = [
  { value: "ms", label: tc("reaction", "Time") },
  { value: "accuracy", label: t("Accuracy") },
];
const AXES = {
  ms: { label: t("Typical time, ms") },
  accuracy: { label: t("Accuracy, %"), from: 0, steps: [20, 25, 50] },
};
const WHEN = dateFormat({
  dateStyle: "medium",
  timeStyle: "short",
});

/**
 * @param {Choice} choice the patterns to chart
 * @param {PastRun[]} runs
 */
export function progress(choice, runs) {
  return el(
    "section",
    { class: "panel stack", "aria-label": t("Your progress") },
    el("h2", {}, t("Your progress")),
    chart(choice, runs),
    runs.length > 0 && el("details", {}, el("summary", {}, t("Past runs")), list(runs)),
  );
}

/** @param {string} text */
const note = (text) => el("p", { class: "muted" }, text);

/** @type {(choice: Choice, allRuns: PastRun[]) => (HTMLElement | false)[]} */
function chart({ patterns, custom }, allRuns) {
  const keys = patterns.map((pattern) => keyOf(pattern, custom));
  const runs = allRuns
    .filter(({ marks }) => marks.some(({ pattern }) => keys.includes(pattern)))
    .map((run, index) => ({ ...run, number: index + 1 }))
    .slice(-RUNS_SHOWN);
  if (runs.length < 2) {
    return [note(t("After two runs with these patterns, a chart here shows how you improve."))];
  }

  const holder = el("div");
  /** @param {keyof Figures} measure */
  function draw(measure) {
    /** @type {(name: string, pick: (run: PastRun) => Figures | undefined) => import("../../ui/summary/chart.js").Series} */
    const line = (name, pick) => ({
      name,
      points: runs.flatMap((run) => {
        const value = pick(run)?.[measure] ?? null;
        return value === null ? [] : [[run.number, value]];
      }),
    });
    const series = [
      line(t("Whole run"), ({ total }) => total),
      ...patterns.map(({ label }, index) =>
        line(label, ({ marks }) => marks.find(({ pattern }) => pattern === keys[index])),
      ),
    ].filter(({ points }) => points.length);
    const drawn = lineChart({ title: t("Your runs"), series, x: { label: RUN }, y: AXES[measure] });
    const flattered = measure === "accuracy" && runs.some(({ total }) => !total);
    const why = t("Your oldest runs left some wrong slaps out, so they may look more accurate.");
    fill(holder, drawn.element, flattered && note(why));
  }
  const measures = radios(tc("what a chart shows", "Show"), MEASURES, draw);
  measures.set("ms");
  draw("ms");
  return [holder, measures.element];
}

/** @param {Mark} mark */
function markInWords({ pattern, ms, accuracy }) {
  const key = `pattern.${pattern}`;
  const name = key in catalogue.phrases ? say({ key }) : pattern.split("=")[0].replaceAll("_", " ");
  const figures = { name, time: inMs(ms), accuracy: inPercent(accuracy) };
  return el("small", {}, t("{name}: {time}, {accuracy}", figures));
}

/** @param {PastRun[]} runs */
function list(runs) {
  const rows = [...runs].reverse().flatMap(({ when, pace, total, marks }) => {
    const date = new Date(when);
    const figures = el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        Number.isNaN(date.getTime()) ? "–" : WHEN.format(date),
        " ",
        el("small", {}, PACES.find(({ value }) => value === pace)?.label),
      ),
      el("td", {}, inMs(total?.ms)),
      el("td", {}, inPercent(total?.accuracy)),
    );
    return [
      figures,
      el("tr", { class: "marks" }, el("td", { colspan: 3 }, marks.map(markInWords))),
    ];
  });
  return figureTable({ class: "past-runs" }, [RUN, t("Typical"), t("Accuracy")], rows);
}
