// What goes into the picture of a game's result.

import { avatar } from "../cards/avatars.js";
import { placesOf } from "../people/result.js";

/** @import { Result, Summary } from "#protocol" */

/**
 * @param {Result} result
 * @param {string} headline
 * @param {Summary} [summary] for the game's name and its awards, if it has loaded
 * @returns {import("./picture.js").Picture}
 */
export function resultPicture(result, headline, summary) {
  const { game, players, winners, why } = result;
  const drawn = why === "draw";
  const places = placesOf(result);
  const last = places[places.length - 1].rank;
  const most = Math.max(1, ...players.map(({ cards }) => cards));
  /** @param {string} name */
  const awardOf = (name) =>
    summary?.awards.find(({ player }) => summary.players[player].name === name)?.title;
  return {
    file: `slapdeck-${game}`,
    art: winners.map((seat) =>
      avatar(players[seat].animal, { mood: drawn ? undefined : "triumphant" }),
    ),
    headline,
    line: summary?.title ?? "",
    rows: places.map(({ name, animal, cards, rank, figure }) => ({
      animal,
      mood: rank > 1 && rank === last ? "sorry" : "pleased",
      name,
      note: awardOf(name),
      figure,
      share: cards / most,
    })),
  };
}
