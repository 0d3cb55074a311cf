import assert from "node:assert/strict";
import { test } from "node:test";
import { GamepadReader } from "../../src/slapdeck/web/static/ui/presses/gamepad-reader.js";

const pad = (down = [], timestamp = 0, more = {}) => ({
  index: 0,
  connected: true,
  timestamp,
  axes: [0, 0],
  buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) })),
  ...more,
});

function awake(...pads) {
  const reader = new GamepadReader();
  reader.read(pads, 1000);
  return reader;
}

const pressed = (reader, ...pads) => reader.read(pads, 1004).flatMap(({ buttons }) => buttons);

test("the press that wakes a gamepad is none, and a held button is one", () => {
  const reader = new GamepadReader();
  const states = [[0], [0], [], [0], [0], [0, 2]];
  assert.deepEqual(
    states.map((down) => pressed(reader, pad(down))),
    [[], [], [], [0], [], [2]],
  );
});

test("a press read late keeps its own time, and the earlier of two comes first", () => {
  const reader = awake(pad(), pad([], 0, { index: 1 }));
  const readings = reader.read([pad([0], 1090), pad([0], 1030, { index: 1 })], 1200);
  assert.deepEqual(
    readings.map(({ index, moment }) => [index, moment]),
    [
      [1, 1030],
      [0, 1090],
    ],
  );
});

test("a stamp by another clock is not believed", () => {
  for (const stamp of [0, 17, 900, 1005, 1.7e12, undefined]) {
    const [{ moment }] = awake(pad()).read([{ ...pad([0]), timestamp: stamp }], 1004);
    assert.equal(moment, 1004, `${stamp}`);
  }
});

test("a stick is the cross, and trembling does not repeat it", () => {
  const reader = awake(pad());
  const moves = [0.5, 0.8, 0.6, 0.8, 0.1, 0.9].map((x) =>
    pressed(reader, pad([], 0, { axes: [x, 0] })),
  );
  assert.deepEqual(moves, [[], [15], [], [], [], [15]]);
});

test("a gamepad that drops is forgotten, and comes back asleep", () => {
  const reader = awake(pad());
  reader.read([null], 1004);
  assert.deepEqual(reader.connected, []);
  assert.deepEqual(pressed(reader, pad([0])), []);
});
