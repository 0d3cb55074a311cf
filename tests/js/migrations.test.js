// The samples were written by the modules of 1.1.0. Mia and Ben are remembered, Cy was forgotten,
// and a duel won with no name is stranded under "player 1".

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  device as d,
  loadBackup,
  openPage,
  resultOf,
  seatOf,
  standingOf,
  tableOf,
  US,
} from "./device.js";

const sample = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const STORED = JSON.parse(sample("samples/storage-1.1.0.json"));
const BACKUP = new Blob([sample("samples/backup-1.1.0.json")]);
const FIRST = JSON.parse(sample("../browser/samples/first-release-storage.json"));

const EVERYBODY = [
  ["Mia", "owl", { sloth: 3 }, [500], true],
  ["Ben", "fox", {}, [700], true],
  ["", undefined, { puppy: 2 }, [], true],
];

function everybody() {
  const own = d.ownPlayer();
  const rows = d
    .rememberedPlayers()
    .map((person) => [
      d.playAs(person).name,
      person.animal,
      d.totalOf(d.entriesOf(person.id)).stars,
      d.pastRuns().map(({ total }) => total.ms),
      d.isFinished("ratscrew", "double"),
    ]);
  d.playAs(own);
  return rows;
}

test("what 1.1.0 stored opens whole, and is migrated once", () => {
  openPage(STORED);
  assert.equal(d.ownPlayer().name, "Mia");
  assert.deepEqual(everybody(), EVERYBODY);
  assert.deepEqual(
    d.lastGroup().map(({ name }) => name),
    ["Mia", "Ben"],
  );
  assert.equal(localStorage["slapdeck.players"], undefined);
  const migrated = { ...localStorage };
  d.openStorage();
  assert.deepEqual({ ...localStorage }, migrated);
});

test("what 1.0.0 stored opens whole", () => {
  openPage(FIRST);
  assert.equal(d.ownPlayer().name, "Zoë");
  assert.deepEqual(d.keptHere().history.games, [{ id: "4af422dbef2ed89b9f37ca9c" }]);
});

test("stranded stars go to a device's only person, or to whoever says that they are theirs", async () => {
  const alone = { "slapdeck.progress": STORED["slapdeck.progress"].replace('"ben"', '"mia"') };
  openPage({ ...alone, "slapdeck.prefs": STORED["slapdeck.prefs"] });
  assert.deepEqual(d.totalOf(d.entriesOf(d.ownPlayer().id)).stars, { sloth: 3, puppy: 2 });

  openPage(STORED);
  const ben = await d.whoIsMeant("Ben", d.rememberedPlayers()[2], [], async () => true);
  assert.deepEqual(d.totalOf(d.entriesOf(ben.id)).stars, { puppy: 2 });
  assert.equal(d.rememberedPlayers().length, 2);
});

test("a backup of 1.1.0 loads whole, and adds nobody to the device that made it", async () => {
  openPage();
  d.ownPlayer();
  assert.deepEqual(await loadBackup(BACKUP, () => ""), []);
  assert.deepEqual([d.ownPlayer().name, everybody()], ["Mia", EVERYBODY]);

  openPage(STORED);
  d.changePerson(d.ownPlayer().id, { name: "Amelia" });
  assert.deepEqual(await loadBackup(BACKUP, () => ""), []);
  assert.deepEqual(everybody(), [["Amelia", ...EVERYBODY[0].slice(1)], ...EVERYBODY.slice(1)]);
});

test("a game finished under 1.1.0 is not credited again, and its seat stays its player's", () => {
  openPage(STORED);
  const [mia, ben] = d.rememberedPlayers();
  const before = d.allEntries();
  d.playAs(ben);
  for (const [code, game, name] of [
    ["BCDFG", "game-mia", "Ben"],
    ["CDFGH", "game-cy", "Cy"],
  ]) {
    const seat = seatOf(1, "#1", name);
    const result = resultOf(game, standingOf(seat));
    d.adoptSeats(tableOf(code, [seat], { result }), US);
    d.noteResult(code, result);
  }
  assert.deepEqual(d.allEntries(), before);
  assert.equal(d.personAt({ code: "BCDFG" }, { person: "#1" }).id, mia.id);
});

test("with no room to migrate, everything shows and nothing is changed", (context) => {
  const { setItem } = localStorage;
  context.mock.method(Object.getPrototypeOf(localStorage), "setItem", (key, text) => {
    if (key === "slapdeck.people") throw new Error("QuotaExceededError");
    setItem.call(localStorage, key, text);
  });
  openPage(STORED);
  assert.deepEqual(everybody(), EVERYBODY);
  assert.deepEqual({ ...localStorage }, STORED);
});

test("what a later release stored is left untouched, even if it comes after the page", () => {
  const later = { "slapdeck.progress": '{"version":2,"log":"new"}' };
  for (const arrives of [() => openPage(later), () => Object.assign(localStorage, later)]) {
    openPage();
    arrives();
    d.note({ id: "g", who: "a", when: 1 });
    assert.equal(d.rememberTable("A", "token"), false);
    assert.deepEqual({ ...localStorage }, later);
  }
});
