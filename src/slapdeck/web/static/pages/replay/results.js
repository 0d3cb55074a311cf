// Everybody's figures for a whole game, worked out from its review.

import { playersOf, seatedIn } from "../../ui/summary/parts.js";

/** @param {number[]} sorted */
const median = (sorted) =>
  Math.round((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2);

/**
 * @param {import("#protocol").Review} review
 * @returns {import("../../ui/summary/standings.js").Figures[]}
 */
export function resultsOf({ summary, frames, races }) {
  const players = playersOf(summary);
  const end = frames[frames.length - 1];
  return players.map((player, number) => {
    const times = races
      .flatMap(({ frame, finish }) =>
        finish.racers.filter(({ seat }) => seatedIn(frames[frame], players)[seat] === player),
      )
      .map(({ ms }) => ms)
      .sort((one, other) => one - other);
    return {
      ...player,
      cards: end.play.counts[seatedIn(end, players).indexOf(player)] ?? null,
      slaps_won: summary.slap_counts[number]?.won ?? 0,
      fines: summary.slap_counts[number]?.fined ?? 0,
      fastest_ms: times[0] ?? null,
      median_ms: times.length ? median(times) : null,
    };
  });
}
