// A rush on one player's screen. It times the slaps and shows the answers, but judges nothing.

import { el, fill, reducedMotion, setText } from "../../core/dom.js";
import { clockTime, inDigits, t } from "../../core/text.js";
import { colourOf } from "../cards/avatars.js";
import { Stage } from "../table/practice.js";
import { icon } from "../widgets/icons.js";
import { playSound, vibrate } from "../widgets/sound.js";

/** @import { PatternCard, RushAnswer, RushFlip } from "#protocol" */
/** @import { Child } from "../../core/dom.js" */

const MINUTE_MS = 60_000;
const FRAMES_KEPT = 4;

export class RushBoard {
  #clock = el("b", { class: "rush-clock", role: "timer" });
  #left = el("progress", { max: MINUTE_MS, "aria-label": t("Time left") });
  #run = el("span", { class: "rush-run" });
  #slap;
  /** @type {PatternCard[]} */
  #patterns = [];
  #windowMs = 0;
  #colour = "";
  /** The cards that a slap can name, and when each was drawn. @type {{card: number, since: number}[]} */
  #frames = [];
  /** @type {Set<number>} */
  #slapped = new Set();
  /** The last pattern that was slapped in time. */
  #won = -1;
  #top = -1;
  #missing = 0;
  #stops = 0;

  score = el("b", { class: "rush-score" });
  stage;
  element;

  /**
   * @param {object} parts
   * @param {Child[]} parts.bar
   * @param {Child} [parts.top] what goes under the score
   * @param {(card: number, ms: number) => void} parts.slap
   */
  constructor({ bar, top, slap }) {
    this.#slap = slap;
    const status = el("div", { class: "rush-status" }, this.#clock, this.#left);
    status.append(this.#run, this.score);
    this.stage = new Stage({
      bar,
      top: [status, top],
      press: (action, moment) => action === "slap" && this.#press(moment),
    });
    this.stage.pad.flip.hidden = true;
    this.element = this.stage.element;
    this.element.classList.add("rush");
  }

  /** @type {(patterns: PatternCard[], windowMs: number, animal: string) => void} */
  begin(patterns, windowMs, animal) {
    this.#patterns = patterns;
    this.#windowMs = windowMs;
    this.#colour = colourOf(animal);
    this.#slapped.clear();
    this.#won = this.#top = -1;
    this.stop();
    this.stage.remind(patterns);
    this.stage.remark();
    this.#drawScore(0, 0);
    this.#drawTime(MINUTE_MS);
  }

  /** Clear the table. Presses count for nothing until the next card. */
  stop() {
    clearTimeout(this.#missing);
    this.#frames = [];
    this.#stops++;
    this.stage.pile.flyTo(null);
    this.stage.board.drawFacts({ size: 0 });
  }

  /**
   * @param {Omit<RushFlip, "type">} flip
   * @param {(since: number) => void} [drawn] given the stamp of the frame that shows the card
   */
  flip({ card, pile, size, first_card, time_left, after, age = 0 }, drawn) {
    const [received, { hidden }] = [performance.now(), document];
    const won = this.#won === card - 1;
    if (after && card !== this.#top) this.stage.pile.flyTo(won ? this.score : null);
    this.stage.pile.show(pile, size);
    const known = card === this.#top;
    this.#top = card;
    const stops = this.#stops;
    requestAnimationFrame((stamp) => {
      if (stops !== this.#stops) return;
      // Time spent away is the player's own. Left out, it would be taken for lag.
      const since = (hidden ? received : stamp) - age;
      // A pile's first card is never a pattern, so a slap on it is meant for the card before.
      if (size > 1 && !known) this.#frames = [...this.#frames, { card, since }].slice(-FRAMES_KEPT);
      if (card !== this.#top) return;
      this.stage.sayCard(pile[pile.length - 1]);
      this.stage.board.drawFacts({ size: 0, first_card });
      this.stage.board.call.fade();
      this.#drawTime(time_left);
      if (after) this.awaitSlap(card - 1, after);
      drawn?.(since);
    });
  }

  /**
   * Say that a pattern was missed, once it can no longer be slapped.
   * @type {(card: number, patterns: string[]) => void}
   */
  awaitSlap(card, patterns) {
    const frame = this.#frames.find((each) => each.card === card);
    if (!frame) return;
    const miss = () => {
      if (this.#slapped.has(card)) return;
      this.stage.remark(t("Missed: {pattern}", { pattern: this.#labels(patterns) }));
      this.#drawRun(0);
    };
    this.#missing = setTimeout(miss, frame.since + this.#windowMs - performance.now());
  }

  /**
   * @param {Omit<RushAnswer, "type">} answer
   * @param {boolean} [beaten] to the pile by another hand on this screen
   */
  answer({ slap, patterns, score, run }, beaten = false) {
    this.#drawScore(score, slap?.outcome === "late" ? 0 : run);
    if (!slap) return;
    const { card, outcome, ms, points } = slap;
    const { pile, board } = this.stage;
    const pattern = this.#labels(patterns);
    // A hand that was on its way has landed on the card before, and this one can still be slapped.
    if (outcome === "wrong") this.#slapped.delete(card + 1);
    if (outcome === "right") {
      this.#won = card;
      if (card === this.#top && !beaten) pile.slam(this.#colour, { won: true });
      const detail = t("{cry}! {ms} ms", { cry: pattern, ms });
      board.call.show({ kind: "right", sign: "check", headline: `+${inDigits(points)}`, detail });
      if (!reducedMotion()) this.score.animate({ transform: ["scale(1.35)", "none"] }, 250);
    } else if (outcome === "wrong") {
      const headline = points ? `−${inDigits(-points)}` : undefined;
      board.call.show({ kind: "wrong", sign: "close", headline, detail: t("No pattern there.") });
      pile.shake();
    } else {
      this.stage.remark(t("Missed: {pattern}", { pattern }));
      return;
    }
    playSound(outcome);
    vibrate(outcome === "right" ? 30 : [40, 40, 40]);
  }

  /** @param {number} moment the press's own stamp */
  #press(moment) {
    const frame = this.#frames.filter(({ since }) => since <= moment).pop();
    if (!frame || this.#slapped.has(frame.card)) return;
    this.#slapped.add(frame.card);
    this.stage.pile.slam(this.#colour);
    playSound("slap");
    this.#slap(frame.card, Math.round(moment - frame.since));
  }

  /** @type {(score: number, run: number) => void} */
  #drawScore(score, run) {
    setText(this.score, inDigits(score));
    this.#drawRun(run);
  }

  /** @param {number} run */
  #drawRun(run) {
    // Translators: right slaps, one after another. Short.
    fill(this.#run, run > 1 && [icon("flame"), t("{count} in a row", { count: run })]);
  }

  /** @param {number} ms */
  #drawTime(ms) {
    this.#left.value = ms;
    setText(this.#clock, clockTime(Math.ceil(ms / 1000)));
  }

  /** @param {string[]} names */
  #labels(names) {
    const shown = this.#patterns.filter(({ name }) => names.includes(name));
    return shown.map(({ label }) => label).join(" + ");
  }
}
