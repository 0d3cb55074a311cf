// The chart of past runs: a line for each pattern, by time or by accuracy.

import { el, fill } from "../common/dom.js";
import { radios } from "../lobby/controls.js";
import { lineChart } from "../review/chart.js";
import { keyOf } from "./history.js";

/** @typedef {"ms" | "accuracy"} Measure */

const RUNS_SHOWN = 20;
const MEASURES = [
  { value: "ms", label: "Time" },
  { value: "accuracy", label: "Accuracy" },
];
const AXES = {
  ms: { label: "Median time, ms" },
  accuracy: { label: "Accuracy, %", from: 0, steps: [20, 25, 50] },
};

/**
 * @param {import("./setup.js").Plan} plan
 * @param {import("./history.js").PastRun[]} allRuns
 */
export function progress({ patterns, custom }, allRuns) {
  const keys = patterns.map((pattern) => keyOf(pattern, custom));
  const runs = allRuns
    .filter(({ marks }) => marks.some(({ pattern }) => keys.includes(pattern)))
    .map(({ marks }, index) => ({ number: index + 1, marks }))
    .slice(-RUNS_SHOWN);
  if (runs.length < 2) {
    return [el("p", { class: "muted" }, "After two runs, a chart here shows how you improve.")];
  }

  const holder = el("div");
  /** @param {Measure} measure */
  function draw(measure) {
    const series = patterns.map(({ label }, index) => ({
      name: label,
      points: runs.flatMap(({ number, marks }) => {
        const value = marks.find(({ pattern }) => pattern === keys[index])?.[measure] ?? null;
        return value === null ? [] : [/** @type {[number, number]} */ ([number, value])];
      }),
    }));
    const chart = lineChart({
      title: "Your runs",
      series: series.filter(({ points }) => points.length),
      x: { label: "Run" },
      y: AXES[measure],
    });
    fill(holder, chart.element);
  }
  const measures = radios("Show", MEASURES, draw);
  measures.set("ms");
  draw("ms");
  return [holder, measures.element];
}
