import { el } from "./dom.js";
import { icon } from "./icons.js";

/**
 * A modal dialog with a heading and a close button, already in the page: call `showModal()`.
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
export function makeDialog(title, ...children) {
  const close = el(
    "button",
    { class: "button quiet round", "aria-label": "Close", onclick: () => dialog.close() },
    icon("close"),
  );
  const head = el("div", { class: "dialog-head" }, el("h2", {}, title), close);
  const dialog = el(
    "dialog",
    { "aria-label": title },
    el("div", { class: "stack" }, head, children),
  );
  document.body.append(dialog);
  return dialog;
}
