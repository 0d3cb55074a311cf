// Making a table and going to it.

import { postJson, reasonOf } from "../core/api.js";
import { newId, ownPlayer } from "../core/people/players.js";
import { entriesOf, recentSpeeds } from "../core/people/progress.js";
import { enterTable } from "../core/tables.js";
import { ANIMALS } from "../ui/cards/avatars.js";
import { toast } from "../ui/widgets/announce.js";
import { botLevel, homePrefs, MATCH_ME } from "./quick-play-prefs.js";

/**
 * @import { NewPlayer, NewTable, Rules, TableMade } from "#protocol"
 * @typedef {import("../core/people/players.js").Person & Pick<NewPlayer, "age">} Seated
 */

const QUICK_GAME_SECONDS = 600;
const BOTS_FOR = { ratscrew: 3, slapjack: 2, snap: 2, beggar: 1 };

// A double click makes one table.
let leaving = false;
addEventListener("pageshow", () => {
  leaving = false;
});

/**
 * @param {NewTable} table
 * @param {{quick?: boolean, seated?: Seated[], onMade?: (code: string) => void}} [how]
 */
export async function openTable(table, { quick, seated = [ownPlayer()], onMade } = {}) {
  if (leaving) return;
  leaving = true;
  try {
    const players = seated.map(({ name, animal, age }) => ({
      name,
      animal: ANIMALS.find((each) => each === animal),
      age,
      person: newId(),
    }));
    /** @type {TableMade} */
    const made = await postJson("/api/tables", { players, ...table });
    onMade?.(made.code);
    enterTable(made, {
      quick,
      persons: players.map(({ person }, index) => [person, { who: seated[index].id }]),
    });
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
  return openTable({ rival, start: true }, { quick: true });
}

/** @param {Partial<Rules>} rules */
export function playBots(rules) {
  const limit = rules.time_limit ?? (homePrefs().limit ? QUICK_GAME_SECONDS : null);
  const table = { rules: { ...rules, time_limit: limit }, ...botsFor(rules), start: true };
  return openTable(table, { quick: true });
}

/**
 * @param {Rules} [rules] the server's own when left out
 * @param {Partial<import("#protocol").Options>} [options]
 */
export function setUpTable(rules, options) {
  return openTable({ rules, options });
}
