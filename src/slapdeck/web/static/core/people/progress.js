// What each player on this device has done: a log of their games and drills, oldest first.

import { load, save } from "../storage.js";

/**
 * @typedef {object} Totals
 * @property {number} [games]
 * @property {number} [wins]
 * @property {Record<string, number>} [stars] the most won from each rival
 * @property {number} [fastest] slap, in milliseconds
 * @property {number} [usual] the best median of a game
 * @property {number} [streak]
 * @property {number} [score] in a daily drill
 *
 * @typedef {object} Details
 * @property {string} id
 * @property {string} who a person's id
 * @property {number} when
 * @property {number} [speed] for Match me
 * @property {string} [rival]
 * @property {string} [day] of a daily drill
 * @property {[pattern: string, slaps: number, ms: number][]} [times]
 *
 * @typedef {Totals & Details} Entry
 * @typedef {"fastest" | "usual" | "streak" | "score"} Best
 */

export const MOST_ENTRIES = 2000;
const NUMBERS = ["games", "wins", "fastest", "usual", "streak", "score", "speed"];
/** @type {(a?: number, b?: number) => number} */
const sum = (a = 0, b = 0) => a + b;
const COMBINED = {
  games: sum,
  wins: sum,
  fastest: Math.min,
  usual: Math.min,
  streak: Math.max,
  score: Math.max,
};

/** @param {any} row */
const isTime = (row) => typeof row?.[0] === "string" && row[1] > 0 && Number.isFinite(row[2]);

/** @param {any} entry */
export const isEntry = (entry) =>
  typeof entry?.id === "string" &&
  typeof entry.who === "string" &&
  !Number.isNaN(new Date(entry.when ?? Number.NaN).getTime()) &&
  NUMBERS.every((field) => Number.isFinite(entry[field] ?? 0)) &&
  Object.values(entry.stars ?? {}).every(Number.isInteger) &&
  Array.isArray(entry.times ?? []) &&
  (entry.times ?? []).every(isTime);

/** @returns {Entry[]} */
export const allEntries = () =>
  load("progress", { log: /** @type {any[]} */ ([]) }).log.filter(isEntry);

/** @param {string} who */
export const entriesOf = (who) => allEntries().filter((entry) => entry.who === who);

/** @type {(entries: Totals[]) => Totals & {stars: Record<string, number>}} */
export function totalOf(entries) {
  /** @type {Record<string, any>} */
  const total = {};
  /** @type {Record<string, number>} */
  const stars = {};
  for (const entry of entries) {
    for (const [field, combine] of Object.entries(COMBINED)) {
      const value = Reflect.get(entry, field) ?? null;
      if (value !== null) total[field] = field in total ? combine(total[field], value) : value;
    }
    for (const [rival, won] of Object.entries(entry.stars ?? {})) {
      stars[rival] = Math.max(won, stars[rival] ?? 0);
    }
  }
  return { ...total, stars };
}

/**
 * The best score in each daily drill, from the earliest day.
 * @param {Entry[]} entries
 */
export function bestByDay(entries) {
  const days = new Set(entries.map(({ day = "" }) => day).filter((day) => Date.parse(day)));
  /** @type {(day: string) => [string, number]} */
  const best = (day) => [day, totalOf(entries.filter((entry) => entry.day === day)).score ?? 0];
  return new Map([...days].sort().map(best));
}

/**
 * A full log gives up its oldest details, but no win, star or best.
 * @param {Entry[]} log
 */
function shortened(log) {
  if (log.length <= MOST_ENTRIES) return log;
  const old = log.slice(0, -0.75 * MOST_ENTRIES);
  const summed = [...new Set(old.map(({ who }) => who))].map((who) => {
    const own = old.filter((entry) => entry.who === who);
    return { ...totalOf(own), id: own[own.length - 1].id, who, when: own[0].when };
  });
  return [...summed, ...log.slice(old.length)];
}

/**
 * Keep an entry once, however often it is noted. A loss may be noted again with the
 * figures of the whole game.
 * @param {Entry} entry
 * @returns {Best[]} the player's earlier bests that it beat
 */
export function note(entry) {
  const log = allEntries();
  const at = log.findIndex(({ id }) => id === entry.id);
  if (at < 0) save("progress", { log: shortened([...log, entry]) });
  else if (log[at].who !== entry.who) return [];
  else if (log[at].games === 1 && log[at].wins === 0) {
    log[at] = { ...entry, when: log[at].when };
    save("progress", { log });
  }
  const earlier = (at < 0 ? log : log.slice(0, at)).filter(({ who }) => who === entry.who);
  const before = totalOf(earlier);
  const after = totalOf([before, entry]);
  const bests = /** @type {const} */ (["fastest", "usual", "streak", "score"]);
  return bests.filter((best) => before[best] && after[best] !== before[best]);
}

/**
 * For Match me: from games, or from drills until there is a game.
 * @param {Entry[]} entries
 */
export function recentSpeeds(entries) {
  const timed = entries.filter(({ speed = 0 }) => speed > 0 && speed < 60_000);
  const games = timed.filter(({ games }) => games);
  return (games.length ? games : timed).slice(-20).map(({ speed = 0 }) => Math.round(speed));
}

/**
 * "2026-12-29", by this device's calendar.
 * @param {Date} [date]
 */
export function dayOf(date = new Date()) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
