// One animal and one colour for each player, so that a child who cannot read knows who is who.

import { drawing } from "../../core/dom.js";
import { INK } from "./card-art.js";
import { RIVAL_FACES } from "./rival-faces.js";

/** @type {(y: number, apart?: number) => string} */
const eyes = (y, apart = 9) =>
  `<path d="M${32 - apart} ${y}v2M${32 + apart} ${y}v2" stroke-width="5"/>`;

/** @type {{name: import("#protocol").SetAnimal["animal"], colour: string, face: string}[]} */
const DRAWINGS = [
  {
    name: "fox",
    colour: "#ff9140",
    face: `<path d="M8 30 8 5 25 17H39L56 5 56 30 61 38 32 60 3 38Z"/>
      <path d="M3 38Q24 36 32 52 40 36 61 38L32 60Z" fill="#fff"/>${eyes(31, 10)}
      <circle cx="32" cy="54" r="3" fill="${INK}"/>`,
  },
  {
    name: "frog",
    colour: "#7ed957",
    face: `<ellipse cx="32" cy="39" rx="29" ry="20"/><circle cx="18" cy="18" r="10" fill="#fff"/>
      <circle cx="46" cy="18" r="10" fill="#fff"/>${eyes(17, 14)}<path d="M16 40Q32 58 48 40Z" fill="#d62f27"/>`,
  },
  {
    name: "pig",
    colour: "#ffa3c7",
    face: `<path d="M8 26 6 6 26 13M56 26 58 6 38 13"/><ellipse cx="32" cy="35" rx="27" ry="25"/>${eyes(27, 12)}
      <ellipse cx="32" cy="43" rx="12" ry="9" fill="#f56fa5"/><path d="M28 42v3M36 42v3" stroke-width="3"/>`,
  },
  {
    name: "elephant",
    colour: "#7cc8ff",
    face: `<ellipse cx="13" cy="27" rx="11" ry="17"/><ellipse cx="51" cy="27" rx="11" ry="17"/>
      <path d="M26 43C6 36 13 8 32 8S58 36 38 43Q37 53 46 51V60Q25 64 26 43Z"/>${eyes(26, 8)}`,
  },
  {
    name: "chick",
    colour: "#ffdd45",
    face: `<path d="M27 14 22 4 31 8 37 2 38 14"/><circle cx="32" cy="36" r="25"/>${eyes(30, 11)}
      <path d="M23 40 32 35 41 40 32 50Z" fill="#ff7a29"/>`,
  },
  {
    name: "rabbit",
    colour: "#c9a5ff",
    face: `<ellipse cx="21" cy="17" rx="7" ry="15"/><ellipse cx="43" cy="17" rx="7" ry="15"/>
      <ellipse cx="32" cy="42" rx="23" ry="19"/>${eyes(37, 10)}<path d="M28 48H36V55H28Z" fill="#fff"/>
      <path d="M23 46Q28 51 32 44 36 51 41 46"/>`,
  },
  {
    name: "panda",
    colour: "#f4f1ea",
    face: `<g fill="#4a4055"><circle cx="13" cy="15" r="9"/><circle cx="51" cy="15" r="9"/></g>
      <ellipse cx="32" cy="36" rx="27" ry="24"/><g fill="${INK}"><ellipse cx="21" cy="33" rx="6" ry="7"/>
      <ellipse cx="43" cy="33" rx="6" ry="7"/><path d="M29 43H35L32 46Z"/></g>
      <g stroke="#fff">${eyes(31, 10)}</g><path d="M26 51Q32 55 38 51"/>`,
  },
  {
    name: "crab",
    colour: "#ff7468",
    face: `<path d="M12 36C-3 24 2 8 9 6L11 17 18 9Q23 22 12 27M52 36C67 24 62 8 55 6L53 17 46 9Q41 22 52 27"/>
      <ellipse cx="32" cy="44" rx="26" ry="16"/><circle cx="24" cy="30" r="7" fill="#fff"/>
      <circle cx="40" cy="30" r="7" fill="#fff"/>${eyes(29, 8)}<path d="M23 46Q32 54 41 46"/>`,
  },
  {
    name: "cat",
    colour: "#aab4c4",
    face: `<path d="M9 28 9 5 25 15Q32 13 39 15L55 5 55 28C64 48 48 59 32 59S0 48 9 28Z"/>
      <path d="M14 14V22L20 18ZM50 14V22L44 18Z" fill="#ffa3c7" stroke="none"/>
      <path d="M27 16v6M32 15v9M37 16v6M2 39 15 42M3 50 15 46M62 39 49 42M61 50 49 46"/>${eyes(32, 11)}
      <path d="M28 40H36L32 45Z" fill="#f56fa5"/><path d="M23 48Q28 53 32 45 36 53 41 48" fill="none"/>`,
  },
  {
    name: "owl",
    colour: "#ee82ee",
    face: `<path d="M6 4 21 11Q32 8 43 11L58 4 56 22C63 46 50 61 32 61S1 46 8 22Z"/>
      <circle cx="21" cy="29" r="11" fill="#fff"/><circle cx="43" cy="29" r="11" fill="#fff"/>
      <g fill="${INK}"><circle cx="22" cy="29" r="4"/><circle cx="42" cy="29" r="4"/></g>
      <path d="M27 39 32 35 37 39 32 47Z" fill="#ffc933"/><path d="M17 48q3 5 7 0M28 52q4 5 8 0M40 48q4 5 7 0"/>`,
  },
  {
    name: "bear",
    colour: "#c4966a",
    face: `<circle cx="13" cy="14" r="9"/><circle cx="51" cy="14" r="9"/>
      <g fill="#ffe6c4" stroke="none"><circle cx="13" cy="14" r="4.5"/><circle cx="51" cy="14" r="4.5"/></g>
      <ellipse cx="32" cy="36" rx="27" ry="24"/>${eyes(28, 11)}<ellipse cx="32" cy="45" rx="13" ry="11" fill="#ffe6c4"/>
      <ellipse cx="32" cy="41" rx="4" ry="2.5" fill="${INK}"/><path d="M32 43v4M26 48Q29 52 32 47 35 52 38 48" fill="none"/>`,
  },
  {
    name: "whale",
    colour: "#3fe0cb",
    face: `<path d="M24 21Q22 12 13 12 15 2 24 11 33 2 35 12 26 12 24 21Z" fill="#fff"/>
      <path d="M2 42C2 16 40 15 45 38Q52 39 51 29 43 26 43 17 51 17 53 22 56 17 62 17 63 26 58 29C60 50 46 59 26 59 10 59 2 53 2 42Z"/>
      <path d="M3 47Q22 53 44 55 36 59 26 59 8 59 3 47Z" fill="#fff"/>
      <path d="M14 34v2M31 34v2" stroke-width="5"/><path d="M17 42Q22 47 28 42"/>`,
  },
];

const BOT_BADGE = `<path d="M53 47V42"/><rect x="43" y="47" width="20" height="16" rx="4" fill="#cfd8e3"/>
  <path d="M49 53v3M57 53v3" stroke-width="3"/>`;

export const ANIMALS = DRAWINGS.map(({ name }) => name);

const FACES = new Map([...DRAWINGS, ...RIVAL_FACES].map((each) => [each.name, each]));

/** @param {string} animal one that players choose from, or a rival's */
export const hasFace = (animal) => FACES.has(animal);

/** @param {string} animal */
const drawingOf = (animal) => FACES.get(animal) ?? DRAWINGS[0];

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
 * A player's animal, sized by the CSS variable --avatar. A bot wears a robot badge, unless its
 * face is a rival's.
 * @param {string} animal
 * @param {{bot?: boolean, mood?: "pleased" | "sorry" | "triumphant"}} [options]
 */
export function avatar(animal, { bot = false } = {}) {
  const { colour, face } = drawingOf(animal);
  return drawing(
    "avatar",
    "0 0 64 64",
    `<g fill="${colour}" stroke="${INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
      ${face}${bot && ANIMALS.some((each) => each === animal) ? BOT_BADGE : ""}</g>`,
  );
}
