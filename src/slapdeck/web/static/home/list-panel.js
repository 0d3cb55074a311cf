import { el } from "../common/dom.js";

/**
 * @param {string} heading
 * @param {HTMLElement[]} rows
 */
export function listPanel(heading, rows) {
  return el(
    "section",
    { class: "panel list-panel", "aria-label": heading },
    el("h2", {}, heading),
    el("ul", {}, rows),
  );
}
