// Asks the host what a run has scored. Each question holds every slap so far, so any reply makes up
// for all those that were slow or lost.

import { postJson, reasonOf } from "../../core/api.js";

/**
 * @import { RushScore } from "#protocol"
 * @typedef {{name: string, animal: string, first_try: boolean}} Signature whose run a link says it is
 */

const ASK_AGAIN_MS = 3000;

export class Scorekeeper {
  #deal;
  #onScore;
  /** How many slaps the newest reply was about. */
  #answered = 0;

  /** @type {{card: number, ms: number}[]} */
  slaps = [];

  /**
   * @param {string} deal
   * @param {() => Signature} sign
   * @param {(score: RushScore) => void} onScore never given an older score after a newer one
   */
  constructor(deal, sign, onScore) {
    this.#deal = deal;
    this.sign = sign;
    this.#onScore = onScore;
  }

  get caughtUp() {
    return this.#answered === this.slaps.length;
  }

  /** @type {(card: number, ms: number) => void} */
  slap(card, ms) {
    this.slaps.push({ card, ms });
    this.ask().catch(() => {});
  }

  async ask() {
    const count = this.slaps.length;
    const played = { deal: this.#deal, slaps: this.slaps, ...this.sign() };
    /** @type {RushScore} */
    const score = await postJson("/api/rush/score", played);
    if (count >= this.#answered) {
      this.#answered = count;
      this.#onScore(score);
    }
    return score;
  }

  /**
   * The whole run's score, however long it takes to come.
   * @param {(why: string) => void} onTrouble
   * @returns {Promise<RushScore>}
   */
  final(onTrouble) {
    return new Promise((resolve) => {
      const ask = () =>
        this.ask().then(
          (score) => {
            clearInterval(timer);
            resolve(score);
          },
          (error) => onTrouble(reasonOf(error)),
        );
      const timer = setInterval(ask, ASK_AGAIN_MS);
      ask();
    });
  }
}
