// Telling the player something: aloud through a screen reader, or in a passing note.

import { el } from "../../core/dom.js";
import { t } from "../../core/text.js";

const TOAST_MS = 4000;
const LINES_KEPT = 4;

const polite = el("div", { class: "visually-hidden", id: "announcements", "aria-live": "polite" });
const urgent = el("div", { class: "visually-hidden", id: "calls", "aria-live": "assertive" });
document.body.append(polite, urgent);

/**
 * Say something to screen readers. An urgent line, such as a new card, interrupts, and
 * takes the place of any urgent line that is still waiting.
 * @param {string} text
 * @param {{urgent?: boolean}} [options]
 */
export function announce(text, options = {}) {
  // A new node each time, so that the same words twice are spoken twice.
  const line = el("p", {}, text);
  if (options.urgent) return urgent.replaceChildren(line);
  polite.append(line);
  if (polite.childElementCount > LINES_KEPT) polite.firstElementChild?.remove();
}

/**
 * Show a note for a few seconds, and announce it.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = el("p", { class: "toast", role: "alert" }, text);
  // A modal dialog covers, and silences, everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** For a button whose module could not be fetched. */
export function sayNotLoaded() {
  toast(t("Part of the page did not load. Please reload it."));
}
