// This device's past runs, oldest first.

import { load, save } from "../common/storage.js";
import { accuracy, medianMs } from "./score.js";

/**
 * @import { PatternCard, Score } from "./score.js"
 * @typedef {{pattern: string, ms: number | null, accuracy: number}} Mark
 * @typedef {{when: number, pace: string, marks: Mark[]}} PastRun
 */

const MOST_RUNS = 200;

/**
 * Two tables may give one name to different custom patterns, so those go by their ranks too.
 * @param {PatternCard} pattern
 * @param {Record<string, string>} custom
 */
export function keyOf({ name }, custom) {
  return Object.hasOwn(custom, name) ? `${name}=${custom[name]}` : name;
}

/** @param {any} mark */
const isMark = (mark) =>
  typeof mark?.pattern === "string" &&
  Number.isFinite(mark.accuracy) &&
  (mark.ms === null || Number.isFinite(mark.ms));

/** @returns {PastRun[]} */
function pastRuns() {
  const { runs } = load("drills", { runs: /** @type {any[]} */ ([]) });
  return runs.filter((run) => Array.isArray(run?.marks) && run.marks.every(isMark));
}

/**
 * Keep a run, unless nobody was playing.
 * @param {import("./setup.js").Plan} plan
 * @param {Score} score
 * @returns {PastRun[]} every run, this one included even if storage is blocked
 */
export function keepRun({ patterns, custom, pace }, score) {
  if (!score.total.times.length && !score.total.wrong) return pastRuns();
  const marks = patterns
    .map((pattern) => {
      const tally = score.of(pattern.name);
      return { pattern: keyOf(pattern, custom), ms: medianMs(tally), accuracy: accuracy(tally) };
    })
    .filter(isMark);
  const run = /** @type {PastRun} */ ({ when: Date.now(), pace, marks });
  const runs = [...pastRuns(), run].slice(-MOST_RUNS);
  save("drills", { runs });
  return runs;
}
