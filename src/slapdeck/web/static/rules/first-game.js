// A new device's short first game, which leads on to the real one.

import { pastGames } from "../core/history.js";
import { allEntries } from "../core/people/progress.js";
import { knownTables } from "../core/tables.js";
import { t } from "../core/text.js";
import { openTable, playBots } from "./new-table.js";
import { homePrefs, setHomePrefs } from "./quick-play-prefs.js";

/** @import { NewTable, ReadyGame, Rules } from "#protocol" */

const isNewHere = () =>
  !homePrefs().welcomed &&
  knownTables().length + pastGames().length === 0 &&
  !allEntries().some(({ games }) => games);

/**
 * What Play does.
 * @param {Rules["base"]} base
 * @param {ReadyGame} [duel] its short form, if it has one
 */
export function playFirstOrReal(base, duel) {
  // A device that can remember nothing would never get past it.
  if (!(duel && isNewHere() && setHomePrefs({}))) return playBots({ base });
  /** @type {NewTable} */
  const table = { bots: ["kid"], ...duel, start: true };
  return openTable(table, {
    quick: true,
    onMade: (code) => setHomePrefs({ welcomed: true, firstTable: code, firstGame: base }),
  });
}

/**
 * The way on, if this is the table of that game.
 * @param {string} code
 * @returns {{label: string, go: () => unknown} | undefined}
 */
export function firstGameAt(code) {
  const { firstTable, firstGame } = homePrefs();
  if (code !== firstTable) return;
  const base = firstGame === "slapjack" ? firstGame : "ratscrew";
  return { label: t("Play the real game"), go: () => playBots({ base }) };
}
