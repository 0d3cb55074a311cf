// Who plays Little ones. Anybody may tap any animal, so an animal proves nothing: a game is
// somebody's only once they have been picked by name.

import { animalName } from "../../core/people/animals.js";
import { newId, personWith } from "../../core/people/players.js";
import { MOST_SEATS } from "../../core/table/seating.js";
import { homePrefs, setHomePrefs } from "../../rules/quick-play-prefs.js";

/**
 * @typedef {NonNullable<import("#protocol").NewPlayer["age"]>} Age
 * @typedef {{animal: string, age: Age, who?: string}} Chosen `who` is a person's id
 */

/** @type {Age[]} */
export const AGES = ["little", "big", "grown_up"];

/** @returns {Chosen[]} */
export const lineUp = () =>
  homePrefs().lineUp.filter((each) => animalName(each?.animal) && AGES.includes(each.age));

/** @param {string} animal who joins, or leaves if they are there already */
export function toggle(animal) {
  const before = lineUp();
  const others = before.filter((each) => each.animal !== animal);
  const joins = others.length === before.length && before.length < MOST_SEATS;
  setHomePrefs({ lineUp: joins ? [...others, { animal, age: "little" }] : others });
}

/** @type {(animal: string, changes: {age?: Age, who?: string}) => void} */
export function change(animal, changes) {
  const changed = lineUp().map((each) => {
    if (each.animal === animal) return { ...each, ...changes };
    return changes.who && each.who === changes.who ? { ...each, who: "" } : each;
  });
  setHomePrefs({ lineUp: changed });
}

/** An id that is nobody's keeps the seat from being taken for the device's own player. */
export const seated = () =>
  lineUp().map(({ animal, age, who }) => {
    const { id = newId(), name = "" } = personWith(who) ?? {};
    return { id, name, animal, age };
  });
