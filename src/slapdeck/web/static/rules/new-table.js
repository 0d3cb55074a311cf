// Making a table and going to it.

import { postJson, reasonOf } from "../core/api.js";
import { newId, ownPlayer } from "../core/people/players.js";
import { entriesOf, recentSpeeds } from "../core/people/progress.js";
import { enterTable } from "../core/tables.js";
import { ANIMALS } from "../ui/cards/avatars.js";
import { toast } from "../ui/widgets/announce.js";
import { loadCatalogue } from "./catalogue.js";
import { botLevel, homePrefs, MATCH_ME } from "./quick-play-prefs.js";

/** @import { NewTable, Rules, TableMade } from "#protocol" */

const QUICK_GAME_SECONDS = 600;
const BOTS_FOR = { ratscrew: 3, slapjack: 2, snap: 2, beggar: 1 };

// A double click makes one table.
let leaving = false;
addEventListener("pageshow", () => {
  leaving = false;
});

/**
 * @param {() => NewTable | Promise<NewTable>} describe
 * @param {{quick?: boolean}} [kind]
 */
async function openTable(describe, { quick } = {}) {
  if (leaving) return;
  leaving = true;
  try {
    const { id, name, animal } = ownPlayer();
    const person = newId();
    const players = [{ name, animal: ANIMALS.find((each) => each === animal), person }];
    /** @type {TableMade} */
    const made = await postJson("/api/tables", { players, ...(await describe()) });
    enterTable(made, { quick, persons: [[person, { who: id }]] });
  } catch (error) {
    leaving = false;
    toast(reasonOf(error));
  }
}

/** @type {(rules: Partial<Rules>) => NewTable} */
function botsFor({ base = "ratscrew" }) {
  const bots = Array(BOTS_FOR[base]);
  if (botLevel() !== MATCH_ME) return { bots: bots.fill(botLevel()) };
  // Where nothing is slapped there is nothing to match.
  const speeds = base === "beggar" ? null : recentSpeeds(entriesOf(ownPlayer().id));
  return { bots: bots.fill("easy"), match_me: speeds };
}

/** @param {string} rival */
export function playRival(rival) {
  return openTable(() => ({ rival, start: true }), { quick: true });
}

/** @param {Partial<Rules>} rules */
export function playBots(rules) {
  return openTable(
    () => ({
      rules: {
        ...rules,
        time_limit: rules.time_limit ?? (homePrefs.limit ? QUICK_GAME_SECONDS : null),
      },
      ...botsFor(rules),
      start: true,
    }),
    { quick: true },
  );
}

/**
 * @param {Rules} [rules] the server's own when left out
 * @param {Partial<import("#protocol").Options>} [options]
 */
export function setUpTable(rules, options) {
  return openTable(() => ({ rules, options }));
}

export function setUpYoungTable() {
  return openTable(async () => (await loadCatalogue()).young);
}
