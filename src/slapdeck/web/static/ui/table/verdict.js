// A race as news: the winner, the margin, and a finish line with everybody who slapped.

import { el } from "../../core/dom.js";
import { inSeconds, listed, say, t } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { icon } from "../widgets/icons.js";
import { cryOf, WON } from "./news.js";

/** @import { Hand, Verdict } from "#protocol" */
/** @import { News } from "./call.js" */
/** @import { Seated } from "./seats.js" */

/** A hand this far behind stands at the very start of the track. */
const TRACK_MS = 400;
/** The least share of the track between two animals, so that eight all show. */
const ELBOW_ROOM = 0.13;

/** @param {Hand} hand */
const totalOf = ({ ms, handicap = 0 }) => ms + handicap;

/** @param {{ms: number, handicap?: number}} hand */
export const timeOf = ({ ms, handicap = 0 }) =>
  say({ key: handicap ? "news.time_with_handicap" : "news.time", args: { ms, handicap } });

/** @type {(verdict: Verdict, players: Seated[]) => string} */
function marginOf({ slaps, tie }, players) {
  const [winner, ...others] = slaps;
  const names = others
    .filter((hand) => hand.late && totalOf(hand) <= totalOf(winner))
    .map(({ seat }) => players[seat]?.name);
  if (names.length) return say({ key: "news.unheard", args: { names } });
  if (tie) return say({ key: "news.tie" });
  if (!others.length) return timeOf(winner);
  const seconds = inSeconds(Math.min(...others.map(totalOf)) - totalOf(winner));
  const even = others.every(({ handicap = 0 }) => handicap === (winner.handicap ?? 0));
  // Translators: after the name of a race's winner. "s" is seconds.
  return even ? t("by {seconds} s", { seconds }) : t("by {seconds} s with handicaps", { seconds });
}

/** @type {(verdict: Verdict, players: Seated[], before: Hand[]) => HTMLElement} */
function finishLine({ slaps, winner, tie }, players, before) {
  const hands = [...slaps].sort((a, b) => totalOf(a) - totalOf(b));
  let behind = -ELBOW_ROOM;
  const runners = hands.map((hand, place) => {
    const gap = totalOf(hand) - totalOf(hands[0]);
    const furthest = 1 - (hands.length - 1 - place) * ELBOW_ROOM;
    const level = tie && !gap;
    behind = level ? 0 : Math.min(furthest, Math.max(behind + ELBOW_ROOM, gap / TRACK_MS));
    const runner = el(
      "span",
      { class: before.some(({ seat }) => seat === hand.seat) ? "runner" : "runner arriving" },
      avatar(players[hand.seat]?.animal, { mood: hand.seat === winner ? "pleased" : undefined }),
      Boolean(hand.handicap) && icon("clock"),
    );
    runner.style.setProperty("--behind", String(behind));
    if (level) runner.style.top = `${place % 2 ? 22 : -22}%`;
    return runner;
  });
  const times = slaps.map((hand) => `${players[hand.seat]?.name} ${timeOf(hand)}`);
  const label = listed(times, "unit");
  return el("div", { class: "photo-line", role: "img", "aria-label": label }, runners.reverse());
}

/**
 * @param {Verdict} verdict
 * @param {Seated[]} players
 * @param {string} cry
 * @param {{young?: boolean, before?: Hand[]}} how without figures, and the hands already shown
 * @returns {News}
 */
export function verdictNews(verdict, players, cry, { young = false, before = [] }) {
  const { name, animal } = players[verdict.winner] ?? {};
  const winner = el("bdi", { class: "winner" }, name);
  const margin = young ? "" : marginOf(verdict, players);
  return {
    ...WON,
    animal,
    headline: cryOf(cry),
    detail: margin ? [winner, " ", el("span", { class: "margin" }, margin)] : [winner],
    finish: finishLine(verdict, players, before),
  };
}
