// Two runs on the same cards, compared pile by pile.

import { el } from "../../core/dom.js";
import { knownAs } from "../../core/people/animals.js";
import { inSeconds, t } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { cardRow } from "../../ui/cards/cards.js";
import { figureTable, inMs } from "../../ui/summary/figures.js";
import { fold } from "../../ui/widgets/controls.js";
import { icon } from "../../ui/widgets/icons.js";

/**
 * @import { DealtRush, RushScore, Scored } from "#protocol"
 * @typedef {{mine?: number, theirs?: number, taker?: "me" | "them"}} Race the times of right slaps
 */

/** @type {(card: number, own: Scored[], other: Scored[]) => Race} */
export function raceOn(card, own, other) {
  const [mine, theirs] = [own, other].map(
    (slaps) => slaps.find((slap) => slap.card === card && slap.outcome === "right")?.ms,
  );
  if (mine === theirs) return { mine, theirs };
  return { mine, theirs, taker: (mine ?? Infinity) < (theirs ?? Infinity) ? "me" : "them" };
}

/** @type {(race: Race, name: string) => string} */
export function raceInWords({ mine, theirs, taker }, name) {
  if (!taker) return mine === undefined ? t("Nobody took that pile") : t("A dead heat!");
  if (mine === undefined) return t("{name} took the pile", { name });
  if (theirs === undefined) return t("You took the pile");
  const seconds = inSeconds(Math.abs(mine - theirs));
  return taker === "me"
    ? t("You took it by {seconds} s", { seconds })
    : t("{name} took it by {seconds} s", { name, seconds });
}

/** @type {(rush: DealtRush, own: RushScore, ghost: RushScore) => HTMLElement} */
export function pileByPile(rush, own, ghost) {
  const name = knownAs(ghost);
  /** @type {(ms: number | undefined, took: boolean) => HTMLElement} */
  const time = (ms, took) => el("td", { class: took && "took" }, took && icon("check"), inMs(ms));
  const rows = rush.cards.flatMap(({ pile, patterns }, card) => {
    const pattern = rush.patterns.find((each) => each.name === patterns[0]);
    if (!pattern) return [];
    const race = raceOn(card, own.slaps, ghost.slaps);
    const cards = cardRow(pile.slice(-pattern.example.length));
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, cards, el("small", {}, raceInWords(race, name))),
      time(race.mine, race.taker === "me"),
      time(race.theirs, race.taker === "them"),
    );
  });
  const heads = [t("Pattern"), t("You"), name];
  return fold(t("Pile by pile"), figureTable({ class: "piles" }, heads, rows));
}

/** @type {(own: RushScore, ghost: RushScore) => string} */
export function whoWon(own, ghost) {
  if (own.score === ghost.score) return t("A dead heat!");
  return own.score > ghost.score ? t("You win!") : t("{name} wins!", { name: knownAs(ghost) });
}

/** @type {(run: RushScore, other: RushScore) => SVGSVGElement} */
export function faceAfter({ animal, score }, other) {
  if (score === other.score) return avatar(animal, { mood: "pleased" });
  return avatar(animal, { mood: score > other.score ? "triumphant" : "sorry" });
}
