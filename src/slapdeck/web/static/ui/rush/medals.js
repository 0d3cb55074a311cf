// The daily challenge's medals. Each has its own number of stars, as well as its colour.

import { drawing } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { INK } from "../cards/card-art.js";

const STAR = "M0-10 3-4 9.5-3 4.8 1.6 5.9 8 0 5-5.9 8-4.8 1.6-9.5-3-3-4Z";

/** A star is its place across and down, and its size. */
const MEDALS = new Map([
  ["bronze", { name: t("Bronze"), rim: "#c9793c", face: "#eaa56c", stars: ["32 51 1.2"] }],
  [
    "silver",
    { name: t("Silver"), rim: "#aab7c6", face: "#e8eef4", stars: ["23 51 .8", "41 51 .8"] },
  ],
  [
    "gold",
    {
      name: t("Gold"),
      rim: "#f0a800",
      face: "#ffdf5e",
      stars: ["32 43 .75", "24 56 .75", "40 56 .75"],
    },
  ],
]);

/** Empty for what is no medal. */
export const medalName = (kind = "") => MEDALS.get(kind)?.name ?? "";

export function medal(kind = "") {
  const { rim, face, stars = [] } = MEDALS.get(kind) ?? {};
  const marks = stars.map((star) => {
    const [x, y, size] = star.split(" ");
    return `<path d="${STAR}" transform="translate(${x} ${y}) scale(${size})"/>`;
  });
  return drawing(
    "medal",
    "0 0 64 80",
    `<g stroke="${INK}" stroke-width="2.5" stroke-linejoin="round">
      <path d="M56 2H38L22 32H40Z" fill="#8fd3ff"/><path d="M8 2H26L42 32H24Z" fill="#e5483f"/>
      <circle cx="32" cy="51" r="27" fill="${rim}"/>
      <circle cx="32" cy="51" r="20.5" fill="${face}" stroke-width="1.5"/>
    </g><g fill="${INK}">${marks.join("")}</g>`,
  );
}
