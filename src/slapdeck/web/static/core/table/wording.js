// A table speaks English, and sends each fact beside its words. This device words them itself.

import { say, t } from "../text.js";

/** @import { Fact, Incoming, Result } from "#protocol" */

/** @type {(fact: Fact | null | undefined, english?: string) => string} */
const worded = (fact, english = "") => (fact ? say(fact) : english);

/**
 * A table labels whoever gave no name. text/names.py words the same labels.
 * @param {string} name
 */
function wordedName(name) {
  const [, label, number] = /^(Player|Guest) (\d+)$/.exec(name) ?? [];
  if (label === "Player") return t("Player {number}", { number });
  if (label) return t("Guest {number}", { number });
  return name === "Guest" ? t("Guest") : name;
}

/** @type {(result: Result | null) => {name: string}[]} */
const playersIn = (result) => (result ? [...result.players, ...result.left] : []);

/** @type {(message: Incoming[keyof Incoming]) => {name: string, screen?: boolean}[]} */
function peopleIn(message) {
  if (message.type === "played") return [message.last, ...message.earlier].flatMap(playersIn);
  if (message.type !== "table") return [];
  const { seats, resting, waiting, members, outside, result } = message;
  return [...seats, ...resting, ...waiting, ...members, ...outside, ...playersIn(result)];
}

/** @param {Incoming[keyof Incoming]} message */
export function inOurWords(message) {
  for (const each of peopleIn(message)) {
    each.name = each.screen ? t("Big screen") : wordedName(each.name);
  }
  if (message.type === "answer") message.why = worded(message.fact, message.why);
  if (message.type === "error" || message.type === "bye") {
    message.message = worded(message.fact, message.message);
  }
  if (message.type === "table") {
    const { rules, members } = message;
    for (const member of members) member.waiting = member.waiting.map(wordedName);
    rules.title = say(rules.title_fact);
    for (const pattern of rules.patterns) {
      pattern.label = say(pattern.label_fact);
      pattern.about = say(pattern.about_fact);
    }
    for (const section of rules.text) {
      section.heading = say(section.heading_fact);
      section.sentences = section.facts.map(say);
    }
  }
  return message;
}
