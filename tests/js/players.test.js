import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  backupNow,
  device as d,
  loadBackup,
  openPage,
  resultOf,
  seatOf,
  standingOf,
  tableOf,
  US,
} from "./device.js";

const totals = ({ id }) => d.totalOf(d.entriesOf(id));
const type = (name, ...answers) =>
  d.whoIsMeant(name, d.ownPlayer(), [], async () => answers.shift());

function sit(person, code = "A") {
  return seatOf(1, d.tagFor(tableOf(code, []), US, person), person.name || "Fox");
}

function win(person, game) {
  d.noteResult(game, resultOf(game, standingOf(sit(person, game))));
}

beforeEach(() => openPage());

test("a new name keeps the stars and lessons, and somebody else has neither", async () => {
  const mia = await type("Mia");
  win(mia, "g");
  d.markFinished("snap", "1");
  assert.deepEqual(await type("Amelia", true), { ...mia, name: "Amelia" });
  assert.deepEqual([totals(d.ownPlayer()).stars, d.isFinished("snap", "1")], [{ sloth: 3 }, true]);
  d.playAs(await type("Zoe", false));
  assert.deepEqual([totals(d.ownPlayer()).stars, d.isFinished("snap", "1")], [{}, false]);
  assert.equal(await type("Cy", undefined), undefined);
  assert.deepEqual(
    d.rememberedPlayers().map(({ name }) => name),
    ["Amelia", "Zoe"],
  );
});

test("a game goes to whoever sat down, or to nobody if they are forgotten", async () => {
  const mia = await type("Mia");
  const result = resultOf("g", standingOf(sit(mia)));
  await type("Amelia", true);
  const sister = d.playAs(d.addPerson("Mia"));
  d.noteResult("A", result);
  assert.deepEqual([totals(mia).wins, totals(sister).wins], [1, undefined]);
  d.forgetPerson(mia.id);
  d.noteResult("A", result);
  assert.deepEqual(d.allEntries(), []);
});

test("a tag says nothing of who somebody is, and is the same only at the same table", () => {
  const mia = d.ownPlayer();
  const [first, again, elsewhere] = ["A", "A", "B"].map((code) => sit(mia, code).person);
  assert.equal(first, again);
  assert.equal(new Set([first, elsewhere, mia.id]).size, 3);
});

test("being put out is a loss at once, and the same one when the game ends", () => {
  const seat = sit(d.ownPlayer());
  d.noteLoss("A", { game: "g", standing: standingOf(seat, { speed: 1400 }) });
  assert.deepEqual(d.recentSpeeds(d.allEntries()), [1400]);
  d.noteResult("A", resultOf("g", { person: "" }, standingOf(seat, { speed: 1300 })));
  assert.deepEqual(d.recentSpeeds(d.allEntries()), [1300]);
  assert.deepEqual(totals(d.ownPlayer()), { games: 1, wins: 0, stars: {} });
});

test("a guess hides no real fastest slap, and a game for little ones sets no time", () => {
  const figures = { fastest_ms: 90, best_ms: 380, median_ms: 500, streak: 2, speed: 520 };
  const seat = sit(d.ownPlayer());
  d.noteResult("A", resultOf("g", standingOf(seat, figures)));
  const easy = { best_ms: 200, median_ms: 300, streak: 9, speed: 1330, timed: false };
  d.noteResult("A", resultOf("h", standingOf(seat, easy)));
  const { games, fastest, usual, streak } = totals(d.ownPlayer());
  assert.deepEqual([games, fastest, usual, streak], [2, 380, 500, 2]);
  assert.deepEqual(d.recentSpeeds(d.allEntries()), [520]);
});

test("a seat that arrives with no note is given to somebody once, without its finished game", async () => {
  const mum = await type("Mum");
  const seats = [seatOf(1, "theirs", "Ben"), seatOf(2, "#2", "Mum")];
  const result = resultOf("over", standingOf(seats[0]));
  const table = tableOf("A", seats, { result });
  const [ben, second] = d.peopleHere(table, { member: US });
  assert.deepEqual([ben.name, second.id], ["Ben", mum.id]);
  d.noteResult("A", result);
  d.changePerson(ben.id, { name: "Benny" });
  d.addPerson("Ben");
  d.adoptSeats(table, US);
  d.noteResult("A", resultOf("next", standingOf(seats[0])));
  assert.deepEqual(
    d.allEntries().map(({ id, who }) => [id, who]),
    [["next 1", ben.id]],
  );
});

test("a table's label or nickname never becomes a name", () => {
  const own = d.ownPlayer();
  d.adoptSeats(tableOf("A", [{ ...seatOf(1, "#1", "Fox"), animal: "fox" }]), US);
  d.adoptSeats(tableOf("B", [seatOf(1, "#1", "Turbo")], { options: { nicknames: true } }), US);
  assert.deepEqual(d.household().people, [own]);
});

for (const [inFile, onDevice] of [
  ["", "Mia"],
  ["Mia", ""],
  ["", ""],
  ["Mia", "mia"],
]) {
  for (const same of [true, false]) {
    test(`a backup of "${inFile}" on the device of "${onDevice}" asks, and hides nothing (${same})`, async () => {
      win(await type(inFile), "there");
      const file = backupNow();
      openPage();
      win(await type(onDevice), "here");
      const asked = await loadBackup(file, ({ choices }) => (same ? choices[0].id : ""));
      assert.equal(asked.length, 1);
      const wins = () => d.rememberedPlayers().map((person) => totals(person).wins);
      assert.deepEqual(wins(), same ? [2] : [1, 1]);
      assert.equal(totals(d.ownPlayer()).wins, same ? 2 : 1);
      assert.deepEqual(await loadBackup(file, () => ""), []);
      assert.deepEqual(wins(), same ? [2] : [1, 1]);
    });
  }
}
