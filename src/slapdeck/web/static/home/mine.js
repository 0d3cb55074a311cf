// This device's unfinished tables and recent games.

import { postJson, reasonOf } from "../common/api.js";
import { el, fill } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { knownTable, knownTables, setDismissed } from "../common/tables.js";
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

/** @type {(code: string, look: string) => HTMLElement} */
function rejoin(code, look) {
  const link = { class: `button ${look}`, href: `/t/${code}`, "aria-label": `Rejoin ${code}` };
  return el("a", link, "Rejoin");
}

/** @type {(table: OpenTable, redraw: () => void) => HTMLElement} */
function tableRow({ code, title, phase, names }, redraw) {
  const onclick = () => {
    setDismissed(code, true);
    redraw();
  };
  const dismiss = { class: "button quiet round", "aria-label": `Dismiss ${code}`, onclick };
  const actions = [rejoin(code, "primary"), el("button", dismiss, icon("close"))];
  const state = phase === "playing" ? "In play" : "Waiting for the deal";
  return row(title, [listed(names), `${state} · ${code}`], el("div", { class: "row" }, actions));
}

/**
 * @param {Game} game
 * @param {OpenTable[]} resting tables between games, where a match may be half played
 */
function gameRow(game, resting) {
  const winners = game.winners.map((seat) => game.names[seat]);
  const outcome = winners.length > 0 ? `${listed(winners)} won` : "A draw";
  const replay = el("a", { class: "button", href: `/games/${game.id}` }, icon("play"), "Replay");
  const table = resting.find(({ code }) => knownTable(code)?.games[0] === game.id);
  return row(
    `${game.title}: ${outcome}`,
    [listed(game.names), dates.format(game.ended_at * 1000)],
    el("div", { class: "row" }, table && rejoin(table.code, ""), replay),
  );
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
    const drawOpen = () => {
      const open = tables.filter(
        (each) => each.phase !== "over" && !knownTable(each.code)?.dismissed,
      );
      fill(
        unfinished,
        listPanel(
          "Unfinished games",
          open.map((table) => tableRow(table, drawOpen)),
        ),
      );
    };
    drawOpen();
    const resting = tables.filter((table) => table.phase === "over");
    const played = games.map((game) => gameRow(game, resting));
    fill(recent, listPanel("Recent games", played));
  } catch (error) {
    fill(recent, el("p", { class: "muted" }, `Your games cannot be listed. ${reasonOf(error)}`));
  }
}
