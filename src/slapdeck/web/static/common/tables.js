// The tables this device has sat at, newest first: the token for its seat, and its finished games.

import { load, save } from "./storage.js";

/** @typedef {{code: string, token: string, games: string[]}} KnownTable */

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

/** @param {string} code */
export function forgetTable(code) {
  save("tables", { tables: knownTables().filter((table) => table.code !== code) });
}

/**
 * Go to a table that this device has just made. Where storage is blocked, the token travels in
 * the tab's name, which no URL or request carries.
 * @param {{code: string, token: string}} table
 */
export function enterTable({ code, token }) {
  if (!rememberTable(code, token)) window.name = `slapdeck ${code} ${token}`;
  location.assign(`/t/${code}`);
}

/**
 * This device's token for a table, if it has one.
 * @param {string} code
 */
export function tokenFor(code) {
  const [mark, namedCode, namedToken] = window.name.split(" ");
  if (mark === "slapdeck" && namedCode === code) return namedToken;
  return knownTable(code)?.token || undefined;
}
