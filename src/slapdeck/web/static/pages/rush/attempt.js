// One person's go at a rush, from the countdown to the results.

import { el, fill } from "../../core/dom.js";
import { animalOf } from "../../core/people/animals.js";
import { ownPlayer } from "../../core/people/players.js";
import { note } from "../../core/people/progress.js";
import { t } from "../../core/text.js";
import { handsOff } from "../../ui/widgets/hands-off.js";
import { playSound } from "../../ui/widgets/sound.js";
import { show, views } from "../../ui/widgets/views.js";
import { beginFirstTry, signature, withScore } from "./first-try.js";
import { results } from "./results.js";
import { Scorekeeper } from "./scorekeeper.js";

/**
 * @import { DealtRush, RushScore } from "#protocol"
 * @import { Best, Entry } from "../../core/people/progress.js"
 * @import { Ghost } from "./ghost.js"
 * @import { Minute } from "./minute.js"
 */

export class Attempt {
  #rush;
  #minute;
  #ghost;
  #back;
  #keeper;
  #who = ownPlayer().id;
  /** Only a first try has one. @type {Entry | undefined} */
  #entry;
  /** @type {Best[]} */
  #bests = [];
  /** The card that is up, or -1 before the first. */
  #card = -1;
  /** How many slaps the board has had an answer to. */
  #told = 0;
  #over = false;

  /**
   * @param {DealtRush} rush
   * @param {{minute: Minute, ghost?: Ghost, back: () => void}} page `back` leads to its first view
   */
  constructor(rush, { minute, ghost, back }) {
    this.#rush = rush;
    this.#minute = minute;
    this.#ghost = ghost;
    this.#back = back;
    const sign = () => signature(this.#who, Boolean(this.#entry));
    this.#keeper = new Scorekeeper(rush.deal, sign, (score) => this.#scored(score));
  }

  start() {
    const animal = animalOf(ownPlayer());
    show(views.run);
    this.#ghost?.begin(this.#rush, this.#minute.board, animal);
    this.#minute.begin(this.#rush, animal, this);
  }

  /** @param {number} card */
  flipping(card) {
    if (card === 0) this.#entry = beginFirstTry(this.#rush, this.#who);
    this.#card = card;
    this.#ghost?.flipping(card);
  }

  /** @type {(card: number, since: number) => void} */
  drawn(card, since) {
    this.#ghost?.drawn(card, since);
  }

  /** @type {(card: number, ms: number) => void} */
  slapped(card, ms) {
    this.#keeper.slap(card, ms);
    this.#ghost?.awaitAnswer();
    if (this.#entry) this.#keep(this.#entry);
  }

  halted() {
    this.#ghost?.halt();
  }

  async ended() {
    this.#over = true;
    if (this.#card < 0) return this.#back();
    const trouble = el("p", { role: "alert" });
    const waiting = el("h1", { tabindex: -1 }, t("Adding up your score…"));
    fill(views.results, el("div", { class: "hero" }, waiting, trouble));
    show(views.results);
    const score = await this.#keeper.final((why) =>
      fill(trouble, why, " ", t("Your slaps are safe, and will be sent again.")),
    );
    playSound("win");
    this.#showResults(score);
    handsOff(views.results);
  }

  /** @param {RushScore} score */
  #showResults(score) {
    const renamed = async () => {
      // The name may have turned out to be that of somebody who was already known.
      this.#who = ownPlayer().id;
      this.#entry &&= { ...this.#entry, who: this.#who };
      this.#showResults(await this.#keeper.final(() => {}));
    };
    const isBest = this.#bests.includes("points");
    fill(views.results, results(this.#rush, score, { isBest, again: this.#back, renamed }));
    show(views.results);
  }

  /** @param {RushScore} score */
  #scored(score) {
    if (this.#entry) this.#keep(withScore(this.#entry, this.#rush, score));
    if (this.#over) return;
    this.#ghost?.answered(score, this.#keeper.caughtUp);
    const slap = score.slaps.slice(this.#told).pop();
    this.#told = score.slaps.length;
    if (!slap) return;
    // A call about a pile that is long gone would only mislead.
    const fresh = slap.card >= this.#card - 2;
    const { patterns } = this.#rush.cards[slap.card];
    const beaten = this.#ghost?.took(slap.card);
    this.#minute.board.answer({ ...score, slap: fresh ? slap : null, patterns }, beaten);
  }

  /** @param {Entry} entry */
  #keep(entry) {
    const { caughtUp, slaps } = this.#keeper;
    this.#entry = caughtUp ? entry : { ...entry, unscored: { deal: this.#rush.deal, slaps } };
    this.#bests = note(this.#entry);
  }
}
