// Listing, naming and forgetting the people who use this device.

import { load, save } from "../storage.js";
import { redirectNotes } from "../tables.js";
import { addPerson, changeHousehold, household, OWNED, personWith } from "./players.js";

/** @import { Person } from "./players.js" */

const LONGEST_NAME = 16;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{C}\p{M}\s\u2800]/u;

/**
 * A name as a table would show it, or "" if there is nothing to show.
 * @param {string} typed
 */
export function cleanName(typed) {
  const line = typed
    .replace(/\p{Cs}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  // Without a segmenter the name is left whole, rather than cut inside a letter.
  // eslint-disable-next-line compat/compat, es-x/no-intl-segmenter -- Used only where it exists.
  const letters = Intl.Segmenter && [...new Intl.Segmenter().segment(line)].slice(0, LONGEST_NAME);
  const name = letters ? letters.map(({ segment }) => segment).join("") : line;
  return VISIBLE.test(name) ? name.trim() : "";
}

/** @type {(one: string, other: string) => boolean} */
export const sameName = (one, other) =>
  one !== "" && one.normalize().toLowerCase() === other.normalize().toLowerCase();

/** @type {(kind: string, field: string) => {who?: string}[]} */
const ownedIn = (kind, field) => load(kind, { [field]: [] })[field];

/** Everybody who has a name or some progress, in an order that stays put. */
export function rememberedPlayers() {
  /** @param {string} id */
  const hasProgress = (id) =>
    Object.entries(OWNED).some((list) => ownedIn(...list).some((entry) => entry?.who === id));
  return household().people.filter(({ id, name }) => name || hasProgress(id));
}

/** @type {(id: string, changes: {name?: string, animal?: string}) => void} */
export function changePerson(id, changes) {
  const people = household().people.map((each) =>
    each.id === id ? { ...each, ...changes } : each,
  );
  changeHousehold({ people });
}

/**
 * @param {string} id
 * @param {string} [heir] who turned out to be the same person. Without one, their progress goes.
 */
export function forgetPerson(id, heir = "") {
  if (id === heir || (heir && !personWith(heir))) return;
  for (const [kind, field] of Object.entries(OWNED)) {
    const entries = ownedIn(kind, field).flatMap((entry) => {
      if (entry?.who !== id) return [entry];
      return heir ? [{ ...entry, who: heir }] : [];
    });
    save(kind, { [field]: entries });
  }
  if (heir) redirectNotes(id, heir);
  const { people, playing, party } = household();
  changeHousehold({
    people: people.filter((each) => each.id !== id),
    playing: playing === id ? heir : playing,
    party: party.filter((each) => each !== id),
  });
}

/**
 * Who is meant by a name that was typed. A name proves nothing, so in doubt the player is asked.
 * @param {string} typed
 * @param {Person | undefined} was whose name it replaces. If they had none, it is theirs at once.
 * @param {Person[]} seated those whom it cannot mean
 * @param {(person: Person, name: string) => Promise<boolean | undefined>} isThem
 * @returns {Promise<Person | undefined>} nobody, if a question went unanswered
 */
export async function whoIsMeant(typed, was, seated, isThem) {
  const name = cleanName(typed);
  if (was && (!name || name === was.name)) return was;
  const renaming = was ? !was.name || (await isThem(was, name)) : false;
  if (renaming === undefined) return;
  if (was && renaming) changePerson(was.id, { name });
  if (was?.name && renaming) return personWith(was.id);

  const taken = [was, ...seated].map((each) => each?.id);
  const nameless = renaming ? was : undefined;
  for (const namesake of rememberedPlayers()) {
    if (taken.includes(namesake.id) || !sameName(namesake.name, name)) continue;
    const returning = await isThem(namesake, name);
    if (returning && nameless) forgetPerson(nameless.id, namesake.id);
    if (returning) return namesake;
    if (returning === undefined) return personWith(nameless?.id);
  }
  return nameless ? personWith(nameless.id) : addPerson(name);
}

export const lastGroup = () => household().party.flatMap((id) => personWith(id) ?? []);

/**
 * One person alone leaves the last group as it was, and so do some of it until the deal.
 * @type {(together: Person[], when: {dealt: boolean}) => void}
 */
export function rememberGroup(together, { dealt }) {
  const before = household().party;
  const group = together.map(({ id }) => id);
  const isNew = dealt ? `${group}` !== `${before}` : group.some((id) => !before.includes(id));
  if (group.length > 1 && isNew) changeHousehold({ party: group });
}
