import assert from "node:assert/strict";
import { test } from "node:test";

Object.assign(slapdeckText.messages, {
  Fox: ["Renard"],
  Owl: ["Hibou"],
  Cat: ["Chat"],
  "Guest {number}": ["Invité {number}"],
  "Big screen": ["Grand écran"],
});
const { inOurWords } = await import("../../src/slapdeck/web/static/core/table/wording.js");
const fox = () => ({ name: "Fox", animal: "fox" });
const result = () => ({ players: [fox()], left: [fox()] });

test("a party's patterns are worded", () => {
  Object.assign(slapdeckText.phrases, { label: ["Paire"], about: ["Deux pareilles."] });
  const double = { label: "Double", label_fact: { key: "label" }, about_fact: { key: "about" } };
  inOurWords({ type: "party", round: { patterns: [double] } });
  assert.deepEqual([double.label, double.about], ["Paire", "Deux pareilles."]);
});

test("every label in a table's news is worded, and no typed name is", () => {
  const table = {
    type: "table",
    rules: { title_fact: { key: "game.young" }, patterns: [], text: [] },
    seats: [fox(), { name: "Player One" }, { name: "Cat", animal: "bear" }],
    resting: [{ name: "Player 2", animal: "owl" }],
    waiting: [{ name: "Owl", animal: "owl" }],
    members: [
      { name: "Guest 5", waiting: ["Owl"] },
      { name: "Cat", waiting: [] },
      { name: "Big screen", screen: true, waiting: [] },
    ],
    outside: [{ name: "Guest 6" }],
    result: result(),
  };
  const played = { type: "played", last: result(), earlier: [result()] };
  const said = JSON.stringify([table, played].map(inOurWords));
  assert.deepEqual(said.match(/(Player|Guest|Big) \w+|Fox|Owl|Cat/g), ["Player One", "Cat", "Cat"]);
  assert.equal(table.resting[0].name, "Hibou");
  assert.deepEqual(table.members[0], { name: "Invité 5", waiting: ["Hibou"] });
});
