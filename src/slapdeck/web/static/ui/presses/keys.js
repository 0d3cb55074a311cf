// Which keys flip and slap: one pair for a player alone, and eight for a shared keyboard.

import { load, save } from "../../core/storage.js";
import { tc } from "../../core/text.js";

/** @typedef {"flip" | "slap"} Action */
/** @typedef {Record<Action, string>} KeyPair */

/** @type {(flip: string, slap: string) => KeyPair} */
const pair = (flip, slap) => ({ flip, slap });

const DEFAULTS = {
  alone: [pair("f", " ")],
  shared: [
    pair("q", "a"),
    pair("p", "l"),
    pair("c", "v"),
    pair("n", "m"),
    pair("r", "t"),
    pair("u", "i"),
    pair("1", "2"),
    pair("arrowup", "arrowdown"),
  ],
};

export const ACTION_LABELS = {
  // Translators: the two big buttons of the game. One short verb each, 8 letters if you can.
  flip: tc("button", "Flip"),
  slap: tc("button", "Slap"),
};

/** @type {Record<string, string>} */
const LABELS = {
  " ": tc("key", "Space"),
  arrowup: "↑",
  arrowdown: "↓",
  arrowleft: "←",
  arrowright: "→",
};

/** @param {KeyPair[]} pairs */
const copied = (pairs) => pairs.map((each) => ({ ...each }));

/** @type {(stored: any[], defaults: KeyPair[]) => KeyPair[]} */
function checked(stored, defaults) {
  const whole = defaults.every(
    (_, index) => typeof stored[index]?.flip === "string" && typeof stored[index].slap === "string",
  );
  return whole ? stored : copied(defaults);
}

const stored = load("keys", DEFAULTS);
let keys = {
  alone: checked(stored.alone, DEFAULTS.alone),
  shared: checked(stored.shared, DEFAULTS.shared),
};

/** The place of each player at a shared keyboard, in seat order. @type {number[] | undefined} */
let places;

/** @param {number[] | undefined} sharers their places, or nothing for a player alone */
export function shareKeyboard(sharers) {
  places = sharers;
}

export const sharedPlaces = () => places;

/** @param {number} player counted among this device's players, in seat order */
export function keysOf(player) {
  return places ? keys.shared[places[player] ?? player] : keys.alone[0];
}

/**
 * What a pressed key may be called: what it types, then the Latin letter or the digit printed
 * beside that. Latin layouts go by what they type, so on AZERTY the key marked A is A.
 * @param {KeyboardEvent} event
 */
export function namesOf({ key, code }) {
  const typed = key.toLowerCase();
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !/\d/.test(typed)) return [typed, digit];
  const letter = /^Key([A-Z])$/.exec(code)?.[1].toLowerCase();
  // Greek and Hebrew keep punctuation on Q, and an input method hides what was typed.
  const otherScript =
    /[^\p{ASCII}\p{Script=Latin}]|^process$|^unidentified$/u.test(typed) ||
    (letter === "q" && (typed === ";" || typed === "/"));
  return letter && otherScript ? [typed, letter] : [typed];
}

/** @param {string} key */
export function keyLabel(key) {
  return LABELS[key] ?? key.charAt(0).toUpperCase() + key.slice(1);
}

/**
 * Give an action a key. Whatever had that key gets the old one, so no key ever does two things.
 * @param {number} player
 * @param {Action} action
 * @param {string[]} names of the key. The last is kept, as it works in any layout.
 */
export function changeKey(player, action, names) {
  const own = keysOf(player);
  const old = own[action];
  for (const each of places ? keys.shared : keys.alone) {
    if (names.includes(each.flip)) each.flip = old;
    if (names.includes(each.slap)) each.slap = old;
  }
  own[action] = names[names.length - 1];
  save("keys", keys);
}

export function resetKeys() {
  keys = { alone: copied(DEFAULTS.alone), shared: copied(DEFAULTS.shared) };
  save("keys", keys);
}
