// The animals that players choose from: a head each, and eyes and mouths that they share.

import { INK } from "./card-art.js";
import { disc, line, oval, pair, shape } from "./rival-faces.js";

/**
 * @typedef {"pleased" | "sorry" | "triumphant"} Mood
 * @typedef {[eye: string, mouth: string, otherEye?: string]} Look each drawn around 0 0
 * @typedef {object} Animal
 * @property {import("#protocol").SetAnimal["animal"]} name
 * @property {string} colour
 * @property {string} head
 * @property {[eyesY: number, apart: number, mouthY: number, middle?: number]} at
 * @property {Look} rest
 * @property {string} [nose] over the mouth
 */

const [WHITE, PINK, ROSE, GOLD, CREAM] = ["#fff", "#ffa3c7", "#f56fa5", "#ffc933", "#ffe6c4"];

/** @type {(markup: string) => string} */
const flat = (markup) => `<g stroke="none">${markup}</g>`;
/** @type {(x?: number, y?: number) => string} */
const eye = (x = 0.8, y = 0) =>
  disc(0, 0, 6, WHITE) + flat(disc(x, y, 3.8, INK) + disc(x + 1, y - 1.3, 1.1, WHITE));

const SHUT = line("M-5 2Q0-6 5 2", 3, "currentColor");
const SLY = eye(1, 1) + shape("M-5-4Q4-10 6-1Z");
const SMILE = line("M-7 0Q0 6 7 0");
const LAUGH = shape("M-8-1Q0 1 8-1C7 11-7 11-8-1Z", INK) + flat(oval(0, 5, 4, 2.2, ROSE));
const WHISKERED = line("M-8 0Q-4 5 0-1 4 5 8 0");
const TONGUE = shape("M0 2V6C0 11 7 11 7 6V0", ROSE) + SMILE;

/** @type {Record<Mood, Look>} */
const LOOKS = {
  pleased: [SHUT + flat(oval(-4, 8, 4, 2.5, "#ff5c7a99")), LAUGH],
  sorry: [eye(0.5, 1.5) + line("M-7-7 3-10"), line("M-6 5Q0-1 6 5")],
  triumphant: [
    shape("M0-8 2.5-3 8-2 4 2 5 7 0 4.5-5 7-4 2-8-2-2.5-3Z", "#fff07a"),
    `<g transform="scale(1.25)">${LAUGH + flat(shape("M-6 0Q0 2 6 0L5 2.5H-5Z", WHITE))}</g>`,
  ],
};

/** @type {Animal[]} */
export const ANIMAL_FACES = [
  {
    name: "fox",
    colour: "#ff9140",
    head:
      pair(shape("M8 28Q3 12 8 3 20 6 26 16") + flat(shape("M11 21V9L20 16", "#7a3a2c"))) +
      shape("M2 40 8 32C8 8 56 8 56 32L62 40Q50 61 32 61T2 40Z") +
      shape("M2 40Q18 34 32 44 46 34 62 40 50 61 32 61T2 40Z", WHITE),
    at: [30, 11, 49],
    rest: [SLY, shape("M-7 1Q3 3 11-4 6 11-7 1Z", WHITE)],
    nose: oval(32, 43, 3.5, 2.3, INK),
  },
  {
    name: "frog",
    colour: "#7ed957",
    head:
      shape("M8 27C-1 3 29-1 30 18H34C35-1 65 3 56 27 72 48 52 59 32 59S-8 48 8 27Z") +
      flat(shape("M9 49Q32 56 55 49C46 61 18 61 9 49", "#d9f7a8")) +
      line("M29 30h0M35 30h0", 2.5),
    at: [18, 14, 39],
    rest: [
      eye(),
      shape("M5 6V11C5 18 15 18 15 11V2", ROSE) + line("M-20-2Q0 14 20-2"),
      eye(-1, -2),
    ],
  },
  {
    name: "pig",
    colour: "#ffa3c7",
    head: oval(32, 36, 28, 25) + pair(shape("M23 13Q12 1 3 8 2 18 9 24Z", ROSE)),
    at: [27, 12, 50],
    rest: [eye(0, -1), TONGUE],
    nose: oval(32, 39, 10, 7, ROSE) + line("M29 38v2M35 38v2", 3),
  },
  {
    name: "elephant",
    colour: "#7cc8ff",
    head:
      pair(shape("M20 14C-4-4-4 54 16 46") + flat(oval(9, 27, 4, 10, PINK))) +
      oval(32, 34, 21, 25) +
      line("M32 9V4M28 9 26 5"),
    at: [25, 9, 46, 33],
    rest: [eye(), line("M3 4Q9 3 11-3")],
    nose: shape("M26 34C26 45 20 48 15 42L9 47C18 60 36 50 36 35"),
  },
  {
    name: "chick",
    colour: "#ffdd45",
    head:
      pair(shape("M10 36 2 33Q1 46 11 48")) +
      shape("M26 13 21 4 30 8 35 2 38 12C68 20 60 61 32 61S-4 22 26 13Z") +
      shape("M9 47 15 53 20 51 25 58 32 55 39 58 44 51 49 53 55 47C50 68 14 68 9 47Z", WHITE),
    at: [28, 11, 45],
    rest: [eye(1.5, -1), shape("M-5-4Q0 9 5-4", "#ff7a29")],
    nose: shape("M24 40Q32 31 40 40L32 44Z", "#ff7a29"),
  },
  {
    name: "rabbit",
    colour: "#c9a5ff",
    head:
      shape("M17 28C4-6 32-8 29 26M35 26C34-4 58 0 61 18Q52 21 48 13L46 28") +
      flat(oval(21.5, 14, 3, 8, PINK)) +
      oval(32, 42, 25, 20),
    at: [36, 11, 50],
    rest: [eye(), shape("M-4 2V8H4V2L0 0ZM0 0V8", WHITE) + WHISKERED],
    nose: shape("M29 44H35L32 47Z", ROSE),
  },
  {
    name: "panda",
    colour: "#f4f1ea",
    head:
      pair(disc(13, 14, 9, "#4a4055")) +
      oval(32, 36, 28, 24) +
      pair(shape("M23 22C33 24 29 40 18 42 6 42 10 22 23 22Z", "#4a4055")),
    at: [31, 11, 49],
    rest: [eye(), line("M3 4 19-1") + shape("M15 0Q18-9 28-7 25 2 15 0Z", "#3fae6a") + SMILE],
    nose: oval(32, 43, 3.5, 2, INK),
  },
  {
    name: "crab",
    colour: "#ff7468",
    head:
      pair(
        line("M10 50 3 55M16 55 11 61M12 40 9 26", 3) +
          shape("M8 28C-2 22 1 8 7 5L9 16 15 7Q21 24 8 28Z"),
      ) +
      pair(disc(24, 28, 8)) +
      shape("M17 33C-8 46 14 60 32 60S72 46 47 33"),
    at: [28, 8, 45],
    rest: [
      eye() + line("M-5-8 5-5", 3),
      shape("M-11-2H11C9 10-9 10-11-2Z", WHITE) + line("M-4-2V6M4-2V6", 1),
    ],
  },
  {
    name: "cat",
    colour: "#aab4c4",
    head:
      shape("M8 28 8 4 25 14H39L56 4 56 28C65 48 48 60 32 60S-1 48 8 28Z") +
      pair(flat(shape("M12 11V22L20 16", PINK)) + line("M27 15v5M2 41 13 43M3 51 14 47M32 14v8")),
    at: [32, 11, 48],
    rest: [
      disc(0, 0, 6, "#d9f77a") + line("M0-1v3", 3.5) + shape("M-6-2C-4-8 4-8 6-2Z"),
      WHISKERED,
    ],
    nose: shape("M29 41H35L32 45Z", ROSE),
  },
  {
    name: "owl",
    colour: "#ee82ee",
    head:
      shape("M5 3 21 11Q32 8 43 11L59 3 56 22C63 46 50 61 32 61S1 46 8 22Z") +
      pair(disc(20.5, 29, 11.5, CREAM) + line("M6 42Q16 44 17 57")),
    at: [29, 11, 46],
    rest: [eye(2, -1), line("M-7 5q3 5 7 0 4 5 7 0"), eye(-2, 0) + shape("M-6-2C-4-8 4-8 6-2Z")],
    nose: shape("M27 38Q32 32 37 38L32 46Z", GOLD),
  },
  {
    name: "bear",
    colour: "#c4966a",
    head:
      pair(disc(13, 14, 9) + flat(disc(13, 14, 4.5, CREAM))) +
      oval(32, 36, 28, 25) +
      flat(oval(32, 47, 14, 12, CREAM)),
    at: [28, 11, 47],
    rest: [eye(), LAUGH, line("M-5-3 3 0-5 3", 3)],
    nose: oval(32, 40, 4.5, 3, INK),
  },
  {
    name: "whale",
    colour: "#3fe0cb",
    head:
      shape("M24 18Q22 10 13 10 15 0 24 8 33 0 35 10 26 10 24 18Z", "#dff4ff") +
      shape(
        "M2 42C2 10 44 10 47 38Q53 38 52 28 44 25 44 16 51 16 53 21 56 16 62 16 63 25 58 28C62 52 46 61 26 61 10 61 2 54 2 42Z",
      ) +
      shape("M4 50Q24 54 48 54 40 61 26 61 9 61 4 50Z", WHITE),
    at: [32, 10, 42, 24],
    rest: [eye(0, -1.5), LAUGH],
  },
];

/** @type {(animal: Animal, mood?: Mood) => string} */
export function faceOf({ head, at: [y, apart, mouthY, x = 32], rest, nose = "" }, mood) {
  const [left, mouth, right = left] = mood ? LOOKS[mood] : rest;
  return `${head}<g transform="translate(${x - apart} ${y})">${left}</g>
    <g transform="matrix(-1 0 0 1 ${x + apart} ${y})">${right}</g>
    <g transform="translate(${x} ${mouthY})">${mouth}</g>${nose}`;
}
