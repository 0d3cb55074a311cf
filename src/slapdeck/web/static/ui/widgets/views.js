// The three views of a drill or a rush, of which one shows at a time.

import { find } from "../../core/dom.js";

export const views = { setup: find("#setup"), run: find("#run"), results: find("#results") };

/** @param {HTMLElement} wanted */
export function show(wanted) {
  for (const view of Object.values(views)) view.hidden = view !== wanted;
  document.body.dataset.view = wanted.id;
  scrollTo(0, 0);
  find("h1", wanted).focus();
}
