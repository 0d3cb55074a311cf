import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

const from = (file) => import(`../../src/slapdeck/web/static/${file}.js`);
const { dailiesOf, entriesOf, MOST_ENTRIES, note, recentSpeeds, totalOf } =
  await from("core/people/progress");
const { nextRival, nextStep, rungsOf, timesOf } = await from("rules/ladder/rungs");
const { merge } = await from("pages/backup/merge");

const patterns = [{ name: "double" }, { name: "tens" }];
const LADDER = [..."abcdef"].map((id) => ({ id, patterns }));
let games = 0;
const game = (fields) => ({ id: `g${games++}`, who: "ana", when: games, games: 1, ...fields });
const beat = (rival, stars) => game({ wins: 1, rival, stars: { [rival]: stars } });
const next = (...entries) => nextRival(rungsOf(LADDER, entries), entries)?.id;

beforeEach(() => localStorage.clear());

test("a game counts once, and is a new best only after an earlier one", () => {
  const [first, second] = [game({ fastest: 400, streak: 3 }), game({ fastest: 380, streak: 2 })];
  assert.deepEqual(note(first), []);
  assert.deepEqual([note(second), note(second)], [["fastest"], ["fastest"]]);
  assert.deepEqual(totalOf(entriesOf("ana")), { games: 2, fastest: 380, streak: 3, stars: {} });
});

test("a full log is shortened, and keeps every win, star and best", () => {
  const log = Array.from({ length: MOST_ENTRIES }, () => game({ wins: 1 }));
  log[0] = { ...beat("a", 3), fastest: 201 };
  localStorage.setItem("slapdeck.progress", JSON.stringify({ version: 1, log }));
  note(game({ wins: 0 }));
  const entries = entriesOf("ana");
  assert.ok(entries.length < MOST_ENTRIES);
  const all = { games: MOST_ENTRIES + 1, wins: MOST_ENTRIES, fastest: 201, stars: { a: 3 } };
  assert.deepEqual(totalOf(entries), all);
});

test("damaged entries are passed over", () => {
  const log = [null, game({ times: 5 }), game({ wins: "1" }), game({ when: 1e99 }), game({})];
  localStorage.setItem("slapdeck.progress", JSON.stringify({ version: 1, log }));
  assert.deepEqual(entriesOf("ana"), [log[4]]);
});

test("drills set the bots only until there is a game", () => {
  const drill = { speed: 500.5 };
  assert.deepEqual(recentSpeeds([drill]), [501]);
  assert.deepEqual(recentSpeeds([game({ speed: 700 }), game({}), drill]), [700]);
});

test("each star opens a rung, and a player who skipped too far is led back", () => {
  assert.deepEqual([next(), next(beat("a", 1)), next(beat("a", 3))], ["a", "b", "d"]);
  const lost = game({ rival: "d" });
  assert.equal(next(beat("a", 3), lost, lost), "c");
  assert.equal(next(beat("a", 3), beat("d", 3), beat("f", 1)), "e");
  assert.equal(next(...LADDER.map(({ id }) => beat(id, 1))), undefined);
});

test("nobody skips the rival who introduces a pattern, or the hidden pile", () => {
  const sandwiches = [...patterns, { name: "sandwich" }];
  const ladder = [..."abcdefg"].map((id, index) => ({
    id,
    patterns: index < 2 ? patterns : sandwiches,
    hides_pile: index > 3,
  }));
  const open = (...entries) =>
    rungsOf(ladder, entries).flatMap((rung) => (rung.open ? rung.id : []));
  assert.deepEqual(open(beat("a", 3)), [..."abc"]);
  assert.equal(nextRival(rungsOf(ladder, [beat("a", 3)]), []).id, "c");
  assert.deepEqual(open(beat("a", 3), beat("c", 3)), [..."abcde"]);
  assert.deepEqual(open(beat("a", 3), beat("d", 1), beat("e", 2)), [..."abcdefg"]);
});

test("after two losses the step is a lesson on what is new, or a drill on what is slow", () => {
  const step = (entries, learnt = false) =>
    nextStep(rungsOf(LADDER, entries), entries, () => learnt);
  const lost = (...times) => game({ wins: 0, times });
  const doubles = lost(["double", 5, 500]);
  assert.equal(step([doubles]).rival.id, "a");
  assert.deepEqual(step([doubles, doubles]), { lesson: "advanced" });
  assert.deepEqual(step([doubles, doubles], true), { drill: "tens" });
  assert.deepEqual(step([doubles, lost(["tens", 5, 450])]), { drill: "double" });
  assert.equal(step([doubles, doubles, { times: [] }]).rival.id, "a");
});

test("the advice after two losses is about the rung on which they were lost", () => {
  const rungOf = (id, ...names) => ({ id, patterns: names.map((name) => ({ name })) });
  const ladder = [rungOf("a", "double"), rungOf("b", "double"), rungOf("c", "double", "sandwich")];
  const lost = game({ wins: 0, rival: "b", times: [["double", 5, 500]] });
  const entries = [beat("a", 2), lost, lost];
  assert.deepEqual(
    nextStep(rungsOf(ladder, entries), entries, () => true),
    { drill: "double" },
  );
});

test("a week's time weighs games and drills by their slaps", () => {
  const times = timesOf([game({ times: [["double", 1, 800]] }), { times: [["double", 3, 400]] }]);
  assert.deepEqual(times.get("double"), { slaps: 4, ms: 500 });
});

test("of two devices' first tries the earlier counts, and an old daily drill is no rival", () => {
  const day = "2027-01-05";
  const tried = (id, when, points) => ({ id, who: "ana", when, cards: "c1", daily: day, points });
  const old = { id: "drill 1", who: "ana", when: 1, day, score: 9000 };
  const kept = (...log) => ({ progress: { version: 1, log } });
  const [phone, tablet] = [kept(old, tried("late", 9, 4000)), kept(tried("early", 5, 2000))];
  for (const sides of [
    [phone, tablet],
    [tablet, phone],
  ]) {
    const { progress } = merge(...sides, { replace: false }).changes;
    localStorage.setItem("slapdeck.progress", JSON.stringify(progress));
    assert.equal(dailiesOf("ana").get(day).id, "early");
    assert.deepEqual(totalOf(entriesOf("ana")), { points: 2000, score: 9000, stars: {} });
  }
  assert.deepEqual(note({ ...tried("next", 20, 2001), cards: "c2" }), ["points"]);
});
