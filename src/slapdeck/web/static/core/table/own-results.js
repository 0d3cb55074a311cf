// Games' results, noted in the progress of this device's people.

import { personWith } from "../people/players.js";
import { note } from "../people/progress.js";
import { notesAt } from "../tables.js";

/** @import { PutOut, Result, Standing } from "#protocol" */

/** The share of the cards held at the end of a duel, for each star after the first. */
const SHARES_FOR_STARS = [36 / 52, 46 / 52];
const SLAPS_FOR_A_MEDIAN = 5;

/** @type {(standing: Standing, result: Result) => boolean} */
const hasWon = (standing, { winners, players, why }) =>
  why !== "draw" && winners.some((seat) => players[seat] === standing);

/** @param {Result} result */
export function cardsForStars({ dealt }) {
  return SHARES_FOR_STARS.map((share) => Math.round(share * dealt));
}

/** @type {(standing: Standing, result: Result) => number} */
function starsOf(standing, result) {
  if (!result.rival || !hasWon(standing, result) || result.winners.length > 1) return 0;
  return 1 + cardsForStars(result).filter((cards) => standing.cards >= cards).length;
}

/** @param {Standing} standing */
const timesOf = ({
  best_ms: fastest,
  median_ms: usual,
  slaps_won: slaps,
  streak,
  speed,
  times,
}) => ({
  fastest: fastest ?? undefined,
  usual: usual && slaps >= SLAPS_FOR_A_MEDIAN ? usual : undefined,
  streak: streak || undefined,
  speed: speed ?? undefined,
  times: times.map(
    (each) => /** @type {[string, number, number]} */ ([each.pattern, each.slaps, each.median_ms]),
  ),
});

/**
 * @param {string} code
 * @param {string} game
 * @param {Standing} standing
 * @param {Result} [result] left out for a loss in a game that goes on
 */
function credit(code, game, standing, result) {
  const { who = "", except = [] } = notesAt(code).get(standing.person) ?? {};
  if (!personWith(who) || except.includes(game)) return [];
  const rival = result?.rival ?? undefined;
  const stars = result ? starsOf(standing, result) : 0;
  const bests = note({
    id: `${game} ${standing.player}`,
    who,
    when: Date.now(),
    games: 1,
    wins: result && hasWon(standing, result) ? 1 : 0,
    rival,
    stars: rival && stars ? { [rival]: stars } : undefined,
    ...(standing.timed && timesOf(standing)),
  });
  return [{ who, standing, stars, bests }];
}

/**
 * @param {string} code of the table
 * @param {Result} result
 */
export const noteResult = (code, result) =>
  result.players.flatMap((standing) => credit(code, result.game, standing, result));

/** @type {(code: string, message: PutOut) => void} */
export function noteLoss(code, { game, standing }) {
  credit(code, game, standing);
}

/** @param {{code: string, results: Result[]}[]} tables each with its newest result first */
export function noteResults(tables) {
  for (const { code, results } of tables) {
    for (const result of [...results].reverse()) noteResult(code, result);
  }
}
