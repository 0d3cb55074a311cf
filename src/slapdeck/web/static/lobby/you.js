// This device's player: their name, and sitting down.

import { el, setText } from "../common/dom.js";
import { prefs, setPrefs } from "../common/prefs.js";
import { entry, form } from "./controls.js";
import { NAME_FIELD, ownSeat, tableHasRoom } from "./seating.js";

/** @typedef {import("../common/protocol.js").Table} Table */

/** @param {import("../common/protocol.js").Link} link */
export function yourName(link) {
  /** @type {Table} */
  let table;
  const name = entry("Your name", { ...NAME_FIELD, autocomplete: "nickname" });
  const sit = el("button", { class: "button primary" }, "Sit down");
  const note = el("p", { class: "muted" });
  name.set(prefs.name);

  // Sent on every key: a tap on Deal does not end the typing on every phone.
  name.input.addEventListener("input", () => {
    const typed = name.input.value.trim();
    const seat = ownSeat(table, link);
    if (!typed) return;
    setPrefs({ name: typed });
    if (seat >= 0) link.send({ type: "rename", seat, name: typed });
  });
  name.input.addEventListener("focus", () => name.input.select());

  function submit() {
    if (ownSeat(table, link) < 0) link.send({ type: "sit", name: name.input.value });
  }

  const element = el(
    "div",
    { class: "your-name" },
    form("entry-row", submit, name.element, sit),
    note,
  );
  return {
    element,
    /** @param {Table} latest */
    update(latest) {
      table = latest;
      const seat = table.seats[ownSeat(table, link)];
      if (seat) name.set(seat.name);
      if (seat && document.activeElement === sit) {
        // The button is about to go. The name field would bring up a phone's keyboard.
        element.tabIndex = -1;
        element.focus();
      }
      element.classList.toggle("panel", !seat);
      sit.hidden = !!seat;
      sit.disabled = !tableHasRoom(table);
      const invitation = sit.disabled
        ? "Every seat is taken, but you can watch."
        : "Take a seat to play, or stay and watch.";
      setText(note, seat ? "" : invitation);
    },
  };
}
