// What the home page remembers.

import { load, save } from "../core/storage.js";
import { t } from "../core/text.js";
import { LEVELS } from "../ui/people/bot-levels.js";

export const MATCH_ME = "match";
export const BOT_CHOICES = [{ value: MATCH_ME, label: t("Match me") }, ...LEVELS];

export const homePrefs = load("home", {
  level: MATCH_ME,
  welcomed: false,
  limit: true,
  /** The table of this device's short first game. */
  firstTable: "",
  firstGame: /** @type {import("#protocol").Rules["base"]} */ ("ratscrew"),
});

/** @param {Partial<typeof homePrefs>} changes */
export function setHomePrefs(changes) {
  save("home", Object.assign(homePrefs, changes));
}

export function botLevel() {
  return LEVELS.some(({ value }) => value === homePrefs.level) ? homePrefs.level : MATCH_ME;
}
