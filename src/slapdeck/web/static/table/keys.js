// Which keys flip and slap: one pair for a player alone, and eight for a shared keyboard.

import { load, save } from "../common/storage.js";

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

/** @type {Record<string, string>} */
const LABELS = { " ": "Space", arrowup: "↑", arrowdown: "↓", arrowleft: "←", arrowright: "→" };

/** @type {(stored: any[], defaults: KeyPair[]) => KeyPair[]} */
function checked(stored, defaults) {
  const whole = defaults.every(
    (_, index) => typeof stored[index]?.flip === "string" && typeof stored[index].slap === "string",
  );
  return whole ? stored : structuredClone(defaults);
}

const stored = load("keys", DEFAULTS);
let keys = {
  alone: checked(stored.alone, DEFAULTS.alone),
  shared: checked(stored.shared, DEFAULTS.shared),
};

/**
 * The pairs for this many players on one device, in seat order. There may be more than players.
 * @param {number} players
 */
export function keysFor(players) {
  return players > 1 ? keys.shared : keys.alone;
}

/** @param {KeyboardEvent} event */
export function keyOf(event) {
  return event.key.toLowerCase();
}

/** @param {string} key */
export function keyLabel(key) {
  return LABELS[key] ?? key.charAt(0).toUpperCase() + key.slice(1);
}

/**
 * Give an action a key. Whatever had that key gets the old one, so no key ever does two things.
 * @param {number} players
 * @param {number} player
 * @param {Action} action
 * @param {string} key
 */
export function changeKey(players, player, action, key) {
  const pairs = keysFor(players);
  const old = pairs[player][action];
  for (const each of pairs) {
    if (each.flip === key) each.flip = old;
    if (each.slap === key) each.slap = old;
  }
  pairs[player][action] = key;
  save("keys", keys);
}

export function resetKeys() {
  keys = structuredClone(DEFAULTS);
  save("keys", keys);
}
