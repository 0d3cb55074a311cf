// Filling the table: bots, and more players on this device.

import { makeDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { LEVELS } from "./bot-levels.js";
import { button, entry, form } from "./controls.js";
import { closeUnless, MOST_SEATS, NAME_FIELD, ownSeat, tableHasRoom } from "./seating.js";

/**
 * @typedef {import("../common/protocol.js").Link} Link
 * @typedef {import("../common/protocol.js").Table} Table
 */

/** @param {Link} link */
export function addBots(link) {
  let full = false;
  const buttons = LEVELS.map(({ value, label }) =>
    button(label, () => full || link.send({ type: "add_bot", level: value }), {
      look: "small",
      name: `Add a bot: ${label}`,
    }),
  );
  const element = el("div", { class: "add-bots" }, el("strong", {}, "Add a bot"), buttons);
  return {
    element,
    /** @param {Table} table */
    update({ seats, host }) {
      full = seats.length >= MOST_SEATS;
      element.hidden = host !== link.member;
      // A disabled button would drop the focus that has just pressed it.
      for (const each of buttons) each.setAttribute("aria-disabled", String(full));
    },
  };
}

/** @param {Link} link */
export function addNeighbour(link) {
  const name = entry("Their name", { ...NAME_FIELD, autofocus: true });

  function add() {
    link.send({ type: "sit", name: name.input.value });
    name.input.value = "";
    dialog.close();
  }

  const about = "Up to four can play around a tablet, and up to eight on one keyboard.";
  const dialog = makeDialog(
    "Share this device",
    el("p", {}, about),
    form("entry-row", add, name.element, el("button", { class: "button primary" }, "Add")),
  );
  closeUnless(dialog, link, ({ phase }) => phase === "lobby");

  const element = button("Add a player on this device", () => dialog.showModal(), {
    look: "quiet",
    icon: "plus",
  });
  return {
    element,
    /** @param {Table} table */
    update(table) {
      element.hidden = ownSeat(table, link) < 0 || !tableHasRoom(table);
    },
  };
}
