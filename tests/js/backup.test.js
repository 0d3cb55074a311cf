import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { saveAll } from "../../src/slapdeck/web/static/core/storage.js";
import { rememberGame, rememberTable } from "../../src/slapdeck/web/static/core/tables.js";
import { carryOut, keptHere } from "../../src/slapdeck/web/static/pages/backup/device.js";
import { readBackup, writeBackup } from "../../src/slapdeck/web/static/pages/backup/file.js";
import { KINDS, LEFT_OUT } from "../../src/slapdeck/web/static/pages/backup/kinds.js";
import { merge } from "../../src/slapdeck/web/static/pages/backup/merge.js";

const STATIC = new URL("../../src/slapdeck/web/static/", import.meta.url);
const source = (path) => readFileSync(new URL(path, STATIC), "utf8");
const PAGE = new URL("../../docs/programming/browser-data.md", import.meta.url);
const MANUAL = readFileSync(PAGE, "utf8");
const EXAMPLE = /```json\n(.*?)```/s.exec(MANUAL)[1];

const stored = (kinds) =>
  Object.fromEntries(Object.entries(kinds).map(([name, each]) => [name, { ...each, version: 1 }]));
const add = (device, backup, replace = false) => merge(stored(device), stored(backup), { replace });
const read = (content) => readBackup(new Blob([content]));
const fileOf = (kept) => JSON.stringify({ slapdeck_backup: 2, kept });
const cabin = (decks, name = "Cabin") => ({ name, base: "snap", decks });
const run = (when) => ({ who: "ana", when, marks: [] });
const taken = (lesson) => ({ who: "ana", lesson });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

beforeEach(() => localStorage.clear());

test("all that any page stores is in a backup and its manual, or left out on purpose", () => {
  const names = readdirSync(STATIC, { recursive: true })
    .filter((path) => path.endsWith(".js"))
    .flatMap((path) => [...source(path).matchAll(/\b(?:load|save)\(\s*"([^"]+)"/g)])
    .map(([, name]) => name);
  assert.deepEqual(new Set(names), new Set(Object.keys({ ...KINDS, ...LEFT_OUT })));
  for (const name of Object.keys(KINDS)) assert.ok(MANUAL.includes(`| \`${name}\` |`), name);
});

test("a backup fills a list no further than its own page would", () => {
  for (const [kind, path, limit] of [
    ["history", "core/history.js", "MOST_GAMES"],
    ["drills", "pages/drill/history.js", "MOST_RUNS"],
  ]) {
    assert.ok(source(path).includes(`${limit} = ${KINDS[kind].list.most};`), kind);
  }
});

test("the manual's example reads the same however an editor saves it", async () => {
  const clean = { kept: JSON.parse(EXAMPLE).kept, notes: [], games: [] };
  const forms = [`\ufeff${EXAMPLE}`, EXAMPLE.replaceAll("\n", "\r\n")];
  for (const form of [EXAMPLE, ...forms]) assert.deepEqual(await read(form), clean);
});

test("a file that is no sound backup is refused, with the cause", async () => {
  const deep = `{"slapdeck_backup":1,"kept":{"home":${"[".repeat(1e6)}${"]".repeat(1e6)}}}`;
  for (const [content, message] of [
    ["", "unreadable"],
    [Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 0x10, 0x4a]), "foreign"],
    ['base = "snap"', "foreign"],
    [Buffer.from(`\ufeff${EXAMPLE}`, "utf16le"), "damaged"],
    ["null", "foreign"],
    ['{"kept": {}}', "foreign"],
    ['{"format": 1, "hands": ["2C", "3C"]}', "record"],
    [EXAMPLE.slice(0, 120), "damaged"],
    [Buffer.from(EXAMPLE, "latin1"), "damaged"],
    [fileOf([]), "damaged"],
    [deep, "damaged"],
    ['{"slapdeck_backup": 3}', "newer"],
  ]) {
    await assert.rejects(read(content), { message });
  }
  await assert.rejects(readBackup({ size: 100 * 2 ** 20 + 1 }), { message: "too-large" });
});

test("newer and damaged parts are named and passed over, and the rest is read", async () => {
  const lessons = { finished: [taken("snap/1")], version: 1 };
  const later = { lessons, badges: { version: 1 }, rules: { version: 2 }, constructor: {} };
  assert.deepEqual(await read(fileOf(later)), {
    kept: { lessons },
    notes: ["newer-parts"],
    games: [],
  });

  const damaged = stored({
    lessons: { finished: [taken("snap/1"), 7] },
    rules: { kept: "none" },
    history: { games: [{ id: "../x" }, null] },
    people: { people: [{ id: "a", name: "A".repeat(20_000) }], playing: 7 },
    keys: { alone: [null] },
  });
  const sound = { rules: { kept: [] }, history: { games: [] }, people: { people: [] }, keys: {} };
  assert.deepEqual(await read(fileOf({ ...damaged, home: null })), {
    kept: stored({ lessons, ...sound }),
    notes: ["damaged-parts"],
    games: [],
  });
});

test("seat tokens go neither into a file nor out of one, but their games do", async () => {
  const tables = stored({ tables: { tables: [{ code: "A", token: "secret", games: ["g1"] }] } });
  rememberTable("A", "secret");
  rememberGame("A", "g1");
  saveAll({ browser: { secret: "secret" }, screens: { tokens: [["A", "secret"]] } });
  const file = writeBackup(keptHere(), new Date(2030, 0, 2));
  assert.equal(file.name, "slapdeck-backup-2030-01-02.json");
  assert.deepEqual(
    JSON.parse(await file.text()).kept,
    stored({ history: { games: [{ id: "g1" }] } }),
  );
  assert.deepEqual((await read(fileOf(tables))).kept, {});
});

test("lists only grow, rules of one name are both kept, and a second load adds nothing", () => {
  const ana = { id: "ana", name: "Ana", animal: "fox" };
  const ben = { id: "ben", name: "Ben" };
  const device = {
    rules: { kept: [cabin(1), cabin(1, "Both")] },
    people: { people: [ana] },
    drills: { runs: [run(2)] },
  };
  const backup = {
    rules: { kept: [cabin(2), cabin(1, "Both")] },
    people: { people: [{ ...ana, animal: "owl" }, ben] },
    drills: { runs: [run(1), run(2), run(3)] },
  };
  const { changes, added, clash } = add(device, backup);
  assert.deepEqual(changes.rules.kept, [cabin(1), cabin(1, "Both"), cabin(2, "Cabin 2")]);
  assert.deepEqual(changes.people.people, [ana, ben]);
  assert.deepEqual(changes.drills.runs, [run(1), run(2), run(3)]);
  assert.deepEqual([added, clash], [{ rules: 1, people: 1, drills: 2 }, false]);
  assert.deepEqual(add(changes, backup).changes, {});
});

test("a full list keeps all of its own, takes the newest that fit, and says so", () => {
  const runs = times(199, (when) => run(when));
  const { changes, crowded } = add(
    { drills: { runs } },
    { drills: { runs: [run(500), run(501)] } },
  );
  assert.deepEqual([changes.drills.runs, crowded], [[...runs, run(501)], true]);
  assert.equal(add(changes, changes).crowded, false);

  const games = times(1000, (index) => ({ id: `q${index}`, quick: true }));
  const offered = [{ id: "bots", quick: true }, { id: "friends" }];
  const merged = add({ history: { games } }, { history: { games: offered } });
  assert.deepEqual(merged.changes.history.games, [...games, { id: "friends" }]);
});

test("preferences fill gaps, and replace others only when asked to", () => {
  const device = { prefs: { voice: "", muted: false, sitAround: true } };
  const backup = { prefs: { voice: "Zoë", muted: true, sitAround: null, later: 1 } };
  const kept = { voice: "Zoë", muted: false, sitAround: true, later: 1, version: 1 };
  assert.equal(add(device, backup).clash, true);
  assert.deepEqual(add(device, backup).changes.prefs, kept);
  assert.deepEqual(add(device, backup, true).changes.prefs, { ...kept, muted: true });
});

test("storage that fills up half way is left as it was", (context) => {
  const before = stored({ lessons: { finished: [taken("snap/1")] } });
  saveAll(before);
  const { setItem } = localStorage;
  context.mock.method(Object.getPrototypeOf(localStorage), "setItem", (key, text) => {
    if (key === "slapdeck.rules") throw new Error("QuotaExceededError");
    setItem.call(localStorage, key, text);
  });
  const changes = stored({ lessons: { finished: [] }, home: {}, rules: { kept: [cabin(1)] } });
  assert.throws(() => carryOut({ changes, heirs: [] }), { message: "full" });
  assert.deepEqual(keptHere(), before);
});
