// Filling the table: bots, and more players on this device.

import { el } from "../../core/dom.js";
import { cleanName, sameName } from "../../core/people/household.js";
import { peopleHere } from "../../core/table/persons.js";
import {
  closeUnless,
  MOST_SEATS,
  NAME_FIELD,
  ownSeat,
  tableHasRoom,
} from "../../core/table/seating.js";
import { t } from "../../core/text.js";
import { LEVELS } from "../../ui/people/bot-levels.js";
import { personMeant } from "../../ui/people/naming.js";
import { forgetting, regulars, seatPeople } from "../../ui/people/regulars.js";
import { button, entry, form } from "../../ui/widgets/controls.js";
import { makeDialog } from "../../ui/widgets/dialog.js";

/** @import { TableView } from "#protocol" */
/** @import { Person } from "../../core/people/players.js" */
/** @import { Connection } from "../../core/table/connection.js" */

/** @param {Connection} connection */
export function addBots(connection) {
  let full = false;
  const buttons = LEVELS.map(({ value, label }) =>
    button(label, () => full || connection.send({ type: "add_bot", level: value }), {
      look: "small",
      name: t("Add a bot: {level}", { level: label }),
    }),
  );
  const title = el("strong", {}, t("Add a bot"));
  const element = el("div", { class: "add-bots" }, title, el("div", {}, buttons));
  return {
    element,
    /** @param {TableView} table */
    update({ seats, owner }) {
      full = seats.length >= MOST_SEATS;
      element.hidden = owner !== connection.member;
      // A disabled button would drop the focus that has just pressed it.
      for (const each of buttons) each.setAttribute("aria-disabled", String(full));
    },
  };
}

/** @param {(people: Person[]) => unknown} seat */
export function regularsToSeat(seat) {
  return regulars({
    one: (person) => seat([person]),
    all: seat,
    // Translators: a verb. The button gives this player a seat.
    says: (name) => t("Seat {name}", { name }),
  });
}

/** @param {Connection} connection */
export function addNeighbour(connection) {
  /** @type {TableView} */
  let table;
  /** @type {Person[]} */
  let here = [];
  const name = entry(t("Their name"), { ...NAME_FIELD, autofocus: true });
  name.input.addEventListener("input", () => name.input.setCustomValidity(""));
  const known = regularsToSeat((people) => seatPeople(connection, table, people));
  const remembered = forgetting(() => known.show(here, table.options.nicknames));

  /** @param {string} called */
  function objection(called) {
    if (!called) return t("Type a name.");
    const taken = here.some((each) => sameName(each.name, called));
    return taken ? t("{name} is already playing on this device.", { name: called }) : "";
  }

  async function add() {
    const { nicknames } = table.options;
    const called = nicknames ? "" : cleanName(name.input.value);
    name.input.setCustomValidity(nicknames ? "" : objection(called));
    if (!name.input.reportValidity()) return;
    const person = await personMeant(called);
    if (!(person && seatPeople(connection, table, [person]))) return;
    name.input.value = "";
    dialog.close();
  }

  const about = t("Up to four can play around a tablet, and up to eight on one keyboard.");
  const dialog = makeDialog(
    t("Share this device"),
    el("p", {}, about),
    form("entry-row", add, name.element, el("button", { class: "button primary" }, t("Add"))),
    remembered.element,
  );
  closeUnless(dialog, connection, ({ phase }) => phase === "lobby");

  function open() {
    remembered.refresh(table.options.nicknames);
    name.input.setCustomValidity("");
    dialog.showModal();
  }
  const opener = button(t("Add a player on this device"), open, { look: "quiet", icon: "plus" });
  const element = el("div", { class: "stack" }, known.element, opener);
  return {
    element,
    /** @param {TableView} latest */
    update(latest) {
      table = latest;
      const { nicknames } = table.options;
      name.element.hidden = nicknames;
      remembered.refresh(nicknames);
      element.hidden = ownSeat(table, connection) < 0 || !tableHasRoom(table);
      here = peopleHere(table, connection);
      const hadFocus = known.element.contains(document.activeElement);
      known.show(here, nicknames);
      if (hadFocus && !known.element.childElementCount) opener.focus({ preventScroll: true });
    },
  };
}
