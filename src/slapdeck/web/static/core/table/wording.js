// A table speaks English, and sends each fact beside its words. This device words them itself.

import { ANIMAL_NAMES, animalName } from "../people/animals.js";
import { say, t } from "../text.js";

/** @import { Fact, Incoming, PatternCard, Result } from "#protocol" */

/** @type {(fact: Fact | null | undefined, english?: string) => string} */
const worded = (fact, english = "") => (fact ? say(fact) : english);

/**
 * A table labels whoever gave no name. text/names.py words the same labels.
 * @param {string} name
 * @param {string} [animal] with this, an owl who is called Cat keeps her name
 */
function wordedName(name, animal) {
  const [, word = "", number] = /^([A-Z][a-z]+)(?: (\d+))?$/.exec(name) ?? [];
  if (word === "Guest") return number ? t("Guest {number}", { number }) : t("Guest");
  // At a table that an earlier release stored.
  if (word === "Player" && number)
    return animalName(animal) || (Object.values(ANIMAL_NAMES)[Number(number) - 1] ?? name);
  const meant = word.toLowerCase();
  const label = (animal ?? meant) === meant && animalName(meant);
  return label ? label + name.slice(word.length) : name;
}

/** @type {(result: Result | null) => {name: string}[]} */
const playersIn = (result) => (result ? [...result.players, ...result.left] : []);

/** @type {(message: Incoming[keyof Incoming]) => {name: string, animal?: string, screen?: boolean}[]} */
function peopleIn(message) {
  if (message.type === "played") return [message.last, ...message.earlier].flatMap(playersIn);
  if (message.type !== "table") return [];
  const { seats, resting, waiting, members, outside, result } = message;
  return [...seats, ...resting, ...waiting, ...members, ...outside, ...playersIn(result)];
}

/** @param {PatternCard} pattern */
function wordPattern(pattern) {
  pattern.label = say(pattern.label_fact);
  pattern.about = say(pattern.about_fact);
}

/** @param {Incoming[keyof Incoming]} message */
export function inOurWords(message) {
  const people = peopleIn(message);
  // A device goes by the name of a player, and has no animal of its own.
  const animals = new Map(people.flatMap(({ name, animal }) => (animal ? [[name, animal]] : [])));
  for (const each of people) {
    const animal = each.animal || animals.get(each.name);
    each.name = each.screen ? t("Big screen") : wordedName(each.name, animal);
  }
  if (message.type === "answer") message.why = worded(message.fact, message.why);
  if (message.type === "error" || message.type === "bye") {
    message.message = worded(message.fact, message.message);
  }
  if (message.type === "party") message.round?.patterns.forEach(wordPattern);
  if (message.type === "table") {
    const { rules, members } = message;
    for (const member of members) {
      member.waiting = member.waiting.map((name) => wordedName(name, animals.get(name)));
    }
    rules.title = say(rules.title_fact);
    rules.patterns.forEach(wordPattern);
    for (const section of rules.text) {
      section.heading = say(section.heading_fact);
      section.sentences = section.facts.map(say);
    }
  }
  return message;
}
