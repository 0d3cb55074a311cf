// Rows of big tiles, of which one is chosen, for a party's settings.

import { el, useStyles } from "../../core/dom.js";
import { t, tc } from "../../core/text.js";
import { markChecked } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

/** @import { Child } from "../../core/dom.js" */
/** @typedef {{face: Child[], checked: boolean, choose: () => void, game?: string}} Tile */

const MINUTES = /** @type {const} */ ([5, 10, 20]);
export const USUAL_MINUTES = 10;
export const tilesStyled = useStyles(new URL("./party-tiles.css", import.meta.url));

let groups = 0;

/** @type {(className: string, legend: string, tiles: Tile[]) => HTMLElement} */
export function tileGroup(className, legend, tiles) {
  const name = `party-${groups++}`;
  const labels = tiles.map(({ face, checked, choose, game }) =>
    el(
      "label",
      { "data-game": game },
      el("input", { type: "radio", name, checked, onchange: choose }),
      face,
      el("span", { class: "tick" }, icon("check")),
    ),
  );
  const row = el("div", { class: "party-tiles", onchange: () => markChecked(row) }, labels);
  markChecked(row);
  const title = el("legend", { class: "visually-hidden" }, legend);
  return el("fieldset", { class: className }, title, row);
}

/**
 * @param {number} minutes the one that is chosen at first
 * @param {(minutes: (typeof MINUTES)[number]) => void} choose
 */
export function lengthTiles(minutes, choose) {
  const tiles = MINUTES.map((each) => ({
    // Translators: this stands under the number 5, 10 or 20.
    face: [el("strong", {}, each), " ", el("small", {}, tc("under a number", "minutes"))],
    checked: each === minutes,
    choose: () => choose(each),
  }));
  return tileGroup("party-length", t("How long"), tiles);
}
