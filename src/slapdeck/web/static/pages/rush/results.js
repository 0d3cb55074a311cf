// What a rush came to, and what to do next.

import { at } from "../../core/addresses.js";
import { el } from "../../core/dom.js";
import { knownAs } from "../../core/people/animals.js";
import { ownPlayer } from "../../core/people/players.js";
import { inDigits, t } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { newBest } from "../../ui/people/bests.js";
import { nameForm } from "../../ui/people/naming.js";
import { medalName } from "../../ui/rush/medals.js";
import { inMs } from "../../ui/summary/figures.js";
import { button, fold } from "../../ui/widgets/controls.js";
import { lastDays, scoresOn } from "./day-scores.js";
import { firstTryAt, isCurrentDaily, medalFor, medianMs } from "./first-try.js";
import { inPoints, medalTrack, pictureOf, prizeFor, tryInWords } from "./parts.js";
import { faceAfter, pileByPile, whoWon } from "./piles.js";
import { sending } from "./sending.js";

/** @import { DealtRush, RushScore } from "#protocol" */

/** @type {(rush: DealtRush, run: RushScore) => Element[]} */
function alone(rush, { score, animal, first_try }) {
  return [
    first_try ? prizeFor(rush, score, animal) : avatar(animal, { mood: "pleased" }),
    el("h1", { class: "day-score", tabindex: -1 }, inPoints(score)),
  ];
}

/** @type {(run: RushScore, ghost: RushScore) => Element[]} */
export function against(run, ghost) {
  /** @type {(own: RushScore, other: RushScore, name: string) => HTMLElement} */
  const side = (own, other, name) =>
    el(
      "li",
      {},
      faceAfter(own, other),
      el("bdi", {}, name),
      el("b", {}, inDigits(own.score)),
      el("small", {}, tryInWords(own.first_try)),
    );
  return [
    el("h1", { tabindex: -1 }, whoWon(run, ghost)),
    el("ul", { class: "versus" }, side(run, ghost, t("You")), side(ghost, run, knownAs(ghost))),
  ];
}

/** @type {(rush: DealtRush, run: RushScore) => string} */
function whatItCountsFor(rush, { score, first_try }) {
  const first = firstTryAt(rush, ownPlayer().id);
  if (!first?.daily) return "";
  const args = { score: inDigits(first.points ?? 0), medal: medalName(medalFor(rush, score)) };
  if (!first_try) return t("That was practice. Your score for the day stays {score}.", args);
  // Translators: {medal} is Bronze, Silver or Gold.
  return args.medal
    ? t("{medal}! That is your score for the day.", args)
    : t("That is your score for the day.");
}

/** @type {(rush: DealtRush, run: RushScore) => HTMLElement} */
function figures({ cards }, { slaps, longest_run }) {
  const right = slaps.filter(({ outcome }) => outcome === "right");
  const all = cards.filter(({ patterns }) => patterns.length).length;
  const shown = [
    [t("Right slaps"), t("{right} of {all}", { right: right.length, all })],
    [t("Wrong slaps"), slaps.filter(({ outcome }) => outcome === "wrong").length],
    [t("Typical time"), inMs(medianMs(right))],
    [t("Most slaps in a row"), longest_run],
  ];
  const boxes = shown.map(([name, figure]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, figure)),
  );
  return el("dl", { class: "run-figures" }, boxes);
}

/**
 * @param {DealtRush} rush
 * @param {RushScore} run
 * @param {{isBest: boolean, again: () => void, renamed: () => void}} more
 */
export function results(rush, run, { isBest, again, renamed }) {
  const { ghost, day } = rush;
  const label = ghost ? t("Send your run back") : t("Challenge a friend");
  const send = sending(label, run, () => pictureOf(rush, run));
  const counts = whatItCountsFor(rush, run);
  const daily = day !== null && isCurrentDaily(rush);
  return [
    el(
      "div",
      { class: "hero" },
      ghost ? against(run, ghost) : alone(rush, run),
      counts && el("p", {}, counts),
      isBest && newBest("points", run.score),
      !ghost && medalTrack(rush, run.score),
    ),
    el(
      "section",
      { class: "panel stack", "aria-label": t("This run") },
      send.link,
      el(
        "div",
        { class: "row" },
        button(t("Go again"), again, { look: "small", icon: "again" }),
        send.picture,
      ),
      el(
        "div",
        {},
        ghost && pileByPile(rush, run, ghost),
        !run.name && fold(t("Put your name on it"), nameForm(t("Your name"), renamed)),
      ),
      figures(rush, run),
      daily && [scoresOn(day), lastDays(day)],
      !daily && el("a", { class: "button small", href: at("/daily") }, t("Daily challenge")),
    ),
  ];
}
