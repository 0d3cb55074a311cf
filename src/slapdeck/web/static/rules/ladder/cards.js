// A rival, or another next step, as a card with one button.

import { at } from "../../core/addresses.js";
import { el, useStyles } from "../../core/dom.js";
import { say, t, tn } from "../../core/text.js";
import { avatar, colourOf } from "../../ui/cards/avatars.js";
import { cardRow } from "../../ui/cards/cards.js";
import { button } from "../../ui/widgets/controls.js";
import { makeDialog, showOnce } from "../../ui/widgets/dialog.js";
import { icon } from "../../ui/widgets/icons.js";
import { playRival } from "../new-table.js";

/** @import { Rung, Step } from "./rungs.js" */

export const cardsStyled = useStyles(new URL("./cards.css", import.meta.url));

/** @type {(won: number, of?: number) => HTMLElement} */
export function stars(won, of = 3) {
  const drawn = Array.from({ length: of }, (_, index) =>
    el("i", { class: index < won && "won" }, icon("star")),
  );
  const label = tn("{count} star", "{count} stars", won);
  return el("span", { class: "stars", role: "img", "aria-label": label }, drawn);
}

/**
 * What a duel has that none of the player's won duels had.
 * @param {Rung} rung
 * @param {Rung[]} rungs
 */
function newAt({ patterns, hides_pile: hidden }, rungs) {
  const beaten = rungs.filter(({ stars }) => stars);
  const known = beaten.flatMap((each) => each.patterns.map(({ name }) => name));
  return {
    patterns: patterns.filter(({ name }) => !known.includes(name)),
    hidden: hidden && !beaten.some((each) => each.hides_pile),
  };
}

/** @type {(picture: Element, label: string, about: string | false) => HTMLElement} */
function slap(picture, label, about) {
  if (!about) return el("li", {}, picture, label);
  const title = el("strong", {}, t("New: {pattern}", { pattern: label }));
  return el("li", { class: "fresh" }, picture, el("p", {}, title, " ", about));
}

/** @type {(rung: Rung, ...rest: import("../../core/dom.js").Child[]) => HTMLElement} */
function framed({ id, name, number, about, stars: won }, ...rest) {
  const kind = el(
    "span",
    { class: "step-kind" },
    t("Rival {number}", { number }),
    won > 0 && stars(won),
  );
  const words = el("div", {}, el("h2", {}, name), kind, el("p", {}, about));
  const card = el("div", { class: "step" }, avatar(id), words, rest);
  card.style.setProperty("--tint", colourOf(id));
  return card;
}

/** @type {(rung: Rung, go?: () => void) => HTMLElement} */
const challenge = ({ id, name }, go = () => playRival(id)) =>
  button(t("Challenge {name}", { name }), go, { look: "primary", icon: "play" });

/**
 * A rival, and what to slap. Whatever is new to the player is explained.
 * @param {Rung} rung
 * @param {Rung[]} rungs
 */
export function rivalCard(rung, rungs) {
  const fresh = newAt(rung, rungs);
  const slaps = rung.patterns.map((each) =>
    slap(cardRow(each.example), each.label, fresh.patterns.includes(each) && each.about),
  );
  const covered = fresh.hidden && t("You must remember the cards underneath.");
  if (rung.hides_pile) slaps.push(slap(icon("eye"), t("Top card only"), covered));
  const list = el("ul", { class: "step-slaps", "aria-label": t("What to slap") }, slaps);
  return framed(rung, list, challenge(rung));
}

/**
 * For where there is little room. If the duel has anything new, the whole card comes first.
 * @param {Rung} rung
 * @param {Rung[]} rungs
 */
export function nextRivalCard(rung, rungs) {
  const { patterns, hidden } = newAt(rung, rungs);
  const introduce = () => showOnce(makeDialog(t("Something new"), rivalCard(rung, rungs)));
  const card = framed(rung, challenge(rung, patterns.length || hidden ? introduce : undefined));
  card.classList.add("brief");
  return card;
}

/**
 * @param {Exclude<Step, {rival: Rung}>} step
 * @returns {{sign: "bulb" | "bolt" | "calendar", title: string, why: string, go: string, href: string}}
 */
function wordsFor(step) {
  if ("lesson" in step) {
    const why = t("A few minutes on what to look for, at your own pace.");
    const href = at(`/learn/${step.lesson}`);
    return { sign: "bulb", title: t("Try a lesson"), why, go: t("Teach me"), href };
  }
  const go = t("Start the minute");
  if ("drill" in step) {
    const title = t("Practise: {pattern}", { pattern: say({ key: `pattern.${step.drill}` }) });
    const why = t("This is where you can gain the most.");
    return { sign: "bolt", title, why, go, href: at(`/drill#${step.drill}`) };
  }
  const why = t("You have beaten every rival. The challenge has new cards each day.");
  return { sign: "calendar", title: t("Daily challenge"), why, go, href: at("/daily") };
}

/** @type {(step: Exclude<Step, {rival: Rung}>, look: string) => HTMLElement} */
export function stepLink(step, look) {
  const { sign, title, href } = wordsFor(step);
  return el("a", { class: `button ${look}`, href }, icon(sign), title);
}

/** @type {(step: Step, rungs: Rung[]) => HTMLElement} */
export function stepCard(step, rungs) {
  if ("rival" in step) return rivalCard(step.rival, rungs);
  const { sign, title, why, go, href } = wordsFor(step);
  return el(
    "div",
    { class: "step" },
    icon(sign),
    el("div", {}, el("h2", {}, title), el("p", {}, why)),
    el("a", { class: "button primary", href }, go),
  );
}
