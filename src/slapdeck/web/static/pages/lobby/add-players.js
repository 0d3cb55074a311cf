// The free chair: it seats a bot, or one more player on this device.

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
import { entry, fold, form } from "../../ui/widgets/controls.js";
import { makeDialog } from "../../ui/widgets/dialog.js";
import { icon } from "../../ui/widgets/icons.js";
import { dialogPart } from "./lobby-dialog.js";

/** @import { TableView } from "#protocol" */
/** @import { Person } from "../../core/people/players.js" */
/** @import { Connection } from "../../core/table/connection.js" */

/** @param {(level: import("#protocol").AddBot["level"]) => void} add */
function botButtons(add) {
  const buttons = LEVELS.map(({ value, label }, index) => {
    const name = t("Add a bot: {level}", { level: label });
    const bolts = Array.from({ length: index + 1 }, () => icon("bolt"));
    return el(
      "button",
      { class: "button small", type: "button", "aria-label": name, onclick: () => add(value) },
      icon("bot"),
      label,
      el("span", { class: "bot-speed" }, bolts),
    );
  });
  return el("div", { class: "add-bots" }, buttons);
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
export function addPlayers(connection) {
  /** @type {TableView} */
  let table;
  /** @type {Person[]} */
  let here = [];
  const name = entry(t("Their name"), { ...NAME_FIELD, placeholder: t("Optional") });
  name.input.addEventListener("input", () => name.input.setCustomValidity(""));
  const known = regularsToSeat((people) => seatPeople(connection, table, people) && dialog.close());
  const remembered = forgetting(() => known.show(here, table.options.nicknames));

  /** @param {string} called */
  function objection(called) {
    const taken = called && here.some((each) => sameName(each.name, called));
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

  const bots = dialogPart(
    t("Add a bot"),
    botButtons((level) => {
      connection.send({ type: "add_bot", level });
      dialog.close();
    }),
  );
  const about = t("Up to four can play around a tablet, and up to eight on one keyboard.");
  const forget = fold(t("Forget somebody"), remembered.element);
  const people = dialogPart(
    t("Add a player on this device"),
    known.element,
    form("entry-row", add, name.element, el("button", { class: "button primary" }, t("Add"))),
    el("small", { class: "muted" }, about),
    forget,
  );
  const dialog = makeDialog(t("Add a player"), el("div", { class: "dialog-parts" }, bots, people));
  closeUnless(dialog, connection, ({ phase }) => phase === "lobby");

  function refresh() {
    const { nicknames } = table.options;
    name.element.hidden = nicknames;
    here = peopleHere(table, connection);
    known.show(here, nicknames);
    remembered.refresh(nicknames);
    forget.hidden = remembered.element.hidden;
  }

  function open() {
    refresh();
    name.input.setCustomValidity("");
    dialog.showModal();
  }
  const label = t("Add a player");
  const element = el(
    "button",
    { class: "free-chair", type: "button", "aria-label": label, title: label, onclick: open },
    icon("plus"),
  );
  return {
    element,
    /** @param {TableView} latest */
    update(latest) {
      table = latest;
      bots.hidden = table.owner !== connection.member || table.seats.length >= MOST_SEATS;
      people.hidden = ownSeat(table, connection) < 0 || !tableHasRoom(table);
      element.hidden = bots.hidden && people.hidden;
      if (element.hidden) dialog.close();
      refresh();
    },
  };
}
