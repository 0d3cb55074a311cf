// This device's unfinished tables and recent games.

import { postJson, reasonOf } from "../common/api.js";
import { el, fill } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { knownTables } from "../common/tables.js";
import { listed } from "../common/words.js";
import { listPanel } from "./list-panel.js";

/**
 * @typedef {{code: string, title: string, phase: string, names: string[]}} OpenTable
 * @typedef {{id: string, title: string, names: string[], winners: number[], ended_at: number}} Game
 */

const MOST_GAMES = 12;
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string} title
 * @param {string[]} lines
 * @param {HTMLElement} action
 */
function row(title, lines, action) {
  const details = lines.map((line) => el("p", { class: "muted" }, line));
  return el("li", {}, el("div", {}, el("strong", {}, title), details), action);
}

/** @param {OpenTable} table */
function tableRow(table) {
  const state = table.phase === "playing" ? "In play" : "Waiting for the deal";
  const back = el(
    "a",
    { class: "button primary", href: `/t/${table.code}`, "aria-label": `Rejoin ${table.code}` },
    "Rejoin",
  );
  return row(table.title, [listed(table.names), `${state} · ${table.code}`], back);
}

/** @param {Game} game */
function gameRow(game) {
  const winners = game.winners.map((seat) => game.names[seat]);
  const outcome = winners.length > 0 ? `${listed(winners)} won` : "A draw";
  const replay = el("a", { class: "button", href: `/games/${game.id}` }, icon("play"), "Replay");
  const when = dates.format(game.ended_at * 1000);
  return row(`${game.title}: ${outcome}`, [listed(game.names), when], replay);
}

/**
 * @param {HTMLElement} unfinished
 * @param {HTMLElement} recent
 */
export async function showMine(unfinished, recent) {
  const known = knownTables();
  if (known.length === 0) return;
  try {
    /** @type {{tables: OpenTable[], games: Game[]}} */
    const { tables, games } = await postJson("/api/mine", {
      tables: known.map(({ code, token }) => ({ code, token })),
      games: known.flatMap((table) => table.games).slice(0, MOST_GAMES),
    });
    const open = tables.filter((table) => table.phase !== "over");
    fill(unfinished, listPanel("Unfinished games", open.map(tableRow)));
    fill(recent, listPanel("Recent games", games.map(gameRow)));
  } catch (error) {
    fill(recent, el("p", { class: "muted" }, `Your games cannot be listed. ${reasonOf(error)}`));
  }
}
