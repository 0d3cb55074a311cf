// Which of a backup's people are already on this device. An id or a game in common says so.
// A name does not, and nor does the lack of one, so there the player is asked.

import { sameName } from "../../core/people/household.js";
import { OWNED } from "../../core/people/players.js";

/**
 * @import { Person } from "../../core/people/players.js"
 * @import { Kept } from "../../core/storage.js"
 *
 * @typedef {Map<string, string>} Answers for each person asked about: an id, or "" for somebody else
 *
 * @typedef {object} Question
 * @property {Person} person
 * @property {"file" | "device"} side where they are
 * @property {Person[]} choices on the other side
 * @property {string} [answer]
 */

/** @type {(kept: Kept, kind: string, field: string) => any[]} */
function listIn(kept, kind, field) {
  const list = kept[kind]?.[field];
  return Array.isArray(list) ? list.filter(Boolean) : [];
}

/**
 * Those who have a name or some progress.
 * @type {(kept: Kept) => Person[]}
 */
function peopleIn(kept) {
  const entries = Object.entries(OWNED).flatMap((list) => listIn(kept, ...list));
  const owners = new Set(entries.map(({ who }) => who));
  return listIn(kept, "people", "people").filter(({ id, name }) => name || owners.has(id));
}

/**
 * @param {Kept} kept
 * @param {Map<string, string>} [ids] the id by which the device knows each person
 * @returns {Kept} without those who have nothing yet
 */
export function withPeopleAs(kept, ids = new Map()) {
  const { people: household, ...revised } = kept;
  const people = peopleIn(kept);
  const idOf = (/** @type {string} */ id) => ids.get(id) ?? id;
  const idsOf = (/** @type {string[]} */ some) =>
    some.filter((id) => people.some((each) => each.id === id)).map(idOf);
  for (const [kind, field] of Object.entries(OWNED)) {
    const entries = listIn(kept, kind, field).map((each) => ({ ...each, who: idOf(each.who) }));
    if (kept[kind]) revised[kind] = { ...kept[kind], [field]: entries };
  }
  if (!people.length) return revised;
  revised.people = {
    ...household,
    people: people.map((each) => ({ ...each, id: idOf(each.id) })),
    playing: idsOf([household.playing])[0],
    party: [...new Set(idsOf(listIn(kept, "people", "party")))],
  };
  return revised;
}

/**
 * Both sides, ready to be merged. `heirs` are the people whom the device's nameless turn out to be.
 * @type {(device: Kept, file: Kept, answers: Answers) =>
 *   {device: Kept, backup: Kept, heirs: [string, string][], questions: Question[]}}
 */
export function settle(device, file, answers) {
  const [here, there] = [peopleIn(device), peopleIn(file)];
  /** @type {Map<string, string>} */
  const ids = new Map(listIn(device, "people", "people").map(({ id }) => [id, id]));
  const owners = new Map(listIn(device, "progress", "log").map(({ id, who }) => [id, who]));
  for (const { id, who } of listIn(file, "progress", "log")) {
    if (!ids.has(who) && owners.has(id)) ids.set(who, owners.get(id));
  }
  const strangers = there.filter(({ id }) => !ids.has(id));
  const unmet = here.filter((own) => there.every(({ id }) => ids.get(id) !== own.id));

  /** @type {Question[]} */
  const questions = [];
  /** @type {(person: Person, side: Question["side"], choices: Person[], likely?: string) => string | undefined} */
  function ask(person, side, choices, likely) {
    if (!choices.length) return "";
    const answer = answers.get(person.id) ?? likely;
    questions.push({ person, side, choices, answer });
    return answer;
  }
  for (const person of strangers) {
    const namesakes = unmet.filter(({ name }) => sameName(person.name, name));
    const likely = namesakes.length === 1 ? namesakes[0].id : undefined;
    const same = ask(person, "file", person.name ? namesakes : here, likely);
    if (same) ids.set(person.id, same);
  }
  /** @type {[string, string][]} */
  const heirs = [];
  const named = strangers.filter(({ name }) => name);
  for (const person of unmet.filter(({ name }) => !name)) {
    const heir = ask(person, "device", named);
    if (heir) heirs.push([person.id, ids.get(heir) ?? heir]);
  }

  // Somebody who has only just opened the page makes way for whoever was playing in the file.
  const justArrived = device.people && here.every(({ id }) => id !== device.people.playing);
  return {
    device: justArrived ? { ...device, people: { ...device.people, playing: "" } } : device,
    backup: withPeopleAs(file, ids),
    heirs,
    questions,
  };
}
