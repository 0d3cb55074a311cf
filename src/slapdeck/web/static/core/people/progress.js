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
 * @property {number} [points] in a daily challenge
 * @property {number} [score] in the daily drill of earlier releases, which was scored otherwise
 *
 * @typedef {object} Details
 * @property {string} id
 * @property {string} who a person's id
 * @property {number} when
 * @property {number} [speed] for Match me
 * @property {string} [rival]
 * @property {string} [day] of an old daily drill
 * @property {string} [cards] the id of a rush, at which this was a first try
 * @property {string} [daily] the day whose challenge that rush was
 * @property {string} [medal]
 * @property {string} [link] to that run
 * @property {{deal: string, slaps: {card: number, ms: number}[]}} [unscored] until the host answers
 * @property {[pattern: string, slaps: number, ms: number][]} [times]
 *
 * @typedef {Totals & Details} Entry
 * @typedef {"fastest" | "usual" | "streak" | "points"} Best
 */

export const MOST_ENTRIES = 2000;
const NUMBERS = ["games", "wins", "fastest", "usual", "streak", "points", "score", "speed"];
/** @type {(a?: number, b?: number) => number} */
const sum = (a = 0, b = 0) => a + b;
const COMBINED = {
  games: sum,
  wins: sum,
  fastest: Math.min,
  usual: Math.min,
  streak: Math.max,
  points: Math.max,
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

/**
 * Two devices may each have had a first try at the same cards. Only the earlier one counts.
 * @template {Totals & {cards?: string}} Each
 * @param {Each[]} entries one person's
 */
function withOneFirstTry(entries) {
  const seen = new Set();
  return entries.filter(({ cards }) => !cards || (!seen.has(cards) && seen.add(cards)));
}

/** @type {(entries: Totals[]) => Totals & {stars: Record<string, number>}} */
export function totalOf(entries) {
  /** @type {Record<string, any>} */
  const total = {};
  /** @type {Record<string, number>} */
  const stars = {};
  for (const entry of withOneFirstTry(entries)) {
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
 * A person's first try at each daily challenge, from the earliest day.
 * @param {string} who
 */
export function dailiesOf(who) {
  /** @type {Map<string, Entry>} */
  const days = new Map();
  for (const entry of entriesOf(who)) {
    const { daily = "" } = entry;
    if (Date.parse(daily) && !days.has(daily)) days.set(daily, entry);
  }
  return new Map([...days].sort(([one], [other]) => (one < other ? -1 : 1)));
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
 * figures of the whole game, and a rush as it goes on.
 * @param {Entry} entry
 * @returns {Best[]} the player's earlier bests that it beat
 */
export function note(entry) {
  const log = allEntries();
  const at = log.findIndex(({ id }) => id === entry.id);
  if (at < 0) save("progress", { log: shortened([...log, entry]) });
  else if (log[at].who !== entry.who) return [];
  else if (log[at].cards || (log[at].games === 1 && log[at].wins === 0)) {
    log[at] = { ...entry, when: log[at].when };
    save("progress", { log });
  }
  const earlier = (at < 0 ? log : log.slice(0, at)).filter(({ who }) => who === entry.who);
  const before = totalOf(earlier);
  const after = totalOf([before, entry]);
  const bests = /** @type {const} */ (["fastest", "usual", "streak", "points"]);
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
