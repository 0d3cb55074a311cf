// The tables this device has sat at, newest first: the token for its seat, its finished games,
// and which person is which player there.

import { at } from "./addresses.js";
import { keepGames } from "./history.js";
import { host } from "./host.js";
import { load, save } from "./storage.js";

/** @import { TableMade, TableView } from "#protocol" */

/**
 * @typedef {{who: string, except?: string[]}} Note a person's id, and games that are not theirs
 *
 * @typedef {object} KnownTable
 * @property {string} code
 * @property {string} token
 * @property {string[]} games
 * @property {[tag: string, note: Note][]} [persons]
 * @property {boolean} [dismissed]
 * @property {boolean} [quick] made with one click, and nobody else has come to it
 * @property {boolean} [closed] the server did not know it when last asked
 */

/** As many as `/api/mine` takes. */
const MOST_SCREENS = 20;
const MOST_TABLES = 100;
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
 * How little the seat would be missed.
 * @param {KnownTable} table
 */
function spareness({ closed, quick, dismissed }) {
  return (closed ? 4 : 0) + (quick ? 2 : 0) + (dismissed ? 1 : 0);
}

/**
 * @param {string} code
 * @param {Partial<KnownTable>} changes
 */
function update(code, changes) {
  const table = { code, token: "", games: [], ...knownTable(code), ...changes };
  const others = knownTables().filter((other) => other.code !== code);
  const staying = [...others].sort((a, b) => spareness(a) - spareness(b)).slice(0, MOST_TABLES - 1);
  const tables = [table, ...others.filter((other) => staying.includes(other))];
  return save("tables", { tables });
}

/**
 * @param {string} code
 * @param {string} token
 * @param {Partial<KnownTable>} [kind]
 * @returns {boolean} whether it was kept
 */
export function rememberTable(code, token, kind) {
  return update(code, { token, closed: false, ...kind });
}

/**
 * @param {string} code
 * @param {string} gameId
 */
export function rememberGame(code, gameId) {
  const { games = [], quick } = knownTable(code) ?? {};
  keepGames([{ id: gameId, quick }]);
  update(code, { games: [...new Set([gameId, ...games])].slice(0, MOST_GAMES) });
}

/** @type {(table?: KnownTable) => [string, Note][]} */
const notesIn = (table) =>
  Array.isArray(table?.persons) ? table.persons.filter((pair) => pair?.[1]?.who) : [];

/**
 * By the tag under which the table knows each player.
 * @param {string} code
 */
export const notesAt = (code) => new Map(notesIn(knownTable(code)));

/** @type {(code: string, tag: string, note: Note) => void} */
export function noteWhose(code, tag, note) {
  update(code, { persons: [...notesAt(code).set(tag, note)] });
}

/** @type {(who: string, heir: string) => void} */
export function redirectNotes(who, heir) {
  const tables = knownTables();
  for (const [, note] of tables.flatMap(notesIn)) if (note.who === who) note.who = heir;
  save("tables", { tables });
}

/**
 * A one-click table that somebody else has come to is a table with friends.
 * @param {TableView} table
 * @param {number} member this device
 */
export function noteCompany({ code, seats }, member) {
  const people = seats.filter(({ bot }) => !bot);
  const company = people.length > 1 || people.some((seat) => seat.member !== member);
  if (company && knownTable(code)?.quick) update(code, { quick: false });
}

/**
 * Mark the tables that the server no longer knows, to be the first to go. Their seats are kept
 * until then, as a server may come back with its tables.
 * @param {KnownTable[]} asked
 * @param {string[]} open the codes of those that it does know
 */
export function noteOpenTables(asked, open) {
  const tables = knownTables().map((table) =>
    asked.some(({ code }) => code === table.code)
      ? { ...table, closed: !open.includes(table.code) }
      : table,
  );
  save("tables", { tables });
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

/** @returns {[code: string, token: string, dismissed?: boolean][]} as identity.js keeps them */
const screens = () => load("screens", { tokens: [] }).tokens.filter(Array.isArray);

/** The tables and parties of which this device has been a big screen. */
export const knownScreens = () =>
  screens().flatMap(([code, token, dismissed]) => (dismissed ? [] : [{ code, token }]));

/** @param {string} code */
export function dismissScreen(code) {
  const tokens = screens().map((each) => (each[0] === code ? [code, each[1], true] : each));
  save("screens", { tokens });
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
 * @param {TableMade} table
 * @param {Pick<KnownTable, "quick" | "persons">} about
 */
export function enterTable({ code, token }, about) {
  if (!rememberTable(code, token, about)) keepInTab(code, token);
  host.go(at(`/t/${code}`));
}

/** @param {string} code */
export const screenToken = (code) => screens().find(([each]) => each === code)?.[1];

/** @type {(code: string, token?: string) => boolean} */
export function keepScreenToken(code, token) {
  const others = screens().filter(([each]) => each !== code);
  const tokens = token ? [[code, token], ...others] : others;
  return save("screens", { tokens: tokens.slice(0, MOST_SCREENS) });
}
