// How a one-click game is set up.

import { t } from "../../core/text.js";
import { botLevel, homePrefs, MATCH_ME, setHomePrefs } from "../../rules/quick-play-prefs.js";
import { LEVELS } from "../../ui/people/bot-levels.js";
import { radios, toggle } from "../../ui/widgets/controls.js";
import { makeDialog, showOnce } from "../../ui/widgets/dialog.js";

/**
 * Whoever chooses gets the game that they chose, even as their first.
 * @param {{level: string} | {limit: boolean}} choice
 */
const choose = (choice) => setHomePrefs({ ...choice, welcomed: true });

export function openSettings() {
  // On a slow connection, both halves of a double tap wait for this module to load.
  if (document.querySelector("dialog[open]")) return;
  const choices = [{ value: MATCH_ME, label: t("Match me") }, ...LEVELS];
  const levels = radios(t("Your bots"), choices, (level) => choose({ level }));
  levels.set(botLevel());
  const limit = toggle(t("10-minute limit"), (on) => choose({ limit: on }));
  limit.set(homePrefs().limit);
  showOnce(makeDialog(t("Settings"), levels.element, limit.element));
}
