// Everybody at the table, clockwise around the pile.

import { el, fill, reducedMotion } from "../../core/dom.js";
import { t, tc, tn } from "../../core/text.js";
import { avatar, colourOf } from "../cards/avatars.js";
import { FLIGHT_MS } from "../cards/pile.js";
import { icon } from "../widgets/icons.js";

/** @import { Play } from "#protocol" */
/** @import { IconName } from "../widgets/icons.js" */

const MOST_PIPS = 6;
const MOOD_MS = 2000;
const MOST_IN_A_LINE = 4;

/**
 * One small card for each chance left in a challenge.
 * @param {number} chances
 */
export function chancePips(chances) {
  const pips = Array.from({ length: Math.min(chances, MOST_PIPS) }, () => el("i"));
  return el("span", { class: "pips", "aria-hidden": true }, pips);
}

/** @param {string} text */
const spoken = (text) => el("span", { class: "visually-hidden" }, text);

/**
 * @typedef {{name: string, animal: string, bot?: string | boolean | null, badge?: string, wins?: number}} Seated
 * @typedef {{sign?: IconName, text: string, kind?: string, label?: string}} Tag
 * @typedef {(seat: number) => (Tag | false | undefined)[]} TagsOf what a page adds to a plate
 */

/** @param {Tag} tag */
function tagElement({ sign, text, kind, label }) {
  return el("span", { class: kind }, sign && icon(sign), label && spoken(`${label} `), text);
}

/** @type {Record<"out" | "last_chance" | "locked", Tag>} */
const STATES = {
  // Translators: these three are tags on a player's plate, with room for 12 letters or so.
  out: { sign: "close", text: tc("a player", "Out"), kind: "alert" },
  last_chance: { text: t("Last chance"), kind: "alert" },
  locked: { sign: "lock", text: t("No slaps"), kind: "alert" },
};

/** @type {(parts: {count: HTMLElement, stack: HTMLElement}, cards: number, all: number) => void} */
function drawHand({ count, stack }, cards, all) {
  const before = Number(count.textContent || cards);
  count.textContent = String(cards);
  count.parentElement?.setAttribute("aria-label", tn("{count} card", "{count} cards", cards));
  // Steepest where hands are small, so that a few cards show at a full table too.
  stack.style.setProperty("--share", String(Math.sqrt(Math.max(0, cards - 1) / all)));
  stack.classList.toggle("none", !cards);
  if (cards <= before || reducedMotion()) return;
  // It shoots up as the pile lands on it.
  const transform = [`scaleY(${(before + 2) / (cards + 2)})`, "scaleY(1.15)", "none"];
  stack.animate({ transform }, { delay: FLIGHT_MS * 0.8, duration: 240, fill: "backwards" });
}

export class Seats {
  /** @type {{plate: HTMLElement, count: HTMLElement, stack: HTMLElement, tags: HTMLElement, drawn: string}[]} */
  #plates = [];
  /** @type {Seated[]} */
  #players = [];
  /** When each face is to be calm again. @type {number[]} */
  #timers = [];

  element = el("ol", { class: "seats", "aria-label": t("Players") });

  /** @param {Seated[]} players */
  arrange(players) {
    const rows = Math.ceil(players.length / 2);
    this.element.dataset.count = String(players.length);
    const crowd = players.length > MOST_IN_A_LINE;
    this.element.classList.toggle("crowd", crowd);
    this.element.style.setProperty("--lines", crowd ? "2" : "1");
    this.element.style.setProperty("--rows", String(rows));
    this.#players = players;
    this.#plates = players.map(({ name, animal, bot, badge, wins }, seat) => {
      const count = el("b");
      const stack = el("i", { class: "held" });
      const tags = el("span", { class: "tags" });
      const plate = el(
        "li",
        { class: "seat" },
        avatar(animal, { bot: Boolean(bot) }),
        el("bdi", { class: "name" }, name),
        el("span", { class: "count", role: "img" }, count, stack),
        badge && el("span", { class: "you" }, badge),
        wins !== undefined &&
          el("span", { class: "wins" }, icon("trophy"), spoken(`${t("Games won")} `), wins),
        tags,
      );
      // On a wide screen: up the left side of the pile, and down the right.
      plate.style.setProperty("--column", seat < rows ? "1" : "3");
      plate.style.setProperty("--row", String(seat < rows ? rows - seat : seat - rows + 1));
      plate.style.setProperty("--colour", colourOf(animal));
      return { plate, count, stack, tags, drawn: "" };
    });
    fill(
      this.element,
      this.#plates.map(({ plate }) => plate),
    );
  }

  /** @param {number} seat */
  plateOf(seat) {
    return this.#plates[seat]?.plate;
  }

  /** @param {number} seat */
  stackOf(seat) {
    return this.#plates[seat]?.stack;
  }

  /**
   * Pull a face for a moment.
   * @param {number} seat
   * @param {"pleased" | "sorry"} [mood] without one, be calm again
   */
  react(seat, mood) {
    const plate = this.plateOf(seat);
    if (!plate) return;
    const { animal, bot } = this.#players[seat];
    plate.firstElementChild?.replaceWith(avatar(animal, { bot: Boolean(bot), mood }));
    plate.dataset.mood = mood ?? "";
    clearTimeout(this.#timers[seat]);
    if (mood) this.#timers[seat] = setTimeout(() => this.react(seat), MOOD_MS);
  }

  /**
   * Show who has just flipped.
   * @param {number} seat
   */
  nudge(seat) {
    const animal = this.plateOf(seat)?.firstElementChild;
    if (!reducedMotion()) animal?.animate({ transform: ["none", "rotate(-14deg)", "none"] }, 220);
  }

  /**
   * @param {Play} play
   * @param {TagsOf} [tagsOf]
   */
  draw(play, tagsOf = () => []) {
    const all = play.counts.reduce((sum, count) => sum + count, play.size);
    for (const [seat, parts] of this.#plates.entries()) {
      const cards = play.counts[seat] ?? 0;
      const tags = [
        play.out?.includes(seat) && STATES.out,
        play.last_chance?.includes(seat) && STATES.last_chance,
        play.locked?.includes(seat) && STATES.locked,
        ...tagsOf(seat),
      ].filter((tag) => typeof tag === "object");
      const active = seat === (play.verdict?.winner ?? play.turn ?? play.owed);
      parts.plate.setAttribute("aria-current", String(active));
      parts.plate.classList.toggle("out", play.out?.includes(seat) ?? false);
      if (parts.count.textContent !== String(cards)) drawHand(parts, cards, all);

      const drawn = JSON.stringify(tags);
      if (drawn === parts.drawn) continue;
      parts.drawn = drawn;
      fill(parts.tags, tags.map(tagElement));
    }
  }
}
