// The people who use this device. Each has an id that never changes, and a name is only a label.

import { load, save } from "../storage.js";

/** @typedef {{id: string, name: string, animal?: string}} Person the name may be empty */

/** The stored lists whose entries each say `who` they belong to. */
export const OWNED = { progress: "log", drills: "runs", lessons: "finished" };

export const newId = () => Math.random().toString(36).slice(2);

export function household() {
  const kept = load("people", {
    people: /** @type {Person[]} */ ([]),
    playing: "",
    /** Those who last shared this device, in their order. */
    party: /** @type {string[]} */ ([]),
  });
  kept.people = kept.people.filter((each) => each?.id && typeof each.name === "string");
  return kept;
}

/** @param {Partial<ReturnType<typeof household>>} changes */
export function changeHousehold(changes) {
  save("people", { ...household(), ...changes });
}

/** @param {string} [id] */
export const personWith = (id) => household().people.find((each) => each.id === id);

/**
 * @param {string} name
 * @returns {Person}
 */
export function addPerson(name) {
  const person = { id: newId(), name };
  changeHousehold({ people: [...household().people, person] });
  return person;
}

/**
 * Make this the person who takes the device's first seat.
 * @param {Person} person
 */
export function playAs(person) {
  changeHousehold({ playing: person.id });
  return person;
}

/** Whoever takes the device's first seat. There is always somebody. */
export const ownPlayer = () => personWith(household().playing) ?? playAs(addPerson(""));
