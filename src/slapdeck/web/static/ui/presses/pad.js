// One player's Flip and Slap buttons.

import { drawing, el, fill, setText } from "../../core/dom.js";
import { prefs } from "../../core/prefs.js";
import { avatar, colourOf } from "../cards/avatars.js";
import { handShape } from "../cards/card-art.js";
import { cardBack, cardRow } from "../cards/cards.js";
import { chancePips } from "../table/seats.js";
import { ACTION_LABELS, keyLabel } from "./keys.js";

/** @import { Play } from "#protocol" */
/** @import { Action, KeyPair } from "./keys.js" */

const NOTE_MS = 2000;

export const handPicture = () => drawing("hand", "0 0 92 104", handShape("#fff6e3"));

/**
 * Cards for somebody who cannot read. A small court card shows its picture only without a suit.
 * @type {(cards: string[], deck?: string) => HTMLElement}
 */
export const pictureRow = (cards, deck) =>
  cardRow(
    cards.map((card) => card.replace(/^([JQK])[CDHS]$/, "$1")),
    deck,
  );

export class Pad {
  #count = el("b", { class: "pad-count" });
  #chances = el("span", { class: "pad-chances" });
  #note = el("span", { class: "pad-note", "aria-hidden": true });
  #timer = 0;
  #showing = 0;

  /**
   * @param {number} seat
   * @param {KeyPair} keys
   * @param {{name: string, animal: string}} [owner] when the pad must say whose it is
   * @param {string} [deck]
   * @param {string[]} [target] the cards to slap, to show on the button
   */
  constructor(seat, keys, owner, deck, target) {
    /** @type {(action: Action, picture: Element) => HTMLElement} */
    const button = (action, picture) =>
      el(
        "button",
        {
          class: `button ${action}`,
          "data-action": action,
          "data-seat": seat,
          "aria-label": ACTION_LABELS[action] + (owner ? `, ${owner.name}` : ""),
        },
        picture,
        el("span", { class: "pad-label" }, ACTION_LABELS[action]),
        el("kbd", { "aria-hidden": true }, keyLabel(keys[action])),
      );
    this.flip = button("flip", cardBack(deck));
    this.slap = button("slap", handPicture());
    this.flip.append(this.#chances);
    this.slap.append(this.#note);
    if (target) this.slap.prepend(pictureRow(target, deck));
    const buttons = prefs.swapButtons ? [this.slap, this.flip] : [this.flip, this.slap];
    this.element = el("div", { class: "pad" }, buttons);
    if (!owner) return;
    const { name, animal } = owner;
    this.element.prepend(
      el("div", { class: "pad-owner" }, avatar(animal), this.#count, el("bdi", {}, name)),
    );
    this.element.style.setProperty("--colour", colourOf(animal));
  }

  /**
   * @param {Play} play
   * @param {number} seat
   */
  draw(play, seat) {
    const running = !play.paused && !play.countdown;
    const myTurn = running && play.turn === seat && !play.verdict;
    const barred = [...(play.out ?? []), ...(play.locked ?? [])].includes(seat);
    setText(this.#count, String(play.counts[seat] ?? 0));
    this.flip.classList.toggle("ready", myTurn);
    if (!myTurn || play.showing !== this.#showing) this.flip.classList.remove("waiting");
    this.#showing = play.showing;
    this.slap.classList.toggle("barred", barred);
    fill(this.#chances, myTurn && play.chances ? chancePips(play.chances) : null);
  }

  /** @param {...import("../../core/dom.js").Child} parts */
  note(...parts) {
    clearTimeout(this.#timer);
    fill(this.#note, parts);
    this.#timer = setTimeout(() => fill(this.#note), NOTE_MS);
  }
}
