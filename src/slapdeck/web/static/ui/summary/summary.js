// A finished game in numbers: the chart of cards held, everybody's slaps, and their times.

import { at } from "../../core/addresses.js";
import { el, useStyles } from "../../core/dom.js";
import { t, tc, tn } from "../../core/text.js";
import { cardRow } from "../cards/cards.js";
import { icon } from "../widgets/icons.js";
import { lineChart } from "./chart.js";
import { figureTable, inMs } from "./figures.js";
import { laneChart } from "./lanes.js";
import { faceOf, minutes, playersOf, who } from "./parts.js";
import { standings, standingsStyled } from "./standings.js";

/**
 * @import { PatternTimes, SlapCounts, Summary } from "#protocol"
 * @import { DrawnPlayer } from "./parts.js"
 */

const MOST_LINES = 4;
const CLOCK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600].map((s) => s * 1000);
/** @type {[keyof SlapCounts, string][]} */
const COLUMNS = [
  ["won", tc("slaps: narrow column", "Won")],
  ["beaten", tc("slaps: narrow column", "Beaten")],
  ["missed", tc("slaps: narrow column", "Missed")],
];
const MEANINGS = t("Beaten: slapped, but not first. Missed: let a pattern go.");

const STYLES = ["./chart.css", "./lanes.css", "./summary.css"];
export const summaryStyled = Promise.all([
  standingsStyled,
  ...STYLES.map((file) => useStyles(new URL(file, import.meta.url))),
]);

/** @param {string} gameId */
export function downloadLink(gameId) {
  const href = at(`/games/${encodeURIComponent(gameId)}.json`);
  return el(
    "a",
    { class: "button", href, download: `slapdeck-${gameId}.json` },
    icon("download"),
    t("Download the record"),
  );
}

/**
 * `mark(at)` moves the chart's playhead.
 * @param {Summary} summary
 * @param {import("./standings.js").Figures[]} results
 */
export function summaryView(summary, results) {
  const { slap_counts: slapCounts, patterns } = summary;
  const players = playersOf(summary);
  const chart = cardsChart(summary, players);
  const element = el(
    "div",
    { class: "review-summary" },
    panel(t("Results"), standings(results)),
    panel(t("Cards in hand"), chart.element),
    slapCounts.length > 0 && panel(t("Slaps"), slapsTable(slapCounts, players), note(MEANINGS)),
    patterns.length > 0 && timesPanel(patterns, players),
  );
  return { element, mark: chart.mark };
}

/** @type {(title: string, ...children: Node[]) => HTMLElement} */
function panel(title, ...children) {
  return el("section", { class: "panel stack" }, el("h2", {}, title), children);
}

/** @type {(summary: Summary, players: DrawnPlayer[]) => ReturnType<typeof laneChart>} */
function cardsChart({ chart, timed }, players) {
  const draw = players.length > MOST_LINES ? laneChart : lineChart;
  return draw({
    title: t("Everyone's cards through the game"),
    series: players.map((player, number) => ({
      name: player.name,
      colour: player.colour,
      badge: faceOf(player),
      points: chart.map(({ at, counts }) => [at, counts[number]]),
    })),
    x: timed
      ? { label: tc("axis of a game's chart", "Time"), format: minutes, steps: CLOCK_STEPS }
      : { label: tc("axis of a game's chart", "Flips") },
    y: { label: t("Cards"), from: 0 },
  });
}

/** @type {(slapCounts: SlapCounts[], players: DrawnPlayer[]) => HTMLElement} */
function slapsTable(slapCounts, players) {
  const heads = [t("Player"), ...COLUMNS.map(([, head]) => head)];
  const rows = slapCounts.map((counts, number) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, who(players[number])),
      COLUMNS.map(([key]) => el("td", { class: counts[key] ? key : "none" }, counts[key])),
    ),
  );
  return figureTable({ class: "review-slaps", "aria-label": t("Slaps") }, heads, rows);
}

/** @param {string} text */
const note = (text) => el("p", { class: "muted review-note" }, text);

/** @type {(patterns: PatternTimes[], players: DrawnPlayer[]) => HTMLElement} */
function timesPanel(patterns, players) {
  const medians = patterns.flatMap(({ times }) => times.map((each) => each?.median_ms ?? 1));
  const slowest = Math.max(1, ...medians);
  const groups = patterns.map((pattern) =>
    el(
      "section",
      {},
      el("h3", {}, cardRow(pattern.example), pattern.label),
      el("ol", {}, timeBars(pattern, players, slowest)),
    ),
  );
  return panel(
    t("Times by pattern"),
    el("div", { class: "review-times" }, groups),
    note(t("Each bar is a player's typical time, before any handicap. Shorter is quicker.")),
  );
}

/** @type {(pattern: PatternTimes, players: DrawnPlayer[], slowest: number) => HTMLElement[]} */
function timeBars({ times }, players, slowest) {
  const slappers = times.flatMap((each, at) => (each ? [{ ...each, player: players[at] }] : []));
  slappers.sort((one, other) => one.median_ms - other.median_ms);
  return slappers.map(({ player, slaps, median_ms, fastest_ms }) => {
    const bar = el("span", { class: "review-bar" }, inMs(median_ms));
    bar.style.setProperty("--share", String(median_ms / slowest));
    bar.style.setProperty("--seat", player.colour);
    const detail =
      slaps > 1
        ? tn("{count} slap, best {ms} ms", "{count} slaps, best {ms} ms", slaps, { ms: fastest_ms })
        : t("1 slap");
    return el("li", {}, who(player), el("small", { class: "muted" }, detail), bar);
  });
}
