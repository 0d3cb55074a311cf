import assert from "node:assert/strict";
import { test } from "node:test";
import { awardInWords } from "../../src/slapdeck/web/static/pages/party/awards.js";

test("an award says its figure, in the singular or the plural", () => {
  const text = (kind, figure) => awardInWords({ kind, figure }).text;
  assert.equal(text("tables_won", 1), "You came first at 1 table.");
  assert.equal(text("best_rush", 4321), "Nobody beat your score of 4,321 in a rush.");
  const counted =
    "quickest climber longest_run most_slaps no_wrong_slaps quick_slap run slaps rounds";
  for (const kind of counted.split(" ")) assert.match(text(kind, 7), /\b7 /);
});
