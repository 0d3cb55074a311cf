// A finished game's awards.

import { getJson } from "../../core/api.js";
import { playersOf } from "./parts.js";

/** @import { Award, Summary } from "#protocol" */

/** @type {Record<Award["kind"], import("../widgets/icons.js").IconName>} */
const SIGNS = {
  robbed: "clock",
  comeback: "again",
  fastest: "bolt",
  trigger_happy: "hand",
  streak: "flame",
  big_pile: "cards",
  slaps: "eye",
  challenges: "crown",
  runner_up: "hand",
  clean: "check",
  peak: "chart",
  flips: "star",
};

/**
 * Undefined if it does not come: a result stands without its awards.
 * @type {(game: string) => Promise<Summary | undefined>}
 */
export const loadSummary = (game) =>
  getJson(`/api/review/${encodeURIComponent(game)}/summary`).catch(() => undefined);

/** @type {(summary: Summary) => import("../podium/prizes.js").Prize[]} */
export function awardsOf(summary) {
  const players = playersOf(summary);
  return summary.awards.map(({ player, kind, title, detail }) => {
    const { name, animal } = players[player];
    return { sign: SIGNS[kind], title, detail, name, animal };
  });
}
