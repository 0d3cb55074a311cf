// The device's side of a backup: all that it keeps, and adding a file to that.

import { postJson } from "../../core/api.js";
import { pastGames } from "../../core/history.js";
import { host } from "../../core/host.js";
import { forgetPerson } from "../../core/people/household.js";
import { loadAll, saveAll } from "../../core/storage.js";
import { Problem } from "./file.js";
import { KINDS } from "./kinds.js";
import { merge } from "./merge.js";
import { settle } from "./whose.js";

/** @import { Kept } from "../../core/storage.js" */
/** @import { Answers } from "./whose.js" */

/** A server keeps its players' games. The offline app has only this device to keep them on. */
export const keepsGames = !host.joinable;

/** @returns {Kept} */
export function keptHere() {
  try {
    return Object.fromEntries(Object.entries(loadAll()).filter(([name]) => name in KINDS));
  } catch {
    throw new Problem("blocked");
  }
}

/** @returns {Promise<unknown[] | undefined>} */
export async function gamesHere() {
  const ids = pastGames().map(({ id }) => id);
  return keepsGames && ids.length ? postJson("/api/games/pack", ids) : undefined;
}

/**
 * What loading a file would do.
 * @param {Kept} file
 * @param {{answers: Answers, replace: boolean}} choices
 */
export function planFor(file, { answers, replace }) {
  const { device, backup, heirs, questions } = settle(keptHere(), file, answers);
  return { ...merge(device, backup, { replace }), heirs, questions };
}

/** @param {ReturnType<typeof planFor>} plan */
export function carryOut({ changes, heirs }) {
  if (!saveAll(changes)) throw new Problem("full");
  for (const [id, heir] of heirs) forgetPerson(id, heir);
}
