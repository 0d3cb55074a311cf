// Where a player stands on the ladder, and the one thing to do next.

import { getJson } from "../../core/api.js";
import { totalOf } from "../../core/people/progress.js";

/**
 * @import { RivalCard } from "#protocol"
 * @import { Entry } from "../../core/people/progress.js"
 * @typedef {RivalCard & {number: number, stars: number, open: boolean}} Rung
 * @typedef {{rival: Rung} | {lesson: string} | {drill: string} | {daily: true}} Step
 */

const LATELY = 12;
const SLAPS_TO_JUDGE = 4;

/** @returns {Promise<RivalCard[]>} */
export const loadLadder = () => getJson("/api/rivals");

/** @type {(rival: RivalCard) => string[]} */
const asksFor = ({ patterns, hides_pile: hidden }) => [
  ...patterns.map(({ name }) => name),
  ...(hidden ? ["a hidden pile"] : []),
];

/**
 * Each star opens one more rung, so a strong player need not plod. But nobody skips a rival who
 * introduces something.
 * @type {(ladder: RivalCard[], entries: Entry[]) => Rung[]}
 */
export function rungsOf(ladder, entries) {
  const { stars } = totalOf(entries);
  const reach = Math.max(0, ...ladder.map(({ id }, index) => (stars[id] ? index + stars[id] : 0)));
  const known = new Set(ladder.filter(({ id }) => stars[id]).flatMap(asksFor));
  const teacher = ladder.findIndex((rival) => asksFor(rival).some((each) => !known.has(each)));
  const highest = teacher < 0 ? reach : Math.min(reach, teacher);
  return ladder.map((rival, index) => ({
    ...rival,
    number: index + 1,
    stars: stars[rival.id] ?? 0,
    open: index <= highest || stars[rival.id] > 0,
  }));
}

/**
 * The highest that is open and unbeaten, but a lower one for a player who skipped too far.
 * @type {(rungs: Rung[], entries: Entry[]) => Rung | undefined}
 */
export function nextRival(rungs, entries) {
  const waiting = rungs.filter(({ open, stars }) => open && !stars).reverse();
  const losses = (/** @type {Rung} */ { id }) => entries.filter(({ rival }) => rival === id).length;
  const top = rungs.filter(({ stars }) => stars).pop()?.number ?? 0;
  const above = waiting.filter(({ number }) => number > top);
  return above.find((rung) => losses(rung) < 2) ?? above.pop() ?? waiting[0];
}

/**
 * Each pattern's time: the games' and drills' medians, weighted by their slaps.
 * @param {Entry[]} entries
 */
export function timesOf(entries) {
  /** @type {Map<string, {slaps: number, ms: number}>} */
  const found = new Map();
  for (const [pattern, slaps, ms] of entries.flatMap(({ times }) => times ?? [])) {
    const had = found.get(pattern) ?? { slaps: 0, ms: 0 };
    const all = had.slaps + slaps;
    found.set(pattern, { slaps: all, ms: (had.ms * had.slaps + ms * slaps) / all });
  }
  return found;
}

/**
 * @param {Rung[]} rungs
 * @param {Entry[]} entries
 * @param {(course: string, lesson: string) => boolean} learnt
 * @returns {Step}
 */
export function nextStep(rungs, entries, learnt) {
  const rival = nextRival(rungs, entries);
  if (!rival) return { daily: true };
  const lastTwo = entries.slice(-2);
  const stuck = lastTwo.length === 2 && lastTwo.every(({ games, wins }) => games && !wins);
  if (!stuck) return { rival };

  const times = timesOf(entries.slice(-LATELY));
  const lostTo = rungs.find(({ id }) => id === lastTwo[1].rival) ?? rival;
  const names = lostTo.patterns.map(({ name }) => name);
  const unseen = names.find((name) => (times.get(name)?.slaps ?? 0) < SLAPS_TO_JUDGE);
  if (unseen === "tens" && !learnt("advanced", "tens")) return { lesson: "advanced" };
  if (unseen === "double" && !learnt("ratscrew", "double")) return { lesson: "ratscrew" };
  const ms = (/** @type {string} */ name) => times.get(name)?.ms ?? 0;
  return { drill: unseen ?? names.sort((one, other) => ms(other) - ms(one))[0] };
}
