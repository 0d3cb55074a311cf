// What a backup holds, by the name that each thing is stored under. A test fails when something is
// stored that neither table here names.

import { isEntry, MOST_ENTRIES } from "../../core/people/progress.js";
import { same } from "../../core/same.js";

/**
 * @typedef {(value: any) => boolean} Check
 *
 * @typedef {object} List entries that a backup adds to those on the device
 * @property {string} field
 * @property {Check} isEntry
 * @property {number} most beyond which the device would drop entries of its own
 * @property {(entry: any) => string} [group] where `most` holds for each group
 * @property {(entry: any) => unknown} [id] tells entries apart
 * @property {(entry: any, had: Map<unknown, any>) => any} [renamed] where an id may be taken
 * @property {(one: any, other: any) => number} [order] with the first to be dropped first
 *
 * @typedef {object} Kind Every field but its list's is a preference.
 * @property {List} [list]
 * @property {Record<string, Check>} [checks] for preferences that could break a page
 */

const LONGEST_TEXT = 500;
const LONGEST_RULES_NAME = 60;

/** @type {Check} */
const isText = (value) => typeof value === "string" && value.length <= LONGEST_TEXT;
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
const areKeys = listOf((pair) => isText(pair?.flip) && isText(pair.slap));

/**
 * Different rules of one name are both kept, as "Cabin" and "Cabin 2".
 * @type {NonNullable<List["renamed"]>}
 */
function numbered(rules, had) {
  let { name } = rules;
  for (let number = 2; had.has(name) && !same(had.get(name), { ...rules, name }); number++) {
    const room = LONGEST_RULES_NAME - ` ${number}`.length;
    name = `${[...rules.name].slice(0, room).join("")} ${number}`;
  }
  return { ...rules, name };
}

/** @type {Record<string, Kind>} */
export const KINDS = {
  rules: {
    list: {
      field: "kept",
      isEntry: (rules) => isText(rules?.name) && isText(rules.base),
      most: 1000,
      id: ({ name }) => name,
      renamed: numbered,
    },
  },
  people: {
    list: {
      field: "people",
      isEntry: (person) => isText(person?.id) && isText(person.name) && isText(person.animal ?? ""),
      most: 1000,
      id: ({ id }) => id,
    },
    checks: { playing: isText, party: listOf(isText) },
  },
  lessons: {
    list: {
      field: "finished",
      isEntry: (taken) => isText(taken?.who) && isText(taken.lesson),
      most: 1000,
      group: ({ who }) => who,
      id: ({ who, lesson }) => `${who} ${lesson}`,
    },
  },
  drills: {
    list: {
      field: "runs",
      isEntry: (run) => isText(run?.who) && Number.isFinite(run.when) && Array.isArray(run.marks),
      most: 200,
      group: ({ who }) => who,
      id: ({ when }) => when,
      order: (one, other) => one?.when - other?.when,
    },
  },
  progress: {
    list: {
      field: "log",
      isEntry,
      // A longer log is summed up at the next game, so nothing need be dropped here.
      most: 10 * MOST_ENTRIES,
      id: ({ id }) => id,
      order: (one, other) => one?.when - other?.when,
    },
  },
  history: {
    list: {
      field: "games",
      isEntry: (game) => isText(game?.id) && /^[\w-]{1,64}$/.test(game.id),
      most: 1000,
      group: ({ quick }) => (quick ? "quick" : ""),
      id: ({ id }) => id,
    },
  },
  prefs: {},
  keys: { checks: { alone: areKeys, shared: areKeys } },
  home: {},
  drill: {},
};

/** What stays on the device, and why. */
export const LEFT_OUT = {
  tables: "Its tokens are secrets: each takes a seat.",
  setups: "About tables that are open now.",
  places: "About tables that are open now.",
  "results-seen": "About tables that are open now.",
  screens: "Its tokens are secrets: each is a big screen's place.",
  browser: "A secret that stands for this browser alone.",
  tips: "Another device needs its own.",
};
