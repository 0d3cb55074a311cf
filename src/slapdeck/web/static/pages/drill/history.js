// Each person's past runs, oldest first.

import { ownPlayer } from "../../core/people/players.js";
import { note } from "../../core/people/progress.js";
import { load, save } from "../../core/storage.js";
import { accuracy, medianMs } from "./score.js";

/**
 * @import { PatternCard } from "#protocol"
 * @import { Score } from "./score.js"
 * @typedef {{ms: number | null, accuracy: number}} Figures
 * @typedef {Figures & {pattern: string}} Mark
 * @typedef {{who: string, when: number, pace: string, marks: Mark[], total?: Figures}} PastRun
 */

/** For each person. */
const MOST_RUNS = 200;

/**
 * Two tables may give one name to different custom patterns, so those go by their ranks too.
 * @param {PatternCard} pattern
 * @param {Record<string, string>} custom
 */
export function keyOf({ name }, custom) {
  return Object.hasOwn(custom, name) ? `${name}=${custom[name]}` : name;
}

/** @param {any} figures */
const areFigures = (figures) =>
  Number.isFinite(figures?.accuracy) && (figures.ms === null || Number.isFinite(figures.ms));

/** @param {any} mark */
const isMark = (mark) => typeof mark?.pattern === "string" && areFigures(mark);

const allRuns = () => load("drills", { runs: /** @type {any[]} */ ([]) }).runs;

/** @returns {PastRun[]} those of whoever is playing */
export function pastRuns() {
  const { id } = ownPlayer();
  return allRuns()
    .filter((run) => run?.who === id && Array.isArray(run.marks) && run.marks.every(isMark))
    .map((run) => ({ ...run, total: areFigures(run.total) ? run.total : undefined }));
}

/**
 * Keep a run, unless nobody was playing.
 * @param {import("./setup.js").Plan} plan
 * @param {Score} score
 * @returns {PastRun[]} all of theirs
 */
export function keepRun({ patterns, custom, pace }, score) {
  if (!score.total.times.length && !score.total.wrong) return pastRuns();
  const marks = patterns
    .map((pattern) => ({
      pattern: keyOf(pattern, custom),
      ms: medianMs(score.of(pattern.name)),
      accuracy: score.accuracyOf(pattern.name),
    }))
    .filter(isMark);
  const total = { ms: medianMs(score.total), accuracy: accuracy(score.total) };
  const run = { who: ownPlayer().id, when: Date.now(), pace, total, marks };
  const others = allRuns().filter((each) => each?.who && each.who !== run.who);
  save("drills", { runs: [...others, ...[...pastRuns(), run].slice(-MOST_RUNS)] });
  return pastRuns();
}

/**
 * Add a run to its player's progress, unless nobody was playing.
 * @param {import("./setup.js").Plan} plan
 * @param {Score} score
 */
export function noteRun({ patterns, custom }, score) {
  if (!score.total.times.length && !score.total.wrong) return;
  const times = patterns.flatMap(({ name }) => {
    const ms = Object.hasOwn(custom, name) ? null : medianMs(score.of(name));
    const row = /** @type {[string, number, number]} */ ([name, score.of(name).times.length, ms]);
    return ms === null ? [] : [row];
  });
  const when = Date.now();
  const speed = medianMs(score.total) ?? undefined;
  note({ id: `drill ${when}`, who: ownPlayer().id, when, speed, times });
}
