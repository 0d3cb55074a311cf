// Figures with their units, and tables of them.

import { el } from "../../core/dom.js";
import { t } from "../../core/text.js";

/** @param {number | null} [ms] */
export const inMs = (ms = null) => (ms === null ? "–" : t("{ms} ms", { ms }));

/** @param {number | null} [share] */
export const inPercent = (share = null) => (share === null ? "–" : t("{share}%", { share }));

/** @type {(attributes: Record<string, string>, heads: string[], rows: Node[]) => HTMLElement} */
export function figureTable(attributes, heads, rows) {
  const head = heads.map((text) => el("th", { scope: "col" }, text));
  return el("table", attributes, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
}

/**
 * The middle one, to the nearest whole number.
 * @param {number[]} times
 */
export function median(times) {
  if (!times.length) return null;
  const sorted = [...times].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Math.round((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2);
}
