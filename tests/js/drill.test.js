import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { addPerson, ownPlayer, playAs } from "../../src/slapdeck/web/static/core/people/players.js";
import { keepRun, keyOf, pastRuns } from "../../src/slapdeck/web/static/pages/drill/history.js";
import { accuracy, medianMs, Score } from "../../src/slapdeck/web/static/pages/drill/score.js";
import { openPage } from "./device.js";

const patterns = ["double", "sandwich", "tens"].map((name) => ({ name }));
const plan = { patterns, custom: {}, pace: "fast" };

/** A score with one right slap for each `[pattern, ms]`. */
function scoreOf(...slaps) {
  const score = new Score();
  for (const [pattern, ms] of slaps) score.right([pattern], ms);
  return score;
}

function store(list) {
  const runs = list.map((run) => run && { ...run, who: ownPlayer().id });
  localStorage.setItem("slapdeck.drills", JSON.stringify({ version: 1, runs }));
}

beforeEach(() => openPage());

test("the median is the middle time by size, or halfway between the middle two", () => {
  const medians = [[], [1000, 90, 400], [300, 1000, 401, 90]].map((times) => medianMs({ times }));
  assert.deepEqual(medians, [null, 400, 351]);
});

test("misses and wrong slaps both lower accuracy", () => {
  assert.equal(accuracy({ times: [1], missed: 1, wrong: 1 }), 33);
  assert.equal(accuracy({ times: [], missed: 0, wrong: 0 }), null);
});

test("a pile with two patterns counts for each, and once for the run", () => {
  const score = new Score();
  score.right(["double", "tens"], 400);
  score.missed(["double", "tens"]);
  for (const tally of [score.total, score.of("double"), score.of("tens")]) {
    assert.deepEqual(tally, { times: [400], missed: 1, wrong: 0 });
  }
});

test("a near miss counts against its pattern, and other wrong slaps are shared", () => {
  const score = scoreOf(["double", 400], ["sandwich", 400]);
  const accuracies = () => patterns.map(({ name }) => score.accuracyOf(name));
  score.wrong("double");
  assert.deepEqual(accuracies(), [50, 100, null]);
  score.wrong(undefined);
  assert.deepEqual(accuracies(), [40, 67, null]);
});

test("the weakest pattern is the least accurate that came up, then the slowest", () => {
  assert.equal(new Score().weakest(patterns), undefined);
  const score = scoreOf(["double", 400], ["sandwich", 900]);
  assert.equal(score.weakest(patterns).name, "sandwich");
  score.missed(["double"]);
  assert.equal(score.weakest(patterns).name, "double");
});

test("a run is kept with a mark for each pattern that came up", () => {
  const score = scoreOf(["double", 400]);
  score.missed(["tens"]);
  keepRun(plan, score);
  const [{ pace, total, marks }] = pastRuns();
  assert.deepEqual([pace, total], ["fast", { ms: 400, accuracy: 50 }]);
  assert.deepEqual(marks, [
    { pattern: "double", ms: 400, accuracy: 100 },
    { pattern: "tens", ms: null, accuracy: 0 },
  ]);
});

test("a run in which nobody slapped is not kept", () => {
  const score = new Score();
  score.missed(["double"]);
  assert.deepEqual([keepRun(plan, score), pastRuns()], [[], []]);
});

test("the oldest of 200 runs makes way for a new one", () => {
  store(Array.from({ length: 200 }, (_, when) => ({ when, marks: [] })));
  keepRun(plan, scoreOf(["double", 400]));
  const runs = pastRuns();
  assert.deepEqual([runs.length, runs[0].when, runs.at(-1).total.ms], [200, 1, 400]);
});

test("a run from before totals is read, and damaged ones are passed over", () => {
  const old = { when: 5, pace: "normal", marks: [{ pattern: "jack", ms: 500, accuracy: 80 }] };
  store([null, { marks: [{ pattern: "jack", ms: "soon", accuracy: 1 }] }, old]);
  assert.deepEqual(pastRuns(), [{ ...old, who: ownPlayer().id, total: undefined }]);
});

test("a run is shown even when storage is full", (context) => {
  context.mock.method(localStorage, "setItem", () => {
    throw new Error("full");
  });
  assert.equal(keepRun(plan, scoreOf(["double", 400])).length, 1);
});

test("a house pattern goes by its ranks as well as its name", () => {
  const keys = ["ours", "constructor"].map((name) => keyOf({ name }, { ours: "6 7" }));
  assert.deepEqual(keys, ["ours=6 7", "constructor"]);
});

test("each person has past runs of their own", () => {
  const first = ownPlayer();
  keepRun(plan, scoreOf(["double", 400]));
  playAs(addPerson("Ben"));
  const times = (runs) => runs.map(({ total }) => total.ms);
  assert.deepEqual(times(keepRun(plan, scoreOf(["double", 900]))), [900]);
  playAs(first);
  assert.deepEqual(times(pastRuns()), [400]);
});
