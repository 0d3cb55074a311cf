// Counting a run: each pattern's times, misses and wrong slaps.

import { median } from "../../ui/summary/figures.js";

/** @import { PatternCard } from "#protocol" */

/**
 * @typedef {object} Slaps
 * @property {number[]} times of the right slaps, in milliseconds
 * @property {number} missed
 * @property {number} wrong for a pattern, the slaps on its near misses
 */

/** @returns {Slaps} */
const blank = () => ({ times: [], missed: 0, wrong: 0 });

export class Score {
  /** @type {Map<string, Slaps>} */
  #byPattern = new Map();

  /** The whole run. A pile that shows two patterns counts once here. */
  total = blank();

  /** @param {string} pattern */
  of(pattern) {
    const slaps = this.#byPattern.get(pattern) ?? blank();
    this.#byPattern.set(pattern, slaps);
    return slaps;
  }

  /** @type {(patterns: string[], ms: number) => void} */
  right(patterns, ms) {
    for (const slaps of this.#all(patterns)) slaps.times.push(ms);
  }

  /** @param {string[]} patterns */
  missed(patterns) {
    for (const slaps of this.#all(patterns)) slaps.missed++;
  }

  /** @param {string | undefined} nearly the pattern that the card nearly made */
  wrong(nearly) {
    for (const slaps of this.#all(nearly ? [nearly] : [])) slaps.wrong++;
  }

  /** @param {string[]} patterns */
  #all(patterns) {
    return [this.total, ...patterns.map((pattern) => this.of(pattern))];
  }

  /**
   * A pattern's accuracy. A wrong slap that was no near miss is shared by all that came up.
   * @param {string} pattern
   */
  accuracyOf(pattern) {
    const slaps = this.of(pattern);
    if (accuracy(slaps) === null) return null;
    const cameUp = [...this.#byPattern.values()].filter((each) => accuracy(each) !== null);
    const strays = cameUp.reduce((left, { wrong }) => left - wrong, this.total.wrong);
    return accuracy({ ...slaps, wrong: slaps.wrong + strays / cameUp.length });
  }

  /**
   * The least accurate of the patterns that came up, and among equals the slowest.
   * @param {PatternCard[]} patterns
   * @returns {PatternCard | undefined}
   */
  weakest(patterns) {
    /** @type {(pattern: PatternCard) => number} */
    const percent = ({ name }) => this.accuracyOf(name) ?? 0;
    /** @type {(pattern: PatternCard) => number} */
    const ms = ({ name }) => medianMs(this.of(name)) ?? 0;
    return patterns
      .filter(({ name }) => accuracy(this.of(name)) !== null)
      .sort((one, other) => percent(one) - percent(other) || ms(other) - ms(one))[0];
  }
}

/** @param {Slaps} slaps */
export const medianMs = ({ times }) => median(times);

/**
 * Right slaps as a percentage of right slaps, misses and wrong slaps.
 * @param {Slaps} slaps
 */
export function accuracy({ times, missed, wrong }) {
  const all = times.length + missed + wrong;
  return all ? Math.round((100 * times.length) / all) : null;
}
