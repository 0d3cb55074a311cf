// A rush's clock: the countdown, each card at its own time, and pauses.

import { keepAwake } from "../../core/awake.js";
import { el, fill } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { USUALLY_SHOWN } from "../../ui/cards/pile.js";
import { RushBoard } from "../../ui/rush/rush-board.js";
import { roundButton } from "../../ui/table/bar-buttons.js";
import { announce } from "../../ui/widgets/announce.js";
import { button } from "../../ui/widgets/controls.js";
import { playSound } from "../../ui/widgets/sound.js";

/**
 * @import { DealtRush } from "#protocol"
 *
 * @typedef {object} Follower
 * @property {(card: number) => void} flipping just before the card is laid
 * @property {(card: number, since: number) => void} drawn
 * @property {(card: number, ms: number) => void} slapped
 * @property {() => void} halted by a pause, or at the end
 * @property {() => void} ended
 */

const COUNT_MS = 700;
/** A card later than this starts the beat afresh, so that a frozen page skips none. */
const STALL_MS = 250;
/** For the last pile's call to be read. */
const LAST_WORD_MS = 900;

export class Minute {
  #count = el("p", { class: "countdown" });
  #cover = el("div", { class: "rush-cover" });
  #pause = roundButton(t("Pause"), "pause", () => this.#hold());
  /** @type {{rush: DealtRush, follower: Follower} | undefined} */
  #game;
  #next = 0;
  #timer = 0;

  board;

  /**
   * @param {string} title
   * @param {HTMLElement} [top] what goes under the score
   */
  constructor(title, top) {
    this.board = new RushBoard({
      bar: [el("h1", { tabindex: -1 }, title), this.#pause],
      top,
      slap: (card, ms) => this.#game?.follower.slapped(card, ms),
    });
    this.board.stage.board.centre.append(this.#count);
    this.board.element.append(this.#cover);
    document.addEventListener("visibilitychange", () => document.hidden && this.#hold());
  }

  /** @type {(rush: DealtRush, animal: string, follower: Follower) => void} */
  begin(rush, animal, follower) {
    this.#game = { rush, follower };
    this.#next = 0;
    this.board.begin(rush.patterns, rush.window_ms, animal);
    if (document.hidden) this.#hold();
    else this.#carryOn();
  }

  #carryOn() {
    if (this.#next === this.#game?.rush.cards.length) return this.#end();
    keepAwake(true);
    fill(this.#cover);
    this.#pause.hidden = false;
    this.board.stage.remark(t("Slap every pattern, and nothing else."));
    // A button that kept the focus would take the next Space, which is meant as a slap.
    this.board.element.focus();
    this.#countDown(3);
  }

  /** The card that is up is given up, since it could be thought about for as long as one liked. */
  #hold() {
    if (!this.#game) return;
    this.#halt();
    this.#pause.hidden = true;
    const carryOn = button(t("Carry on"), () => this.#carryOn(), {
      look: "primary big",
      icon: "play",
    });
    const stop = button(t("Stop here"), () => this.#end());
    fill(
      this.#cover,
      el("div", { class: "panel stack" }, el("h2", {}, t("Paused")), carryOn, stop),
    );
    carryOn.focus();
  }

  #halt() {
    clearTimeout(this.#timer);
    keepAwake(false);
    fill(this.#count);
    this.board.stop();
    this.board.stage.remark();
    this.#game?.follower.halted();
  }

  #end() {
    const follower = this.#game?.follower;
    this.#halt();
    this.#game = undefined;
    follower?.ended();
  }

  /** @param {number} count */
  #countDown(count) {
    fill(this.#count, count > 0 && count);
    if (count === 0) return this.#flip(performance.now());
    playSound("tick");
    announce(String(count), { urgent: true });
    this.#timer = setTimeout(() => this.#countDown(count - 1), COUNT_MS);
  }

  /** @param {number} due Each card's is reckoned from the last one's, so that delays do not add up. */
  #flip(due) {
    if (!this.#game) return;
    const { rush, follower } = this.#game;
    const card = this.#next++;
    const { pile, ms, patterns } = rush.cards[card];
    const isLast = this.#next === rush.cards.length;
    const longest = Math.max(USUALLY_SHOWN, ...rush.patterns.map(({ example }) => example.length));
    follower.flipping(card);
    const flip = {
      card,
      pile: pile.slice(-longest),
      size: pile.length,
      first_card: rush.shows_first_card ? pile[0] : undefined,
      time_left: rush.cards.slice(card).reduce((sum, each) => sum + each.ms, 0),
      after: pile.length === 1 ? rush.cards[card - 1]?.patterns : undefined,
    };
    this.board.flip(flip, (since) => {
      follower.drawn(card, since);
      if (isLast) this.board.awaitSlap(card, patterns);
    });
    const now = performance.now();
    const until =
      (now - due > STALL_MS ? now : due) + (isLast ? rush.window_ms + LAST_WORD_MS : ms);
    this.#timer = setTimeout(() => (isLast ? this.#end() : this.#flip(until)), until - now);
  }
}
