// This device's player: their name, and sitting down.

import { el, setText } from "../../core/dom.js";
import { changePerson, cleanName } from "../../core/people/household.js";
import { playAs } from "../../core/people/players.js";
import { nextToSit, peopleHere, personAt } from "../../core/table/persons.js";
import { NAME_FIELD, ownMember, tableHasRoom } from "../../core/table/seating.js";
import { noteCompany } from "../../core/tables.js";
import { t } from "../../core/text.js";
import { personMeant } from "../../ui/people/naming.js";
import { followGroup, retypeName, seatPeople } from "../../ui/people/regulars.js";
import { entry, form } from "../../ui/widgets/controls.js";
import { regularsToSeat } from "./add-players.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/** @param {Connection} connection */
export function yourName(connection) {
  /** @type {TableView} */
  let table;
  /** A first name that is being typed. It is remembered once it is finished, not at every key. */
  let typed = "";
  /** The field holds what was typed, and not yet a name that anybody has. */
  let edited = false;

  const ownSeat = () => table.seats.find(({ member }) => member === connection.member);
  const name = entry(t("Your name"), { ...NAME_FIELD, autocomplete: "nickname" });
  const sit = el("button", { class: "button primary" }, t("Sit down"));
  const note = el("p", { class: "muted" });
  const known = regularsToSeat(sitDown);

  /** @param {import("../../core/people/players.js").Person[]} people */
  function sitDown(people) {
    if (people.length === 1) playAs(people[0]);
    seatPeople(connection, table, people);
  }

  // A first name is sent on every key: a tap on Deal does not end the typing on every phone.
  name.input.addEventListener("input", () => {
    const seat = ownSeat();
    edited = true;
    typed = seat && personAt(table, seat)?.name === "" ? cleanName(name.input.value) : "";
    if (seat && typed) connection.send({ type: "rename", player: seat.player, name: typed });
  });
  name.input.addEventListener("focus", () => name.input.select());
  name.input.addEventListener("change", async () => {
    const seat = ownSeat();
    typed = "";
    if (!seat || table.phase !== "lobby" || table.options.nicknames) return;
    const sent =
      cleanName(name.input.value) && (await retypeName(connection, table, seat, name.input.value));
    if (!sent) name.set(seat.name);
  });

  function keepFirstName() {
    const seat = typed && ownSeat();
    const person = seat && personAt(table, seat);
    if (person) changePerson(person.id, { name: typed });
    typed = "";
  }
  addEventListener("pagehide", keepFirstName);
  connection.on("table", (latest) => {
    if (latest.phase === "lobby") return;
    table = latest;
    keepFirstName();
  });
  followGroup(connection);

  async function submit() {
    if (sit.hidden) return;
    const called = table.options.nicknames ? "" : name.input.value;
    const person = await personMeant(called, nextToSit(table, connection));
    if (person) sitDown([person]);
  }

  const element = el(
    "div",
    { class: "your-name" },
    form("entry-row", submit, name.element, sit),
    known.element,
    note,
  );
  return {
    element,
    /** @param {TableView} latest */
    update(latest) {
      table = latest;
      noteCompany(table, connection.member);
      const here = peopleHere(table, connection);
      const seat = ownSeat();
      const { nicknames } = table.options;
      if (seat || nicknames) edited = false;
      if (nicknames) name.input.value = "";
      else if (!edited) name.set((seat ?? nextToSit(table, connection))?.name ?? "");
      name.element.hidden = nicknames;
      if (seat && element.querySelector("button:focus")) {
        // The button is about to go. The name field would bring up a phone's keyboard.
        element.tabIndex = -1;
        element.focus();
      }
      const waits = !seat && !!ownMember(table, connection)?.waiting.length;
      element.classList.toggle("panel", !seat);
      sit.hidden = !!seat || waits;
      sit.disabled = !tableHasRoom(table);
      known.element.hidden = sit.hidden || sit.disabled;
      known.show(here, nicknames);
      const invitation = sit.disabled
        ? t("Every seat is taken, but you can watch.")
        : t("Take a seat to play, or stay and watch.");
      const called = seat && nicknames ? t("Here you are {name}.", { name: seat.name }) : "";
      const waiting = waits && t("You will have the first seat that comes free.");
      setText(note, seat ? called : waiting || invitation);
    },
  };
}
