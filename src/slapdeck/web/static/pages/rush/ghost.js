// A friend's run, played again beside this one: their hand, their score, and who took each pile.

import { el, fill, setText } from "../../core/dom.js";
import { knownAs } from "../../core/people/animals.js";
import { inDigits, t } from "../../core/text.js";
import { avatar, colourOf } from "../../ui/cards/avatars.js";
import { raceInWords, raceOn } from "./piles.js";

/**
 * @import { DealtRush, RushScore, Scored } from "#protocol"
 * @import { RushBoard } from "../../ui/rush/rush-board.js"
 */

/** For a friend with the player's own animal. */
const OTHER_HAND = "#d9c4ff";

export class Ghost {
  #run;
  #face = el("span");
  #words = el("p", { role: "status" });
  #score = el("b");
  /** @type {{rush: DealtRush, board: RushBoard, colour: string} | undefined} */
  #game;
  /** @type {Scored[]} */
  #own = [];
  #caughtUp = true;
  #top = -1;
  /** The friend's slaps have landed up to this card. */
  #landed = -1;
  /** The latest pattern, until it is known who took it. @type {{card: number, closed: boolean} | undefined} */
  #race;
  /** @type {number[]} */
  #timers = [];

  element = el("div", { class: "ghost" }, this.#face, this.#words, this.#score);

  /** @param {RushScore} run */
  constructor(run) {
    this.#run = run;
  }

  /** @type {(rush: DealtRush, board: RushBoard, ownAnimal: string) => void} */
  begin(rush, board, ownAnimal) {
    const { animal } = this.#run;
    this.#game = { rush, board, colour: animal === ownAnimal ? OTHER_HAND : colourOf(animal) };
    this.#own = [];
    this.#caughtUp = true;
    this.#top = -1;
    this.#race = undefined;
    this.#landUpTo(-1);
    this.#say(knownAs(this.#run));
  }

  /** @param {number} card */
  flipping(card) {
    this.#top = card;
    if (this.#game?.rush.cards[card].pile.length !== 1) return;
    if (this.took(card - 1)) this.#game.board.stage.pile.flyTo(this.#score);
  }

  /** @param {number} card */
  took(card) {
    return this.#caughtUp && raceOn(card, this.#own, this.#run.slaps).taker === "them";
  }

  /** @type {(card: number, since: number) => void} */
  drawn(card, since) {
    if (!this.#game) return;
    const { rush } = this.#game;
    const slap = this.#run.slaps.find((each) => each.card === card);
    if (slap) this.#at(since + slap.ms, () => this.#land(slap));
    if (!rush.cards[card].patterns.length) return;
    const race = { card, closed: false };
    this.#race = race;
    this.#at(since + rush.window_ms, () => {
      race.closed = true;
      this.#judge();
    });
  }

  awaitAnswer() {
    this.#caughtUp = false;
  }

  /** @type {(score: RushScore, caughtUp: boolean) => void} */
  answered({ slaps }, caughtUp) {
    this.#own = slaps;
    this.#caughtUp = caughtUp;
    this.#judge();
  }

  halt() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    if (this.#race) this.#race.closed = true;
    this.#landUpTo(this.#top);
  }

  /** @param {Scored} slap */
  #land({ card, outcome }) {
    const won = card === this.#top && this.took(card);
    this.#game?.board.stage.pile.slam(this.#game.colour, { won });
    if (outcome === "wrong")
      this.#say(t("A wrong slap by {name}", { name: knownAs(this.#run) }), "me");
    this.#landUpTo(Math.max(card, this.#landed));
  }

  /** @param {number} card */
  #landUpTo(card) {
    this.#landed = card;
    const landed = this.#run.slaps.filter((slap) => slap.card <= card);
    setText(this.#score, inDigits(landed.reduce((sum, { points }) => sum + points, 0)));
    this.#judge();
  }

  #judge() {
    if (!this.#race || !this.#caughtUp) return;
    const { card, closed } = this.#race;
    const race = raceOn(card, this.#own, this.#run.slaps);
    const bothDown = race.mine !== undefined && (race.theirs === undefined || this.#landed >= card);
    if (!closed && !bothDown) return;
    this.#race = undefined;
    this.#say(raceInWords(race, knownAs(this.#run)), race.taker);
  }

  /** @type {(words: string, taker?: "me" | "them") => void} */
  #say(words, taker) {
    const mood = taker && (taker === "me" ? "sorry" : "pleased");
    fill(this.#face, avatar(this.#run.animal, { mood }));
    fill(this.#words, words);
    this.element.dataset.taker = taker ?? "";
  }

  /** @type {(moment: number, then: () => void) => void} */
  #at(moment, then) {
    this.#timers.push(setTimeout(then, moment - performance.now()));
  }
}
