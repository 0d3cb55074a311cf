// Asking the host about this device's tables and games.

import { postJson } from "./api.js";
import { host } from "./host.js";
import { noteResults } from "./table/own-results.js";
import { knownScreens, knownTables, noteOpenTables } from "./tables.js";

/**
 * Games that ended while the device was away are credited on the way.
 * @param {string[]} games the ids of those to list
 */
export async function fetchMine(games) {
  const known = knownTables();
  const tables = known.map(({ code, token }) => ({ code, token }));
  /** @type {import("#protocol").Mine} */
  const mine = await postJson("/api/mine", { tables, games });
  noteOpenTables(
    known,
    mine.tables.map(({ code }) => code),
  );
  noteResults(mine.tables);
  return mine;
}

/** The parties whose big screen this device is. */
export async function fetchPartyScreens() {
  const tables = knownScreens();
  if (!tables.length) return [];
  /** @type {import("#protocol").Mine} */
  const mine = await postJson("/api/mine", { tables });
  return mine.tables.filter(({ party }) => party);
}

/** For a page that shows progress, and can do without. The offline app plays nothing unwatched. */
export async function catchUp() {
  if (host.joinable && knownTables().length) await fetchMine([]).catch(() => {});
}
