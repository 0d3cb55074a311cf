// One minute of cards. Every card stays up equally long, so the wait gives no pattern away.

import { el, fill } from "../../core/dom.js";
import { clockTime, t, tn } from "../../core/text.js";
import { Stage } from "../../ui/table/practice.js";
import { announce } from "../../ui/widgets/announce.js";
import { icon } from "../../ui/widgets/icons.js";
import { playSound } from "../../ui/widgets/sound.js";
import { Score } from "./score.js";

/**
 * @import { Drill, SetPile } from "#protocol"
 * @import { Plan } from "./setup.js"
 *
 * @typedef {object} Showing
 * @property {SetPile} pile
 * @property {number} position of its top card
 * @property {number} since the stamp of the frame that drew it
 * @property {boolean} settled slapped or missed: another slap is free
 */

const MINUTE_MS = 60_000;
const COUNT_MS = 700;
const WON_MS = 750;
const MISSED_MS = 1300;
const EMPTY_MS = 450;
/** After a wrong slap its card stays at least this long, for the reason to be read. */
const WRONG_MS = 900;
/** No eye is quicker: a slap this soon after a card was meant for the one before. */
const QUICKEST_MS = 100;

export class Run {
  #clock = el("b", { class: "drill-clock", role: "timer" });
  #left = el("progress", { max: MINUTE_MS, "aria-label": t("Time left") });
  #won = el("span", { class: "chip" });
  #count = el("p", { class: "countdown" });
  #pause = el("button", { class: "button quiet round", onclick: () => this.#togglePause() });
  #stage;
  #onEnd;

  /** @type {{plan: Plan, drill: Drill} | undefined} */
  #game;
  #score = new Score();
  /** The card on screen, and the one before it. @type {Showing[]} */
  #showings = [];
  #paused = false;
  #msLeft = MINUTE_MS;
  #lastTick = 0;
  #ticker = 0;
  #timer = 0;
  #frame = 0;

  /**
   * @param {(plan: Plan, score: Score) => void} onEnd
   * @param {() => void} onLeave
   */
  constructor(onEnd, onLeave) {
    this.#onEnd = onEnd;
    const leave = {
      class: "button quiet round",
      "aria-label": t("Stop the drill"),
      onclick: onLeave,
    };
    const bar = [el("button", leave, icon("back")), el("h1", {}, t("Drill")), this.#pause];
    const top = [el("div", { class: "drill-status" }, this.#clock, this.#left, this.#won)];
    this.#stage = new Stage({
      bar,
      top,
      press: (action, moment) => action === "slap" && this.#slap(moment),
    });
    this.#stage.pad.flip.hidden = true;
    this.#stage.board.centre.append(this.#count);
    this.element = this.#stage.element;
    // A hidden tab draws no cards, and they would all count as missed.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.#game && !this.#paused) this.#togglePause();
    });
  }

  /** @type {(plan: Plan, drill: Drill) => void} */
  begin(plan, drill) {
    this.#game = { plan, drill };
    this.#score = new Score();
    this.#msLeft = MINUTE_MS;
    const wanted = plan.patterns.filter(({ name }) => !plan.focus || name === plan.focus);
    this.#stage.remind(wanted);
    this.#setPaused(document.hidden);
  }

  stop() {
    this.#halt();
    this.#game = undefined;
  }

  #halt() {
    clearInterval(this.#ticker);
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    this.#showings = [];
    this.#clearPile(null);
  }

  #togglePause() {
    this.#setPaused(!this.#paused);
  }

  /** A pause throws the open pile away uncounted: nobody can time a card seen before it. */
  #setPaused(/** @type {boolean} */ paused) {
    this.#halt();
    this.#paused = paused;
    this.#pause.setAttribute("aria-label", paused ? t("Carry on") : t("Pause"));
    fill(this.#pause, icon(paused ? "play" : "pause"));
    this.#stage.remark(
      paused ? t("Paused. Slap to carry on.") : t("Slap every pattern, and nothing else."),
    );
    this.#drawStatus();
    if (paused) fill(this.#count, icon("pause"));
    else this.#countDown(3);
    // A button that kept the focus would take the next Space, which is meant as a slap.
    this.element.focus();
  }

  /** @param {number} count */
  #countDown(count) {
    fill(this.#count, count > 0 && count);
    if (count > 0) {
      playSound("tick");
      announce(String(count), { urgent: true });
      this.#after(COUNT_MS, () => this.#countDown(count - 1));
      return;
    }
    this.#lastTick = performance.now();
    this.#ticker = setInterval(() => this.#tick(), 200);
    this.#nextPile();
  }

  #tick() {
    const now = performance.now();
    this.#msLeft -= now - this.#lastTick;
    this.#lastTick = now;
    this.#drawStatus();
  }

  #drawStatus() {
    const msLeft = Math.max(0, this.#msLeft);
    this.#left.value = msLeft;
    fill(this.#clock, clockTime(Math.ceil(msLeft / 1000)));
    const right = this.#score.total.times.length;
    // Translators: how many slaps were right. Short.
    fill(this.#won, icon("check"), tn("{count} right", "{count} right", right));
  }

  #nextPile() {
    const piles = this.#game?.drill.piles ?? [];
    const [pile] = piles;
    // Round and round, so that no number of pauses can use the piles up.
    piles.push(...piles.splice(0, 1));
    this.#deal(pile, 0);
  }

  /** @type {(pile: SetPile, position: number) => void} */
  #deal(pile, position) {
    if (!this.#game) return;
    const { plan, drill } = this.#game;
    // The card on screen is played out, so the minute never ends on a pattern nobody could slap.
    if (this.#msLeft <= 0) {
      this.stop();
      this.#onEnd(plan, this.#score);
      return;
    }
    this.#frame = requestAnimationFrame((since) => {
      const showing = { pile, position, since, settled: false };
      const previous = this.#showings.at(-1);
      this.#stage.remark();
      this.#showings = previous ? [previous, showing] : [showing];
      this.#stage.land(pile.cards.slice(0, position + 1));
      const first = drill.shows_first_card;
      this.#stage.board.drawFacts({
        size: position + 1,
        first_card: first ? pile.cards[0] : undefined,
      });
      this.#after(plan.cardMs, () => {
        if (isSlappable(showing)) this.#miss(showing);
        else this.#deal(pile, position + 1);
      });
    });
  }

  /** @param {number} moment the press's own stamp */
  #slap(moment) {
    if (this.#paused) {
      this.#togglePause();
      return;
    }
    const showing = this.#showings.filter(({ since }) => since + QUICKEST_MS <= moment).pop();
    if (!showing || showing.settled) return;
    showing.settled = true;
    const { pile, since } = showing;
    this.#stage.slam(isSlappable(showing));
    if (isSlappable(showing)) {
      const ms = Math.round(moment - since);
      this.#score.right(pile.patterns, ms);
      this.#stage.remark(t("{cry}! {ms} ms", { cry: this.#labels(pile.patterns), ms }), "right");
      this.#drawStatus();
      this.#endPile(WON_MS, this.#won);
    } else {
      this.#wrong(showing, moment);
    }
  }

  /** @type {(showing: Showing, moment: number) => void} */
  #wrong(showing, moment) {
    const { pile, position, since } = showing;
    const nearly = pile.near_misses[position];
    this.#score.wrong(nearly);
    if (showing !== this.#showings.at(-1)) {
      this.#stage.remark(t("The card before this one made no pattern."), "wrong");
      return;
    }
    // Translators: {pattern} is a name such as "Double", of any gender.
    const close = t("Close, but that was no {pattern}.", { pattern: this.#labels([nearly]) });
    const why = nearly ? close : t("No pattern there.");
    this.#stage.remark(why, "wrong");
    const msLeft = since + (this.#game?.plan.cardMs ?? 0) - moment;
    if (msLeft >= WRONG_MS) return;
    cancelAnimationFrame(this.#frame);
    this.#after(WRONG_MS, () => this.#deal(pile, position + 1));
  }

  /** @param {Showing} showing */
  #miss(showing) {
    showing.settled = true;
    this.#score.missed(showing.pile.patterns);
    this.#stage.pile.light(true);
    this.#stage.remark(t("Missed: {pattern}", { pattern: this.#labels(showing.pile.patterns) }));
    playSound("taken");
    this.#endPile(MISSED_MS, null);
  }

  /** @type {(ms: number, winner: Element | null) => void} */
  #endPile(ms, winner) {
    this.#after(ms, () => {
      this.#clearPile(winner);
      // An empty moment, so that the next pile is not taken for more of this one.
      this.#after(EMPTY_MS, () => this.#nextPile());
    });
  }

  /** @param {Element | null} winner */
  #clearPile(winner) {
    this.#stage.pile.flyTo(winner);
    this.#stage.board.drawFacts({ size: 0 });
  }

  /** @param {string[]} names */
  #labels(names) {
    const patterns = this.#game?.plan.patterns.filter(({ name }) => names.includes(name)) ?? [];
    return patterns.map(({ label }) => label).join(" + ");
  }

  /** @type {(ms: number, then: () => void) => void} */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}

/** @param {Showing} showing */
function isSlappable({ pile, position }) {
  return position === pile.cards.length - 1;
}
