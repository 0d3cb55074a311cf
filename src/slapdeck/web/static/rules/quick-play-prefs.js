// What the home page remembers.

import { load, save } from "../core/storage.js";
import { LEVELS } from "../ui/people/bot-levels.js";

export const MATCH_ME = "match";

export const homePrefs = () =>
  load("home", {
    level: MATCH_ME,
    limit: true,
    /** This device is past needing a short first game. */
    welcomed: false,
    /** Where that game was played, and which it was. */
    firstTable: "",
    firstGame: "ratscrew",
    /** Who last played Little ones. */
    lineUp: /** @type {any[]} */ ([]),
  });

/**
 * @param {Partial<ReturnType<typeof homePrefs>>} changes
 * @returns {boolean} whether they outlast this page
 */
export const setHomePrefs = (changes) => save("home", { ...homePrefs(), ...changes });

export const botLevel = () =>
  LEVELS.find(({ value }) => value === homePrefs().level)?.value ?? MATCH_ME;
