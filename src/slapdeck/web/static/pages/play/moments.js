// Tension as a pile grows, and a stamp for a big pile, a streak or a slap back in.
// Neither looks at the cards, so neither can give a pattern away.

import { el } from "../../core/dom.js";
import { t, tn } from "../../core/text.js";
import { readNews } from "../../ui/table/reader.js";
import { icon } from "../../ui/widgets/icons.js";

/** @import { Play } from "#protocol" */

const CALM_PILE = 3;
const FULL_TENSION = 18;
const BIG_PILE = 12;
const STREAK = 3;

export class Moments {
  #glow = el("div", { class: "tension" });
  #centre;
  #sound;
  /** @type {HTMLElement | undefined} */
  #stamp;
  #streak = { seat: -1, slaps: 0 };

  /** From 0 to 1. */
  tension = 0;

  /**
   * @param {import("../../ui/table/board.js").Board} board
   * @param {typeof import("../../ui/widgets/sound.js").playSound} sound
   */
  constructor(board, sound) {
    this.#centre = board.centre;
    this.#sound = sound;
    board.centre.prepend(this.#glow);
  }

  clear() {
    this.#streak = { seat: -1, slaps: 0 };
    this.#stamp?.remove();
  }

  /**
   * In the frame that draws a new card, which nothing may cover.
   * @param {Play} play
   */
  makeWay({ size, verdict, paused }) {
    if ((size && !verdict) || paused) this.#stamp?.remove();
  }

  /** @param {Play} play */
  follow({ size, chances = 0, verdict, paused, countdown }) {
    const live = !verdict && !paused && !countdown;
    const pile = Math.max(0, size - CALM_PILE) / (FULL_TENSION - CALM_PILE);
    this.tension = live ? Math.min(1, pile + (chances ? 0.6 / chances : 0)) : 0;
    this.#glow.style.opacity = String(this.tension);
    const lastChance = live && chances === 1;
    if (lastChance && !this.#glow.matches(".beating")) this.#sound("heartbeat");
    this.#glow.classList.toggle("beating", lastChance);
  }

  /** @type {(play: Play, winner: number) => void} */
  verdict({ size, counts }, winner) {
    const slaps = this.#streak.seat === winner ? this.#streak.slaps + 1 : 1;
    this.#streak = { seat: winner, slaps };
    if (!counts[winner]) {
      // Translators: a shout. A player with no cards has slapped their way back into the game.
      this.#show("back-in", "again", t("Back in!"), 1);
    } else if (slaps >= STREAK && (size < BIG_PILE || slaps === STREAK)) {
      const words = tn("{count} in a row!", "{count} in a row!", slaps);
      this.#show("streak", "flame", words, Math.min(1, (slaps - STREAK) / 4));
    } else {
      this.collected(size);
    }
  }

  /** @param {number} cards */
  collected(cards) {
    if (cards >= BIG_PILE) this.#show("big-pile", "cards", t("Big pile!"), 0);
  }

  /** @type {(kind: string, sign: import("../../ui/widgets/icons.js").IconName, words: string, level: number) => void} */
  #show(kind, sign, words, level) {
    this.#stamp?.remove();
    this.#stamp = el("p", { class: `moment ${kind}` }, icon(sign), " ", words);
    this.#centre.after(this.#stamp);
    this.#sound("moment", level);
    readNews(words);
  }
}
