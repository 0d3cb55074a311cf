// Events as news for the call.

import { tell } from "../../core/events.js";
import { say } from "../../core/text.js";

/** @import { GameEvent } from "#protocol" */
/** @import { News } from "./call.js" */
/** @import { Seated } from "./seats.js" */

/** @type {Partial<Record<GameEvent["event"], Pick<News, "kind" | "sign" | "mood">>>} */
const LOOKS = {
  fined: { kind: "wrong", sign: "close", mood: "sorry" },
  went_out: { kind: "plain", sign: "close" },
  game_over: { kind: "right", sign: "trophy" },
};
export const WON = /** @type {const} */ ({ kind: "right", sign: "check", mood: "pleased" });

/**
 * The first event gives the news its look and its headline.
 * @param {GameEvent[]} events at least one
 * @param {Seated[]} players
 * @param {Record<string, unknown>} [known] as for `tell`
 * @param {number} [you] the seat that is spoken to
 * @returns {News}
 */
export function eventNews(events, players, known, you) {
  const names = players.map(({ name }) => name);
  const [headline, ...rest] = events.flatMap((event) => {
    const all = { ...known, you: seatOf(event) === you };
    return [tell(event, names, "headline", all), tell(event, names, "sentence", all)];
  });
  const [first] = events;
  const slapped = first.event === "pile_taken" && first.why === "slap";
  return {
    ...(slapped ? WON : (LOOKS[first.event] ?? { kind: "plain", sign: "cards" })),
    animal: players[seatOf(first)]?.animal,
    headline,
    detail: rest.filter(Boolean).join(" "),
  };
}

/** @param {GameEvent} event */
const seatOf = (event) => (event.event === "game_over" ? (event.winners[0] ?? -1) : event.seat);

/**
 * "Double + Tens!"
 * @param {string} cry
 */
export const cryOf = (cry) => say({ key: "headline.pile_taken why=slap", args: { cry } });

/** @type {(players: Seated[]) => News} */
export function lastChanceNews(players) {
  return {
    kind: "plain",
    sign: "warning",
    animal: players.length === 1 ? players[0].animal : undefined,
    headline: say({ key: "news.last_chance", args: { names: players.map(({ name }) => name) } }),
    detail: say({ key: "news.stay_in" }),
    lasting: true,
    topic: "last-chance",
  };
}
