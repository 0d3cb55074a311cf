// The table as everybody sees it, in a game, a lesson or a replay: seats, turn, pile and call.

import { el, fill, measure } from "../../core/dom.js";
import { rich, t, tn } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { cardRow } from "../cards/cards.js";
import { Pile } from "../cards/pile.js";
import { handPicture, pictureRow } from "../presses/pad.js";
import { Call } from "./call.js";
import { chancePips, Seats } from "./seats.js";

/** @import { Play } from "#protocol" */
/** @import { Seated, TagsOf } from "./seats.js" */

const MOST_LABELLED_PATTERNS = 4;

export class Board {
  #turn = el("p", { class: "turn" });
  #facts = el("p", { class: "pile-facts" });
  #patterns = el("ul", { class: "patterns", "aria-label": t("What to slap") });
  /** @type {Seated[]} */
  #players = [];
  /** @type {number | undefined} */
  #you;
  #young = false;

  pile = new Pile();
  call = new Call();
  seats = new Seats();
  centre = el("div", { class: "centre" }, this.pile.element);

  /**
   * A page's own parts take the grid areas `bar`, `centre` or `pads`.
   * @param {{above?: Element, below?: Element[]}} parts
   */
  constructor({ above, below }) {
    const status = el("div", { class: "status" }, this.#turn, this.#facts);
    const middle = [this.seats.element, status, this.centre, this.call.element, this.#patterns];
    const board = el("div", { class: "board" }, above, middle, below);
    /** Put this in a box that has a width and a height. */
    this.element = el("div", { class: "board-frame" }, board);
    measure(this.element, "board", (width, height) => this.#nameShape(width, height));
  }

  /** @type {(width: number, height: number) => void} */
  #nameShape(width, height) {
    const style = getComputedStyle(this.element);
    const em = Number.parseFloat(style.fontSize);
    const usual = !style.getPropertyValue("--own-layout");
    const wide = width / height >= 5 / 4;
    const shapes = {
      wide,
      tall: !wide,
      low: wide && height <= 30 * em,
      narrow: width <= 30 * em,
      tiny: !wide && width <= 20 * em,
      small: width <= 36 * em,
    };
    for (const [shape, fits] of Object.entries(shapes)) {
      this.element.classList.toggle(`board-${shape}`, usual && fits);
    }
  }

  /**
   * @param {Seated[]} players
   * @param {{you?: number, young?: boolean}} [looking] the viewer's seat, and if they need pictures
   */
  seat(players, { you, young = false } = {}) {
    this.#players = players;
    this.#you = you;
    this.#young = young;
    this.seats.arrange(players);
  }

  /** @param {{label: string, about?: string, example: string[]}[]} patterns to keep in view */
  remind(patterns) {
    this.#patterns.classList.toggle("many", patterns.length > MOST_LABELLED_PATTERNS);
    fill(
      this.#patterns,
      patterns.map(({ label, about, example }) =>
        el(
          "li",
          { title: about && t("{label}: {about}", { label, about }) },
          (this.#young ? pictureRow : cardRow)(example, this.pile.deck),
          el("b", {}, label),
          this.#young && handPicture(),
        ),
      ),
    );
  }

  /**
   * Send a pile that has just been taken on its way, before the empty table is drawn.
   * @param {Play} play
   */
  sendPile({ events }) {
    const taken = events?.find((event) => event.event === "pile_taken");
    if (taken) this.pile.flyTo(this.seats.stackOf(taken.seat));
    return Boolean(taken);
  }

  /**
   * All at once, where no race starts with the card.
   * @param {Play} play
   * @param {TagsOf} [tagsOf]
   */
  draw(play, tagsOf) {
    this.pile.light(false);
    this.pile.show(play.pile, play.size);
    this.drawFacts(play);
    this.drawPlayers(play, tagsOf);
  }

  /** @param {Pick<Play, "size" | "first_card" | "burned">} play */
  drawFacts({ size, first_card, burned }) {
    const { deck } = this.pile;
    fill(
      this.#facts,
      el(
        "span",
        { class: "under-pile" },
        // Translators: one short word, beside the cards that a fine has put under the pile.
        burned && el("span", {}, t("Burned"), cardRow(burned.slice(-2), deck)),
        // Translators: one short word, beside the pile's bottom card.
        first_card && el("span", {}, t("Bottom"), cardRow([first_card], deck)),
      ),
      size > 0 && el("span", { class: "pile-size" }, tn("{count} card", "{count} cards", size)),
    );
  }

  /**
   * @param {Play} play
   * @param {TagsOf} [tagsOf]
   */
  drawPlayers(play, tagsOf) {
    this.seats.draw(play, tagsOf);
    const { turn, owed, chances = 0, verdict } = play;
    const seat = turn ?? owed;
    const player = seat === undefined || verdict ? undefined : this.#players[seat];
    const yours = seat === this.#you;
    this.#turn.classList.toggle("yours", Boolean(player) && yours && turn !== undefined);
    if (!player) return fill(this.#turn);
    const name = el("bdi", {}, player.name);
    fill(
      this.#turn,
      this.#young && turn !== undefined && avatar(player.animal),
      rich(turnLine(play, yours), { name }),
      turn !== undefined && chances > 0 && chancePips(chances),
    );
  }
}

/** @type {(play: Play, yours: boolean) => string} */
function turnLine({ turn, chances }, yours) {
  if (turn === undefined) {
    // Translators: the pile is. This and the other lines about the turn have 22 letters or so.
    return yours ? t("Going to you") : t("Going to {name}");
  }
  if (!chances) return yours ? t("Your turn") : t("{name}’s turn");
  if (yours) return tn("You: {count} chance", "You: {count} chances", chances);
  return tn("{name}: {count} chance", "{name}: {count} chances", chances);
}
