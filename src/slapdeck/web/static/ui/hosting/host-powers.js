// What the host can do to a device: send it away, let it back, or make it the host.

import { el } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { button, liveList } from "../widgets/controls.js";
import { ask } from "../widgets/dialog.js";

/** @import { OutsiderView, TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/**
 * Ask first, and offer the lock: without it they could come straight back on another device.
 * @param {Connection} connection
 * @param {TableView} table
 * @param {string} name
 * @param {{player: number} | {member: number}} who
 */
export async function removeDevice(connection, table, name, who) {
  const lock = el("input", { type: "checkbox" });
  const detail = el(
    "div",
    { class: "stack" },
    el("p", {}, t("Their device is kept out until you let it back in.")),
    !table.locked &&
      el("label", { class: "check" }, lock, t("Also lock the table, so that newcomers must ask")),
  );
  if (!(await ask(t("Remove {name}?", { name }), { detail, yes: t("Remove"), danger: true })))
    return;
  if (lock.checked) connection.send({ type: "lock", locked: true });
  connection.send({ type: "remove", ...who });
}

/** @type {(connection: Connection, member: number, name: string) => Promise<void>} */
export async function passHost(connection, member, name) {
  const detail = t("They will choose the game and deal. Only they can pass the role back.");
  if (await ask(t("Make {name} the host?", { name }), { detail, yes: t("Make host") })) {
    connection.send({ type: "make_host", member });
  }
}

/**
 * For the host: the devices that were removed, or are asking to come in.
 * @param {Connection} connection
 */
export function outsideList(connection) {
  /** @param {OutsiderView} device */
  function draw(device) {
    const letIn = () => connection.send({ type: "let_in", member: device.id });
    return el(
      "li",
      {},
      button(t("Let {name} in", { name: device.name }), letIn, {
        look: "small",
        icon: "plus",
      }),
    );
  }

  const list = el("ul", { class: "chips", "aria-label": t("Kept out") });
  const devices = liveList(list, draw);
  const element = el("div", { class: "row" }, el("strong", {}, t("Kept out")), list);
  return {
    element,
    /** @param {TableView} table */
    update({ outside, doorkeepers }) {
      element.hidden = !doorkeepers.includes(connection.member) || outside.length === 0;
      devices.show(outside);
    },
  };
}
