import { el } from "../../core/dom.js";
import { closeUnless } from "../../core/table/seating.js";
import { t } from "../../core/text.js";
import { button } from "../../ui/widgets/controls.js";
import { makeDialog } from "../../ui/widgets/dialog.js";

/**
 * A dialog whose changes apply at once. Its parts stand side by side where there is room.
 * @param {import("../../core/table/connection.js").Connection} connection
 * @param {string} title
 * @param {...HTMLElement} parts
 */
export function lobbyDialog(connection, title, ...parts) {
  const done = button(t("Done"), () => dialog.close(), { look: "primary" });
  const dialog = makeDialog(
    title,
    el("div", { class: "dialog-parts" }, parts),
    el("div", { class: "dialog-foot" }, done),
  );
  dialog.classList.add("lobby-dialog");
  closeUnless(dialog, connection, ({ phase }) => phase === "lobby");
  return dialog;
}

/** @type {(heading: string, ...controls: (HTMLElement | HTMLElement[])[]) => HTMLElement} */
export function dialogPart(heading, ...controls) {
  const title = el("h3", { class: "eyebrow" }, heading);
  return el("section", { class: "stack", "aria-label": heading }, title, ...controls);
}
