import assert from "node:assert/strict";
import { test } from "node:test";
import { ANIMALS, avatar, colourOf } from "../../src/slapdeck/web/static/ui/cards/avatars.js";
import { RIVAL_FACES } from "../../src/slapdeck/web/static/ui/cards/rival-faces.js";

test("the twelve animals have their own faces", () => {
  document.createElementNS = () => ({ setAttribute() {}, replaceChildren() {} });
  // The outer group holds only the colour.
  const faces = ANIMALS.map((name) => avatar(name).innerHTML.replace(/^<g [^>]*>/, ""));
  assert.equal(new Set(faces).size, 12);
});

test("no two animals are close in colour", () => {
  const colours = ANIMALS.map((name) => [...Buffer.from(colourOf(name).slice(1), "hex")]);
  for (const [index, one] of colours.entries()) {
    for (const other of colours.slice(0, index)) {
      const distance = Math.hypot(...one.map((level, channel) => level - other[channel]));
      assert.ok(distance > 40, ANIMALS[index]);
    }
  }
});

test("every animal looks different in each mood, and a rival keeps its face", () => {
  const moods = [undefined, "pleased", "sorry", "triumphant"];
  const faces = ANIMALS.flatMap((name) => moods.map((mood) => avatar(name, { mood }).innerHTML));
  assert.equal(new Set(faces).size, 48);
  for (const { name, face } of RIVAL_FACES) {
    for (const mood of moods) assert.ok(avatar(name, { mood }).innerHTML.includes(face), name);
  }
});
