import assert from "node:assert/strict";
import { test } from "node:test";
import { inOurWords } from "../../src/slapdeck/web/static/core/table/wording.js";

Object.assign(slapdeckText.messages, {
  "Player {number}": ["Joueur {number}"],
  "Guest {number}": ["Invité {number}"],
  "Big screen": ["Grand écran"],
});
const result = () => ({ players: [{ name: "Player 1" }], left: [{ name: "Player 2" }] });

test("every label in a table's news is worded, and no typed name is", () => {
  const table = {
    type: "table",
    rules: { title_fact: { key: "game.young" }, patterns: [], text: [] },
    seats: [{ name: "Player 1" }, { name: "Player One" }],
    resting: [{ name: "Player 2" }],
    waiting: [{ name: "Player 3" }],
    members: [
      { name: "Guest 5", waiting: ["Player 3"] },
      { name: "Big screen", screen: true, waiting: [] },
    ],
    outside: [{ name: "Guest 6" }],
    result: result(),
  };
  const played = { type: "played", last: result(), earlier: [result()] };
  const said = JSON.stringify([table, played].map(inOurWords));
  assert.deepEqual(said.match(/(Player|Guest|Big) \w+/g), ["Player One"]);
  assert.deepEqual(table.members[0], { name: "Invité 5", waiting: ["Joueur 3"] });
});
