// A person's first try at some cards, which is the only one that their progress keeps.

import { postJson } from "../../core/api.js";
import { animalOf } from "../../core/people/animals.js";
import { newId, personWith } from "../../core/people/players.js";
import { allEntries, dayOf, entriesOf, note } from "../../core/people/progress.js";
import { median } from "../../ui/summary/figures.js";

/**
 * @import { DealtRush, RushScore } from "#protocol"
 * @import { Entry } from "../../core/people/progress.js"
 */

/** @type {(rush: DealtRush, who: string) => Entry | undefined} */
export const firstTryAt = (rush, who) => entriesOf(who).find(({ cards }) => cards === rush.id);

/**
 * Whether a first try would be a day's score. A friend to the east may send tomorrow's cards.
 * @param {DealtRush} rush
 */
export const isCurrentDaily = ({ day }) => day !== null && day >= dayOf();

/** @type {(rush: DealtRush, points: number) => string | undefined} */
export const medalFor = ({ medals }, points) =>
  Object.keys(medals)
    .filter((kind) => medals[kind] <= points)
    .pop();

/** @type {(who: string, firstTry: boolean) => import("./scorekeeper.js").Signature} */
export function signature(who, firstTry) {
  const person = personWith(who) ?? { id: who, name: "", animal: "" };
  return { name: person.name, animal: animalOf(person), first_try: firstTry };
}

/** @param {{ms: number}[]} slaps */
export const medianMs = (slaps) => median(slaps.map(({ ms }) => ms)) ?? undefined;

/**
 * Use the first try up.
 * @type {(rush: DealtRush, who: string) => Entry | undefined} nothing if they have seen the cards
 */
export function beginFirstTry(rush, who) {
  if (firstTryAt(rush, who)) return;
  const daily = rush.day && isCurrentDaily(rush) ? { daily: rush.day, points: 0 } : {};
  const entry = { id: `rush ${newId()}`, who, when: Date.now(), cards: rush.id, ...daily };
  note(entry);
  return entry;
}

/** @type {(entry: Entry, rush: DealtRush, score: RushScore) => Entry} */
export function withScore(entry, rush, { score, slaps, link }) {
  const right = slaps.filter(({ outcome }) => outcome === "right");
  const times = rush.patterns.flatMap(({ name }) => {
    const own = right.filter(({ card }) => rush.cards[card].patterns.includes(name));
    const ms = medianMs(own);
    return ms ? [/** @type {[string, number, number]} */ ([name, own.length, ms])] : [];
  });
  const daily = entry.daily ? { points: score, medal: medalFor(rush, score) } : {};
  return { ...entry, ...daily, link, times, speed: medianMs(right), unscored: undefined };
}

/** Score the runs whose pages were closed before the host had answered. */
export async function scoreLeftovers() {
  for (const entry of allEntries()) {
    if (!entry.unscored) continue;
    try {
      const rush = await postJson("/api/rush/open", { link: entry.unscored.deal });
      const played = { ...entry.unscored, ...signature(entry.who, true) };
      note(withScore(entry, rush, await postJson("/api/rush/score", played)));
    } catch {
      // It is kept for the next visit.
    }
  }
}
