// The tables this device has sat at, newest first: the token for its seat, and its finished games.

import { load, save } from "./storage.js";

/** @typedef {{code: string, token: string, games: string[], dismissed?: boolean}} KnownTable */

const MOST_TABLES = 30;
const MOST_GAMES = 30;

/** @returns {KnownTable[]} */
export function knownTables() {
  const { tables } = load("tables", { tables: /** @type {any[]} */ ([]) });
  return tables.filter(
    (table) =>
      typeof table?.code === "string" &&
      typeof table.token === "string" &&
      Array.isArray(table.games),
  );
}

/** @param {string} code */
export function knownTable(code) {
  return knownTables().find((table) => table.code === code);
}

/**
 * @param {string} code
 * @param {Partial<KnownTable>} changes
 */
function update(code, changes) {
  const table = { code, token: "", games: [], ...knownTable(code), ...changes };
  const others = knownTables().filter((other) => other.code !== code);
  return save("tables", { tables: [table, ...others].slice(0, MOST_TABLES) });
}

/**
 * @param {string} code
 * @param {string} token
 * @returns {boolean} whether it was kept
 */
export function rememberTable(code, token) {
  return update(code, { token });
}

/**
 * @param {string} code
 * @param {string} gameId
 */
export function rememberGame(code, gameId) {
  const games = new Set([gameId, ...(knownTable(code)?.games ?? [])]);
  update(code, { games: [...games].slice(0, MOST_GAMES) });
}

/**
 * Take a table off the list of unfinished games, or put it back. Its seat and games are kept.
 * @param {string} code
 * @param {boolean} dismissed
 */
export function setDismissed(code, dismissed) {
  const table = knownTable(code);
  if (table && Boolean(table.dismissed) !== dismissed) update(code, { dismissed });
}

/**
 * Keep a token for this tab alone. The tab's name survives a reload, works where storage is
 * blocked, and is carried by no URL or request.
 * @param {string} place a table's code, or its big screen's
 * @param {string} token
 */
export function keepInTab(place, token) {
  window.name = `slapdeck ${place} ${token}`;
}

/** @param {string} place */
export function tabToken(place) {
  const [mark, keptFor, token] = window.name.split(" ");
  return mark === "slapdeck" && keptFor === place ? token : undefined;
}

/**
 * Go to a table that this device has just made.
 * @param {{code: string, token: string}} table
 */
export function enterTable({ code, token }) {
  if (!rememberTable(code, token)) keepInTab(code, token);
  location.assign(`/t/${code}`);
}
