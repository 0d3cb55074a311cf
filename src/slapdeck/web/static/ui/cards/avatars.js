// One animal and one colour for each player, so that a child who cannot read knows who is who.

import { drawing } from "../../core/dom.js";
import { ANIMAL_FACES, faceOf } from "./animal-faces.js";
import { INK } from "./card-art.js";
import { RIVAL_FACES, shape } from "./rival-faces.js";

const TEAR = shape("M57 6C45 24 69 24 57 6Z", "#8fd3ff");
const CROWN = shape("M22 17 19 4 27 9 33 1 38 10 47 6 42 19Z", "#ffc933");
const BOT_BADGE = `<path d="M53 47V42"/><rect x="43" y="47" width="20" height="16" rx="4" fill="#cfd8e3"/>
  <path d="M49 53v3M57 53v3" stroke-width="3"/>`;

export const ANIMALS = ANIMAL_FACES.map(({ name }) => name);

const FACES = new Map([...ANIMAL_FACES, ...RIVAL_FACES].map((each) => [each.name, each]));

/** @param {string} animal one that players choose from, or a rival's */
export const hasFace = (animal) => FACES.has(animal);

/** @param {string} animal */
const drawingOf = (animal) => FACES.get(animal) ?? ANIMAL_FACES[0];

/**
 * The animal of a seat whose player has chosen none, as in a lesson.
 * @param {number} seat
 */
export const usualAnimal = (seat) => ANIMALS[seat % ANIMALS.length];

/**
 * An animal's colour: light, so it shows on felt and carries dark text.
 * @param {string} animal
 */
export const colourOf = (animal) => drawingOf(animal).colour;

/**
 * A player's animal, sized by the CSS variable --avatar. A rival keeps its own face in every mood,
 * and is the only bot without a robot badge.
 * @param {string} animal
 * @param {{bot?: boolean, mood?: import("./animal-faces.js").Mood}} [options]
 */
export function avatar(animal, { bot = false, mood } = {}) {
  const drawn = drawingOf(animal);
  let face = "face" in drawn ? drawn.face : faceOf(drawn, mood);
  if (mood === "sorry") face += TEAR;
  // The dragon has a crown of its own.
  if (mood === "triumphant" && animal !== "dragon")
    face = `<g transform="matrix(.9 0 0 .9 3.2 6.4)">${face}</g>${CROWN}`;
  return drawing(
    "avatar",
    "0 0 64 64",
    `<g fill="${drawn.colour}" color="${animal === "panda" ? "#fff" : INK}" stroke="${INK}" stroke-width="2"
      stroke-linecap="round" stroke-linejoin="round">${face}${bot && "head" in drawn ? BOT_BADGE : ""}</g>`,
  );
}
