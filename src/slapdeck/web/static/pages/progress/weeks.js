// A player's time on each pattern, week by week.

import { el } from "../../core/dom.js";
import { dayOf } from "../../core/people/progress.js";
import { dayAndMonth, t, tc } from "../../core/text.js";
import { timesOf } from "../../rules/ladder/rungs.js";
import { cardRow } from "../../ui/cards/cards.js";
import { lineChart } from "../../ui/summary/chart.js";
import { figureTable, inMs } from "../../ui/summary/figures.js";

/** @import { PatternCard } from "#protocol" */
/** @import { Entry } from "../../core/people/progress.js" */

const WEEKS_SHOWN = 26;
const MOST_LINES = 5;
const WEEK_MS = 7 * 86_400_000;
const A_MONDAY = Date.parse("2024-01-01");

/** @param {Entry} entry */
const weekOf = ({ when }) => Math.floor((Date.parse(dayOf(new Date(when))) - A_MONDAY) / WEEK_MS);
/** @param {number} week */
const mondayOf = (week) => dayAndMonth().format(A_MONDAY + week * WEEK_MS);

/** @type {(entries: Entry[], patterns: PatternCard[]) => (HTMLElement | false)[]} */
export function byWeek(entries, patterns) {
  const played = [...new Set(entries.filter(({ times }) => times?.length).map(weekOf))];
  const weeks = played.sort((one, other) => one - other).slice(-WEEKS_SHOWN);
  const times = weeks.map((week) => timesOf(entries.filter((entry) => weekOf(entry) === week)));
  const lines = patterns
    .map((pattern) => ({
      pattern,
      name: pattern.label,
      points: weeks.flatMap((week, index) => {
        const ms = times[index].get(pattern.name)?.ms;
        return ms === undefined ? [] : [/** @type {[number, number]} */ ([week, Math.round(ms)])];
      }),
    }))
    .filter(({ points }) => points.length);
  if (!lines.length) return [el("p", {}, t("Play a game or a drill, and your times appear here."))];

  const rows = lines.map(({ pattern, points }) => {
    const [latest, before] = points.map(([, ms]) => ms).reverse();
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, cardRow(pattern.example), " ", pattern.label),
      el("td", {}, inMs(before)),
      el("td", { class: latest < before && "quicker" }, inMs(latest)),
    );
  });
  const heads = [t("Pattern"), tc("week", "Before"), tc("week", "Latest")];
  const chart = () =>
    lineChart({
      title: t("Reaction time by week"),
      series: [...lines].sort((a, b) => b.points.length - a.points.length).slice(0, MOST_LINES),
      x: { label: t("Week"), format: mondayOf, steps: [1, 2, 4, 8, 13, 26, 52, 520] },
      y: { label: t("Typical time, ms") },
    }).element;
  return [weeks.length > 1 && chart(), figureTable({ class: "by-week" }, heads, rows)];
}
