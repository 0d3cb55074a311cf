// An animal standing up, as a toddler, a schoolchild or a grown-up.

import { drawing } from "../../core/dom.js";
import { avatar, colourOf } from "../../ui/cards/avatars.js";
import { INK } from "../../ui/cards/card-art.js";

const FLOOR = 96;
const BUILDS = {
  little: { head: 32, body: 14, legs: 6, half: 8 },
  big: { head: 37, body: 22, legs: 15, half: 10 },
  grown_up: { head: 42, body: 33, legs: 26, half: 13 },
};

/** @type {(animal: string, age: keyof typeof BUILDS) => SVGElement} */
export function figure(animal, age) {
  const { head, body, legs, half } = BUILDS[age];
  const [hips, colour] = [FLOOR - legs, colourOf(animal)];
  const neck = hips - body;
  const limbs = [-1, 1]
    .map(
      (side) =>
        `M${side * half * 0.5} ${hips - 2}V${FLOOR - 3}` +
        `M${side * (half - 2)} ${neck + 5}l${side * 8} ${body * 0.55}`,
    )
    .join("");
  const picture = drawing(
    "figure",
    "-27 -4 54 102",
    `<g stroke-linecap="round">
       <path d="${limbs}" stroke="${INK}" stroke-width="8.5"/>
       <path d="${limbs}" stroke="${colour}" stroke-width="5.5"/>
       <rect x="${-half}" y="${neck}" width="${2 * half}" height="${body}" rx="${half * 0.7}"
         fill="${colour}" stroke="${INK}" stroke-width="1.5"/>
     </g>`,
  );
  const face = avatar(animal);
  face.removeAttribute("class");
  const box = { x: -head / 2, y: neck - head * 0.82, width: head, height: head };
  for (const [name, value] of Object.entries(box)) face.setAttribute(name, String(value));
  picture.append(face);
  return picture;
}
