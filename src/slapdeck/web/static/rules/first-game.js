// A new device's short first game, which leads on to the real one.

import { t } from "../core/text.js";
import { playBots } from "./new-table.js";
import { homePrefs } from "./quick-play-prefs.js";

/**
 * The way on, if this is the table of that game.
 * @param {string} code
 * @returns {{label: string, go: () => unknown} | undefined}
 */
export function firstGameAt(code) {
  if (code !== homePrefs.firstTable) return;
  return { label: t("Play the real game"), go: () => playBots({ base: homePrefs.firstGame }) };
}
