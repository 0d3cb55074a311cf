// The board that lessons and drills share: one player's, with no table behind it.

import { el } from "../../core/dom.js";
import { colourOf, usualAnimal } from "../cards/avatars.js";
import { USUALLY_SHOWN } from "../cards/pile.js";
import { listenForPresses } from "../presses/input.js";
import { keysOf } from "../presses/keys.js";
import { Pad } from "../presses/pad.js";
import { languageSwitch } from "../widgets/language-switch.js";
import { playSound, vibrate } from "../widgets/sound.js";
import { muteButton } from "./bar-buttons.js";
import { Board } from "./board.js";
import { readCard } from "./reader.js";

/** @import { Reminder } from "#protocol" */
/** @import { Action } from "../presses/keys.js" */
/** @import { Child } from "../../core/dom.js" */

const SIGNS = /** @type {const} */ ({ right: "check", wrong: "close", plain: "bulb" });

export class Stage {
  #inView = USUALLY_SHOWN;

  pad = new Pad(0, keysOf(0));

  /**
   * @param {object} parts
   * @param {Child[]} parts.bar
   * @param {Child[]} parts.top what goes under the bar
   * @param {Child} [parts.foot] what may take the pad's place
   * @param {(action: Action, moment: number) => void} parts.press
   */
  constructor({ bar, top, foot, press }) {
    const row = el("div", { class: "practice-bar" }, bar, languageSwitch(), muteButton().element);
    this.board = new Board({
      above: el("div", { class: "practice-head" }, row, top),
      below: [el("div", { class: "pads alone" }, this.pad.element, foot)],
    });
    this.pile = this.board.pile;
    this.board.centre.dataset.action = "slap";
    this.board.call.element.setAttribute("role", "status");
    this.element = el("div", { class: "stage practice one-pad", tabindex: -1 }, this.board.element);
    listenForPresses(
      this.element,
      () => [0],
      (action, _seat, moment) => press(action, moment),
    );
  }

  /**
   * Lay a card on the pile.
   * @param {string[]} cards face up, the new one last
   */
  land(cards) {
    this.pile.light(false);
    this.pile.show(cards.slice(-this.#inView), cards.length);
    this.sayCard(cards[cards.length - 1]);
  }

  /** @param {string} card that has just landed */
  sayCard(card) {
    playSound("flip");
    readCard(card);
  }

  /** @param {boolean} right */
  slam(right) {
    this.pile.slam(colourOf(usualAnimal(0)), { won: right });
    playSound("slap");
    playSound(right ? "right" : "wrong");
    vibrate(right ? 30 : [40, 40, 40]);
    if (!right) this.pile.shake();
  }

  /**
   * Say something under the pile, or with no text, nothing.
   * @param {string} [text]
   * @param {keyof typeof SIGNS} [kind]
   */
  remark(text, kind = "plain") {
    const words = kind === "right" ? { headline: text } : { detail: text };
    if (text) this.board.call.show({ kind, sign: SIGNS[kind], ...words });
    else this.board.call.clear();
  }

  /** @param {Reminder[]} reminders */
  remind(reminders) {
    this.#inView = Math.max(USUALLY_SHOWN, ...reminders.map(({ example }) => example.length));
    this.board.remind(reminders);
  }
}
