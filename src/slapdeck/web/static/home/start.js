// Making a table and going to it.

import { toast } from "../common/announce.js";
import { postJson, reasonOf } from "../common/api.js";
import { prefs } from "../common/prefs.js";
import { enterTable } from "../common/tables.js";
import { loadCatalogue } from "../lobby/catalogue.js";
import { botLevel } from "./prefs.js";

/** @typedef {import("../lobby/catalogue.js").Settings} Settings */

const QUICK_GAME_SECONDS = 600;
/** @type {Record<string, number>} */
const BOTS_FOR = { ratscrew: 3, slapjack: 2, snap: 2, beggar: 1 };

// A double click makes one table.
let leaving = false;
addEventListener("pageshow", () => {
  leaving = false;
});

/** @param {() => object | Promise<object>} describe gives the body of `POST /api/tables` */
async function openTable(describe) {
  if (leaving) return;
  leaving = true;
  try {
    enterTable(await postJson("/api/tables", { name: prefs.name || null, ...(await describe()) }));
  } catch (error) {
    leaving = false;
    toast(reasonOf(error));
  }
}

/** @param {Settings} rules */
export function playBots(rules) {
  return openTable(() => ({
    rules: { ...rules, time_limit: rules.time_limit ?? QUICK_GAME_SECONDS },
    bots: Array(BOTS_FOR[rules.base]).fill(botLevel()),
    start: true,
  }));
}

/** @param {Settings} [rules] the server's own when left out */
export function setUpTable(rules) {
  return openTable(() => ({ rules }));
}

export function setUpYoungTable() {
  return openTable(async () => (await loadCatalogue()).young);
}
