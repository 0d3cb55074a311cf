// Whoever has given no name is known by their animal.

import { t } from "../text.js";

/** In the order in which a table gives them out. @type {Record<string, string>} */
export const ANIMAL_NAMES = {
  fox: t("Fox"),
  frog: t("Frog"),
  pig: t("Pig"),
  elephant: t("Elephant"),
  chick: t("Chick"),
  rabbit: t("Rabbit"),
  panda: t("Panda"),
  crab: t("Crab"),
  cat: t("Cat"),
  owl: t("Owl"),
  bear: t("Bear"),
  whale: t("Whale"),
};

/** @type {(animal?: string) => string} empty for what is no animal */
export const animalName = (animal = "") =>
  Object.keys(ANIMAL_NAMES).includes(animal) ? ANIMAL_NAMES[animal] : "";

/**
 * Somebody who has never chosen one is given the first.
 * @param {{animal?: string}} person
 */
export const animalOf = ({ animal = "" }) => (animalName(animal) ? animal : "fox");

/** @param {{name: string, animal?: string}} person */
export const knownAs = (person) => person.name || animalName(animalOf(person));
