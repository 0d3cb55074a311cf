// A chart with a lane for each series, all on one scale: for when lines would be a tangle.

import { el, svg, useStyles } from "../common/dom.js";
import { spokenTable, written } from "./chart-table.js";

/** @import { Chart } from "./chart.js" */

await Promise.all(
  ["./chart.css", "./lanes.css"].map((path) => useStyles(new URL(path, import.meta.url))),
);

/**
 * As `lineChart`, for values from 0. Each lane ends with its last value.
 * @param {Chart} chart
 */
export function laneChart(chart) {
  const { series, x, y } = chart;
  const points = series.flatMap((each) => each.points);
  const [end, most] = [0, 1].map((axis) => Math.max(1, ...points.map((point) => point[axis])));
  const lanes = series.map(({ name, badge, colour, points }) => {
    const outline = points.map(([at, value]) => [at / end, 1 - value / most]);
    const hill = svg("polygon", { points: `0,1 ${outline.join(" ")} 1,1`, fill: colour });
    return el(
      "div",
      { class: "lane" },
      badge,
      svg("svg", { class: "lane-hill", viewBox: "0 0 1 1", preserveAspectRatio: "none" }, hill),
      el("b", {}, written(y, points[points.length - 1][1])),
      el("bdi", {}, name),
    );
  });
  const playhead = el("span", { class: "lanes-playhead", hidden: true });
  const ticks = [0, Math.round(end / 2), end].map((at) => el("span", {}, written(x, at)));
  const picture = el(
    "div",
    { class: "lanes", role: "img", "aria-label": `${chart.title}. The numbers follow.` },
    el("p", {}, el("span", {}, `${y.label}: 0 to ${written(y, most)} in each lane`), "At the end"),
    el("div", { class: "lanes-plot" }, lanes, playhead),
    el("p", { class: "lanes-ticks" }, ticks),
    el("p", { class: "lanes-axis" }, x.label),
  );

  /** @param {number} value */
  function mark(value) {
    playhead.hidden = false;
    playhead.style.setProperty("--at", String(value / end));
  }

  return { element: el("div", { class: "chart" }, picture, spokenTable(chart)), mark };
}
