// A newcomer takes a seat in one step, with a name if they like.

import { el, setText } from "../../core/dom.js";
import { playAs } from "../../core/people/players.js";
import { nextToSit, peopleHere } from "../../core/table/persons.js";
import { NAME_FIELD, ownMember, ownSeat, tableHasRoom } from "../../core/table/seating.js";
import { noteCompany } from "../../core/tables.js";
import { t } from "../../core/text.js";
import { personMeant } from "../../ui/people/naming.js";
import { ownWait, queueHasRoom } from "../../ui/people/queue.js";
import { followGroup, seatPeople } from "../../ui/people/regulars.js";
import { button, entry, form } from "../../ui/widgets/controls.js";
import { regularsToSeat } from "./add-players.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/** @param {Connection} connection */
export function sitDown(connection) {
  /** @type {TableView} */
  let table;
  /** The field holds what was typed, and not yet a name that anybody has. */
  let edited = false;

  const field = { ...NAME_FIELD, autocomplete: "nickname", placeholder: t("Optional") };
  const name = entry(t("Your name"), field);
  name.input.addEventListener("focus", () => name.input.select());
  name.input.addEventListener("input", () => {
    edited = true;
  });
  followGroup(connection);

  /** @param {import("../../core/people/players.js").Person[]} people */
  function seat(people) {
    if (people.length === 1) playAs(people[0]);
    seatPeople(connection, table, people);
  }

  async function submit() {
    const called = table.options.nicknames ? "" : name.input.value;
    const person = await personMeant(called, nextToSit(table, connection));
    if (person) seat([person]);
  }

  const sit = el("button", { class: "button primary" });
  const asking = form("entry-row", submit, name.element, sit);
  const known = regularsToSeat(seat);
  const note = el("p", { class: "own-wait", role: "status" });
  const leave = button(t("Just watch"), () => connection.send({ type: "stand" }), {
    look: "quiet small",
  });
  const waiting = el("div", { class: "row" }, note, leave);
  const element = el("div", { class: "your-name" }, asking, known.element, waiting);
  return {
    element,
    /** @param {TableView} latest */
    update(latest) {
      table = latest;
      noteCompany(table, connection.member);
      const { nicknames } = table.options;
      const seated = ownSeat(table, connection) >= 0;
      const waits = !!ownMember(table, connection)?.waiting.length;
      if (seated || nicknames) edited = false;
      if (!edited) name.set(seated || nicknames ? "" : (nextToSit(table, connection)?.name ?? ""));
      if (seated && element.contains(document.activeElement)) {
        const own = document.querySelector(".room .own button");
        if (own instanceof HTMLElement) own.focus();
      }
      const wait = ownWait(table, connection.member);
      const shutOut = !seated && !queueHasRoom(table);
      element.hidden = seated && !wait;
      name.element.hidden = nicknames;
      leave.hidden = seated || !waits;
      asking.hidden = known.element.hidden = seated || waits || shutOut;
      known.show(peopleHere(table, connection), nicknames);
      setText(sit, tableHasRoom(table) ? t("Sit down") : t("Join the queue"));
      setText(note, wait || (shutOut ? t("Every seat is taken, but you can watch.") : ""));
    },
  };
}
