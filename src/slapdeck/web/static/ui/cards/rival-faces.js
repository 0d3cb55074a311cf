// The ladder's rivals, easiest first. Each face shows its habit.

import { INK } from "./card-art.js";

/** @type {(shape: string) => string} */
export const pair = (shape) => `${shape}<g transform="matrix(-1 0 0 1 64 0)">${shape}</g>`;

/** @type {(x: number, y: number, radius: number, fill?: string) => string} */
export const disc = (x, y, radius, fill) => oval(x, y, radius, radius, fill);

/** @type {(x: number, y: number, rx: number, ry: number, fill?: string) => string} */
export const oval = (x, y, rx, ry, fill = "inherit") =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

/** @type {(path: string, fill?: string) => string} */
export const shape = (path, fill = "inherit") => `<path d="${path}" fill="${fill}"/>`;

/** @type {(path: string, width?: number, colour?: string) => string} */
export const line = (path, width = 2, colour = INK) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

const WHITE = "#fff";
const CREAM = "#ffe6c4";
const PINK = "#ffa3c7";
const ROSE = "#f56fa5";
const RED = "#d62f27";
const GOLD = "#ffc933";
const SKY = "#8fd3ff";

/** @type {{name: string, colour: string, face: string}[]} */
export const RIVAL_FACES = [
  {
    name: "sloth",
    colour: "#c9b79c",
    face: `<g transform="rotate(-12 30 38)">${shape("M22 14 20 7 28 12 31 6 35 13C66 17 64 61 30 61S-6 22 22 14Z")}
      ${shape("M30 25C58 14 60 56 30 56S2 14 30 25Z", CREAM)}
      ${shape("M19 29C28 27 28 39 20 41L7 46Q3 35 19 29M41 29C32 27 32 39 40 41L53 46Q57 35 41 29", "#7a5238")}
      ${disc(20, 35, 4.5, WHITE) + disc(40, 35, 4.5, WHITE) + line("M21 33h0M41 33h0", 4.5)}
      ${oval(30, 42, 3, 2, INK) + line("M22 48Q30 54 38 48")}</g>
      ${shape("M47 15C38 15 39 4 47 5 49 0 57 1 57 5 65 6 63 16 56 15Q52 19 47 15Z", WHITE)}`,
  },
  {
    name: "puppy",
    colour: "#ffdca0",
    face: `${oval(32, 32, 22, 23) + pair(shape("M22 11C10-3-2 8 2 24 4 34 13 32 15 22Z", "#c27a3e"))}
      <g stroke="none">${oval(41, 26, 9.5, 11, "#e0a060")}</g>
      ${pair(disc(23, 27, 6.5, WHITE) + line("M24 27v1", 6))}
      ${shape("M21 43Q32 63 43 43Z", INK) + shape("M26 47V55C26 65 39 65 39 55V47Z", ROSE)}
      ${shape("M18 41Q24 51 32 43 40 51 46 41") + oval(32, 38, 4.5, 3, INK) + line("M32 40v3M32.5 50v5")}`,
  },
  {
    name: "mole",
    colour: "#ab9fbd",
    face: `${shape("M7 57C4 22 14 4 32 4S60 22 57 57Q32 64 7 57Z")}
      ${pair(`<g stroke-width="4">${disc(18, 27, 12, "#dff4ff")}</g>${line("M15 26 21 28 15 30", 2.5)}`)}
      ${shape("M28 47V55H36V47", WHITE) + line("M23 46Q32 51 41 46M32 49v5") + oval(32, 40, 7, 5.5, ROSE)}
      ${pair(shape("M5 61Q-1 52 4 51L8 54Q6 45 11 46L14 52Q17 45 20 49 22 58 17 62Z", PINK))}`,
  },
  {
    name: "hamster",
    colour: "#ffbe6b",
    face: `${pair(disc(15, 11, 7, PINK))}${shape("M11 31C9 1 55 1 53 31 69 40 62 60 32 60S-5 40 11 31Z")}
      ${shape("M3 43Q14 33 32 41 50 33 61 43C62 66 2 66 3 43Z", WHITE)}
      ${shape("M14 17Q32 12 50 17L53 26Q32 21 11 26Z", RED) + line("M15 21Q32 16.5 49 21", 2, WHITE)}
      ${pair(line("M22 31v2", 5)) + shape("M28 47V55H36V47", WHITE) + line("M23 46Q28 51 32 44 36 51 41 46")}
      ${oval(32, 41, 4, 3, ROSE) + shape("M58 18C48 34 68 34 58 18Z", SKY)}`,
  },
  {
    name: "turtle",
    colour: "#b8dd8a",
    face: `${pair(oval(11, 53, 8, 7))}${shape("M4 44C2-8 62-8 60 44Z", "#3fae6a")}
      ${line("M18 10 24 17H40L46 10M24 17 18 28 6 26M40 17 46 28 58 26")}
      ${shape("M5 41H59Q65 45 59 49H5Q-1 45 5 41Z", GOLD) + oval(32, 43, 18, 17)}
      ${pair(shape("M19 38C19 47 29 47 29 38Z", WHITE) + line("M24 40h0", 5))}${line("M25 51Q32 56 39 51")}`,
  },
  {
    name: "raccoon",
    colour: "#bcc3c9",
    face: `${pair(shape("M10 26Q3 12 9 5 21 6 25 15", WHITE))}
      ${shape("M2 41C8 1 56 1 62 41Q46 60 32 60T2 41Z")}
      ${shape("M5 34Q16 19 32 29 48 19 59 34 48 47 32 37 16 47 5 34Z", "#3b3247")}
      ${shape("M14 30 28 32Q26 39 20 38T14 30M50 29 36 32Q38 39 44 38T50 29", WHITE) + line("M24 33.5h0M46 32.5h0", 5)}
      ${shape("M22 49Q36 52 47 43 40 61 22 49Z", WHITE) + oval(32, 42, 3.5, 2.5, INK)}
      <g transform="rotate(-15 11 53)">${shape("M3 45H19V61H3Z", WHITE) + line("M7 49h0M11 53h0M15 57h0", 3.5, RED)}</g>`,
  },
  {
    name: "peacock",
    colour: "#6fb1ff",
    face: `${[-96, 96, -64, 64, -32, 32, 0]
      .map(
        (
          turn,
        ) => `<g transform="rotate(${turn} 32 33)">${shape("M32 38C8-10 56-10 32 38Z", "#35c98d")}
        <g stroke="${GOLD}">${disc(32, 9.5, 3.3, "#1f4fd0")}</g></g>`,
      )
      .join("")}
      ${shape("M18 62Q24 54 21 47C2 14 62 14 43 47Q40 54 46 62Z")}
      ${pair(line("M22 34q4 5 8 0", 3))}
      ${shape("M27 43 32 39 37 43 32 50Z", GOLD) + pair(shape("M32 57 21 52V62Z", RED)) + pair(line("M23 29q3-3 6-1"))}`,
  },
  {
    name: "bull",
    colour: "#e8876a",
    face: `${pair(shape("M14 26Q6 23 2 30 8 37 15 33") + shape("M19 22C2 23 0 10 7 2Q8 13 22 13Z", WHITE))}
      ${shape("M14 44C6 0 58 0 50 44Z") + shape("M23 12Q32 4 41 12L37 19 32 15 27 19Z", "#7a3a2c")}
      ${pair(line("M23 30v1", 5) + line("M18 23 28 28", 3))}${oval(32, 45, 20, 11, CREAM) + pair(line("M23 42l2 2", 4))}
      ${line("M28 50a6 6 0 1 0 8 0", 6) + line("M28 50a6 6 0 1 0 8 0", 2.5, GOLD)}`,
  },
  {
    name: "mouse",
    colour: "#ddd5e8",
    face: `${pair(`${disc(15, 17, 13.5)}<g stroke="none">${disc(15, 17, 8.5, PINK)}</g>`)}
      ${shape("M32 61C-4 46 12 20 32 20S68 46 32 61Z")}
      ${pair(disc(24, 39, 5.5, WHITE) + line("M20 31q5 0 8-4M19 48 8 47M21 52 11 56"))}
      ${line("M22 40h0M38 40h0", 5) + oval(32, 48, 3, 2.3, ROSE) + line("M27 54q2-2 3 0t4 0 3 0")}`,
  },
  {
    name: "sheep",
    colour: "#fdf3dc",
    face: `${shape("M13 19C9 7 23 2 29 9 37 2 50 8 47 19 59 20 60 34 53 38 60 48 50 58 42 55 37 64 23 64 19 55 8 58 0 47 8 39-1 34 2 20 13 19Z")}
      ${shape("M18 25Q6 24 2 34 12 38 19 32M42 25Q54 24 58 34 48 38 41 32", PINK) + shape("M15 25C7 65 53 65 45 25", "#e3b9a8")}
      ${shape("M15 21C10 30 23 31 25 25 28 30 34 29 36 25 39 31 50 28 45 21")}
      ${line("M23 35v2M37 35v2", 5) + shape("M27 42H33L30 45Z", ROSE) + line("M30 45v4M25 51l10-3")}
      ${line("M49 8C50 1 62 4 58 10L55 14M54 21h0", 7.5) + line("M49 8C50 1 62 4 58 10L55 14M54 21h0", 3.5, GOLD)}`,
  },
  {
    name: "koala",
    colour: "#b4cfdc",
    face: `${pair(`${disc(13, 26, 12)}<g stroke="none">${disc(13, 27, 7, WHITE)}</g>`) + oval(32, 39, 24, 21)}
      ${shape("M17 22Q22-4 50 6L42 11 47 22Z", "#7b6cf0") + shape("M16 21Q32 14 48 21V26Q32 20 16 26Z", WHITE) + disc(52, 7, 4.5, GOLD)}
      ${pair(line("M14 37q4 5 9 0", 3)) + oval(32, 40, 5.5, 8, "#4a4055") + oval(32, 54, 3, 2.5, ROSE)}`,
  },
  {
    name: "monkey",
    colour: "#d99555",
    face: `${pair(disc(9, 34, 7.5, CREAM))}${shape("M25 12 21 4 30 8 35 2 37 9 44 6 41 13C66 24 58 61 32 61S-3 22 25 12Z")}
      ${shape("M32 23C20 10 7 28 18 38 4 64 60 64 46 38 57 28 44 10 32 23Z", CREAM)}
      ${disc(24, 29, 6, WHITE) + line("M23 27h0", 5) + line("M44 26 37 30 44 32", 3) + line("M30 38h0M34 38h0", 2.5)}
      ${shape("M20 43 44 41C42 58 24 58 20 43Z", INK) + shape("M24 48 33 50C32 64 18 60 24 48Z", ROSE)}`,
  },
  {
    name: "goldfish",
    colour: "#ffab2e",
    face: `${shape("M44 36Q48 18 62 15 63 29 57 35 63 42 61 54 48 52 44 36M20 19Q28 3 42 10L39 24M22 53Q26 64 37 61L34 50", "#ff6a3d")}
      ${oval(28, 37, 22, 19) + shape("M29 44 40 38Q44 46 37 51Z", "#ff6a3d")}
      ${disc(21, 32, 8, WHITE) + line("M20 30h0", 5) + oval(7, 43, 4.5, 5.5, ROSE) + line("M7 42v2", 3)}
      ${disc(5, 22, 3, SKY) + disc(10, 9, 6, SKY)}`,
  },
  {
    name: "octopus",
    colour: "#f590c8",
    face: `${line("M20 42Q4 52 6 37M25 44Q22 62 11 55M44 42Q60 52 58 37M39 44Q42 62 53 55M32 46V57", 10)}
      ${oval(32, 29, 21, 20) + line("M19 43Q4 51 6 37M25 44Q22 62 11 55M45 43Q60 51 58 37M39 44Q42 62 53 55M32 46V57", 6, "#f590c8")}
      ${shape("M18 10V18Q32 22 46 18V10", "#7b6cf0") + shape("M6 8 32 1 58 8 32 15Z", "#7b6cf0") + shape("M56 9 52 21H60Z", GOLD)}
      ${pair(disc(24, 31, 6, WHITE) + line("M25 31v1", 5)) + line("M26 41Q33 46 39 40")}`,
  },
  {
    name: "tiger",
    colour: "#ff9d2e",
    face: `${pair(disc(13, 13, 8.5) + disc(13, 13, 3.5, WHITE))}
      ${shape("M8 30 1 43 7 44 5 52 14 52Q32 70 50 52L59 52 57 44 63 43 56 30Z", WHITE) + oval(32, 33, 26, 24)}
      ${pair(shape("M32 12 23 13 32 16M32 20 26 20 32 23M7 27 12 32 6 32M7 38 14 40 9 43", INK))}
      ${pair(shape("M17 25 28 28C28 38 14 37 17 25Z", WHITE) + line("M23 29v1", 5) + line("M16 24 28 27", 3))}
      ${oval(32, 50, 12, 11, WHITE) + shape("M25 47C25 59 39 59 39 47", RED) + pair(shape("M32 40C14 32 12 55 32 47Z", WHITE))}
      ${shape("M27 37H37L32 43Z", ROSE)}`,
  },
  {
    name: "dragon",
    colour: "#5fdc8f",
    face: `${shape("M11 33 2 36 7 42 1 48 7 51 3 59 14 58", RED) + shape("M15 25Q3 20 3 8 9 16 20 17Z", CREAM)}
      ${shape("M9 62Q12 50 10 38C6 12 40 9 43 27Q48 28 50 24C62 20 66 42 55 46 50 55 38 54 33 53L35 62Z")}
      ${shape("M55 22C42 19 51 11 48 7L53 9 57 1C58 9 68 18 55 22Z", "#ff7a29")}
      ${shape("M18 19 13 6 21 9 25 2 30 8 38 4 37 17Z", GOLD)}
      ${shape("M21 26 35 28C35 40 18 39 21 26Z", WHITE) + line("M30 30v2", 5) + line("M20 25 36 28M54 30l1 2", 3)}
      ${shape("M34 45 37 51 41 45M45 45 48 50 51 44", WHITE) + line("M21 41Q30 48 58 43M19 43l3-4")}`,
  },
];
