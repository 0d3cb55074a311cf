// The country that the ladder climbs through. Sixteen of its units are one em.

import { drawing } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { INK } from "../../ui/cards/card-art.js";
import { disc, line, oval, shape } from "../../ui/cards/rival-faces.js";

const RUNG = 112;
const SKY = 230;
const FOOT = 100;
const SKYLINE = 70;

/** @type {(fill: string) => string} */
const bush = (fill) =>
  shape("M-36 0C-50-14-34-30-22-24-16-36 2-34 5-26 16-36 30-28 29-21 46-22 48-4 36 0Z", fill);
/** @type {(fill: string, top: string) => string} */
const rock = (fill, top) =>
  shape("M-40 0-33-22-12-30 8-26 26-29 41 0Z", fill) + shape("M-33-22-12-30 8-26-8-15Z", top);
/** @type {(fill: string) => string} */
const pine = (fill) =>
  shape("M-4 0V-12H4V0Z", "#7a5238") +
  shape("M-26-10-13-32H-20L-8-52H-13L0-74 13-52H8L20-32H13L26-10Z", fill);
/** @type {(fill: string) => string} */
const flower = (fill) =>
  line("M0 0V-12") +
  shape("M-4-22C-8-32 8-32 4-22 15-25 14-11 5-15 7-5-7-5-5-15-14-11-15-25-4-22Z", fill) +
  disc(0, -19, 3, "#ffc933");

/** From the bottom. `edge` is 200 units of skyline, and `cover` is what a rival hides behind. */
const PLACES = [
  {
    name: t("The meadow"),
    ground: "#a5dd6f",
    edge: "q50-44 100-8t100 8",
    cover: bush("#5fbf5a"),
    props: [
      flower("#fff"),
      shape("M-5 0V-26H5V0Z", "#a06c42") +
        shape("M-16-22C-40-24-32-54-16-52-12-72 16-70 18-52 38-50 36-22 16-22Z", "#5fbf5a") +
        disc(-10, -38, 3, "#ff7468") +
        disc(10, -48, 3, "#ff7468"),
      flower("#ffa3c7"),
      line("M-8 0-12-10M0 0V-14M8 0 12-10", 3, "#4ea64c"),
      shape("M-28-18H28V-11H-28Z", "#fff6e3") +
        shape(
          "M-22 0V-24L-18-29-14-24V0ZM-4 0V-24L0-29 4-24V0ZM14 0V-24L18-29 22-24V0Z",
          "#fff6e3",
        ),
    ],
  },
  {
    name: t("The forest"),
    ground: "#2f8a5b",
    edge: "l20-44 20 40 30-58 30 58 22-38 22 40 28-52 28 54",
    cover: bush("#1b6644"),
    props: [
      pine("#1b6644"),
      pine("#49b071"),
      shape("M-4 0V-12H4V0Z", "#fff6e3") +
        shape("M-15-11C-13-31 13-31 15-11Z", "#e5483c") +
        line("M-6-17h0M5-20h0", 4, "#fff"),
      pine("#14553c"),
    ],
  },
  {
    name: t("The mountain"),
    ground: "#d6e6f5",
    edge: "l55-66 40 50 35-30 70 46",
    cover: rock("#97a9c4", "#fff"),
    props: [
      shape("M-50 0-6-70 14-42 22-50 52 0Z", "#97a9c4") +
        shape("M-24-41-6-70 14-42 4-46-4-36-12-46Z", "#fff"),
      line("M-20 0Q-8-10 4 0M0-6Q12-14 24-2", 3, "#a9c1dc"),
      pine("#f4faff"),
      rock("#b3c2d8", "#fff"),
    ],
  },
  {
    name: t("The volcano"),
    ground: "#5b3a52",
    edge: "l30-18 40 10 50-20 40 22 40 6",
    cover: rock("#3b2740", "#7d5670"),
    props: [
      oval(0, -10, 34, 11, "#ff6a3d") + line("M-14-11H6M14-8h3", 4, "#ffc933"),
      shape("M-20 0-12-40-2-18 8-54 22 0Z", "#3b2740"),
      line("M-26-4-10-12 0-2 14-14 28-8", 4, "#ff8a3d"),
    ],
  },
];

const CONE =
  shape("M-30-160C-70-166-56-200-28-192-20-218 24-216 28-192 60-200 68-164 30-160Z", "#ffe0c4") +
  shape("M-240 30Q-100-30-52-140H52Q100-30 240 30", "#5b3a52") +
  shape(
    "M-52-140Q0-156 52-140L70-104Q54-92 44-112 36-66 18-108 4-92-8-112-26-56-38-110-54-88-70-104Z",
    "#ff6a3d",
  ) +
  line("M-30-136Q0-143 30-136", 5, "#ffc933");

/** @type {(x: number, y: number, markup: string) => string} */
const put = (x, y, markup) => `<g transform="translate(${x} ${y})">${markup}</g>`;
/** @type {(markup: string) => string} */
const inked = (markup) =>
  `<g stroke="${INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">${markup}</g>`;
/** The same scatter at every visit: from 0 to 1. @param {number} seed */
const luck = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** @param {(typeof PLACES)[number]} place */
export const coverIn = ({ cover }) => drawing("cover", "-48 -36 96 40", inked(cover));

/**
 * The drawing, and where each rung is on it: `x` from the middle, and `y` from the top.
 * @param {number} count of rungs
 * @param {number} width
 */
export function scenery(count, width) {
  const swing = Math.min(width * 0.24, 190);
  const half = Math.ceil(width / 400) * 200;
  let y = SKY;
  const spots = Array.from({ length: count }, (_, fromTop) => {
    const placeOf = (/** @type {number} */ index) =>
      PLACES[Math.floor((index * PLACES.length) / count)];
    const index = count - 1 - fromTop;
    const place = placeOf(index);
    const last = place !== placeOf(index + 1);
    y += last && fromTop ? RUNG + SKYLINE : fromTop ? RUNG : RUNG / 2;
    const x = fromTop ? (index % 2 ? swing : -swing) * (0.8 + 0.2 * luck(index + 1)) : 0;
    return { x, y, place, last, first: place !== placeOf(index - 1) };
  });
  const height = y + FOOT;

  const lands = spots.map(({ x, y, place, last, first }, row) => {
    const skyline = `M${-half} ${y - RUNG}${place.edge.repeat(half / 100)}V${height + 9}H${-half}Z`;
    const beside = Array.from(
      { length: half / 50 },
      (_, column) => column * 100 - half + 20 + luck(row * 37 + column) * 60,
    ).filter((across) => Math.abs(across) > swing + 70 && luck(across) < 0.8);
    // One stands in the bend across from each rival, where a phone has room for it.
    const inBend = first || !row ? [] : [-Math.sign(x) * swing * 1.15];
    const props = [...beside, ...inBend].map((across, index) =>
      put(
        across,
        y - 15 + luck(across + row) * 40,
        place.props[(row + index) % place.props.length],
      ),
    );
    const ground = last ? shape(skyline, place.ground) : "";
    return ground + (row ? "" : put(0, y - RUNG + 36, CONE)) + props.join("");
  });
  const bends = [...spots.slice(1), { x: 0, y: height + 20 }].map(({ x, y }, above) => {
    const [from, middle] = [spots[above], (spots[above].y + y) / 2];
    return `C${from.x} ${middle + 20} ${x} ${middle - 20} ${x} ${y}`;
  });
  const way = `M0 ${spots[0].y}${bends.join("")}`;
  const path = `${line(way, 31) + line(way, 26, "#f7dfa8")}<g stroke-dasharray="1 15">${line(way, 5, "#c99d5c")}</g>`;
  const box = `${-width / 2} 0 ${width} ${height}`;
  return { art: drawing("scenery", box, inked(lands.join("") + path)), spots: spots.reverse() };
}
