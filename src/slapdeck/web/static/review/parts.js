// Small pieces that the summary and the viewer share.

import { avatar } from "../common/avatars.js";
import { el } from "../common/dom.js";

/**
 * "3:07"
 * @param {number} ms
 */
export function minutes(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @type {(count: number, noun: string) => string} */
export const countOf = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A player's animal and name.
 * @param {number} seat
 * @param {string[]} names
 */
export function who(seat, names) {
  return el("span", { class: "review-who" }, avatar(seat), el("bdi", {}, names[seat]));
}
