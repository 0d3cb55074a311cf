import assert from "node:assert/strict";
import { test } from "node:test";

document.documentElement.lang = "fr";
Object.assign(slapdeckText, {
  messages: {
    "{count} card": ["{count} carte", "{count} cartes"],
    "verb\x04Flip": ["Retourner"],
    "{a} beats {b}": ["{b} perd contre {a}"],
  },
  phrases: { won: ["{who} : {game}"], game: ["Bataille corse"] },
});
const { inSeconds, rich, say, t, tc, tn } = await import(
  "../../src/slapdeck/web/static/core/text.js"
);

test("the plural is the language's own", () => {
  const cards = [0, 1, 2, 1_000_000].map((count) => tn("{count} card", "{count} cards", count));
  assert.deepEqual(cards, ["0 carte", "1 carte", "2 cartes", "1000000 cartes"]);
});

test("a context picks the meaning, and a message with no translation stays English", () => {
  assert.deepEqual([tc("verb", "Flip"), t("Flip")], ["Retourner", "Flip"]);
});

test("a player's text is never read as a placeholder", () => {
  assert.equal(t("{a} beats {b}", { a: "$&", b: "{a}" }), "{a} perd contre $&");
});

test("a fact may hold facts and lists", () => {
  const args = { who: ["Ana", "Ben", "Cy"], game: { key: "game" } };
  assert.equal(say({ key: "won", args }), "Ana, Ben et Cy : Bataille corse");
});

test("elements go where the translation puts them", () => {
  assert.deepEqual(rich(t("{a} beats {b}"), { a: 1, b: 2 }), ["", 2, " perd contre ", 1, ""]);
});

test("seconds have two decimals, or three under a hundredth", () => {
  const seconds = [4, 10, 64, 100, 1000].map(inSeconds);
  assert.deepEqual(seconds, ["0,004", "0,01", "0,06", "0,10", "1,00"]);
});
