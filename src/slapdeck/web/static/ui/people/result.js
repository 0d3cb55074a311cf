// A game's result: its headline, and everybody's place.

import { at } from "../../core/addresses.js";
import { el } from "../../core/dom.js";
import { tell } from "../../core/events.js";
import { t, tn } from "../../core/text.js";
import { podium, podiumStyled } from "../podium/podium.js";
import { standings, standingsStyled } from "../summary/standings.js";
import { makeDialog, showOnce } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";

/** @import { Result, Standing } from "#protocol" */

/** Wait for this before drawing a result. */
export const resultStyled = Promise.all([podiumStyled, standingsStyled]);

const MOST_STARS = 5;

/** @param {Result} result */
export function headlineOf({ winners, players, match_winners: matchWinners, match_to, why }) {
  const match = match_to > 1 && matchWinners.length > 0;
  const names = players.map(({ name }) => name);
  return tell(
    { event: "game_over", winners: match ? matchWinners : winners, why },
    names,
    "headline",
    { match },
  );
}

/**
 * Best first. Those with no cards left are told apart by their slaps.
 * @param {Result} result
 */
export function placesOf({ players, winners, why }) {
  /** @type {(one: Standing, other: Standing) => number} */
  function behind(one, other) {
    if (why === "draw") return 0;
    const won = (/** @type {Standing} */ each) => Number(winners.includes(players.indexOf(each)));
    const bySlaps = one.cards ? 0 : other.slaps_won - one.slaps_won;
    return won(other) - won(one) || other.cards - one.cards || bySlaps;
  }
  return [...players].sort(behind).map((player) => ({
    ...player,
    rank: 1 + players.filter((other) => behind(player, other) > 0).length,
    figure:
      player.cards || !player.slaps_won
        ? tn("{count} card", "{count} cards", player.cards)
        : tn("{count} slap", "{count} slaps", player.slaps_won),
  }));
}

/**
 * For those who cannot read: one star for playing, and the rest for slaps. A winner gets them all.
 * @type {(place: Standing & {rank: number}, result: Result) => HTMLElement}
 */
function starsFor({ rank, slaps_won }, { players }) {
  const best = Math.max(MOST_STARS - 2, ...players.map((each) => each.slaps_won));
  const count = rank === 1 ? MOST_STARS : 1 + Math.ceil(((MOST_STARS - 2) * slaps_won) / best);
  const stars = Array.from({ length: count }, () => icon("star"));
  const label = tn("{count} star", "{count} stars", count);
  return el("span", { role: "img", "aria-label": label }, stars);
}

/**
 * Games won: in the match, or at this table once there has been more than one.
 * @type {(player: Standing, result: Result) => HTMLElement | false}
 */
function winsOf({ wins, tally }, { match_to: goal, players, winners }) {
  const running = players.reduce((sum, each) => sum + each.tally, 0) > winners.length;
  const words =
    goal > 1
      ? wins > 0 && t("{wins} of {goal}", { wins, goal })
      : running && tally > 0 && tn("{count} win", "{count} wins", tally);
  return !!words && el("span", { class: "match-score" }, icon("trophy"), " ", words);
}

/** @type {(result: Result, young: boolean) => ReturnType<typeof podium>} */
export function podiumOf(result, young) {
  const places = placesOf(result).map((place) =>
    young
      ? { ...place, figure: starsFor(place, result) }
      : { ...place, note: winsOf(place, result) },
  );
  return podium(places, { young, drawn: result.why === "draw" });
}

/** @param {Result} result */
export const replayLink = ({ game }) =>
  el("a", { class: "button small", href: at(`/games/${game}`) }, icon("eye"), t("Watch replay"));

/**
 * Show the result of an earlier game, over whatever the table is doing now.
 * @type {(result: Result, options: import("#protocol").Options) => void}
 */
export function openResult(result, { young, nicknames }) {
  const left = result.left.map((each) => ({ ...each, cards: null }));
  const dialog = makeDialog(
    t("The last game"),
    el("h3", {}, headlineOf(result)),
    podiumOf(result, young).element,
    // Its record may be from before the nicknames, and would show the names that were typed.
    nicknames ? standings([...result.players, ...left]) : replayLink(result),
  );
  showOnce(dialog);
}
