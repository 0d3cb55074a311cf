// The people who have played on this device before: seating them in a tap, and forgetting them.

import { el, useStyles } from "../../core/dom.js";
import { animalOf, knownAs } from "../../core/people/animals.js";
import {
  changePerson,
  forgetPerson,
  lastGroup,
  rememberedPlayers,
  rememberGroup,
} from "../../core/people/household.js";
import { ownPlayer, personWith, playAs } from "../../core/people/players.js";
import { peopleHere, personAt, tagFor } from "../../core/table/persons.js";
import { t } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { toast } from "../widgets/announce.js";
import { button, liveList } from "../widgets/controls.js";
import { ask } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { ANIMALS } from "./animal-picker.js";
import { personMeant } from "./naming.js";

/**
 * @import { Person } from "../../core/people/players.js"
 * @import { Connection } from "../../core/table/connection.js"
 * @import { SeatView, TableView } from "#protocol"
 */

useStyles(new URL("./regulars.css", import.meta.url));

/**
 * @param {Connection} connection
 * @param {import("#protocol").Outgoing} message
 */
function send(connection, message) {
  const sent = connection.online && connection.send(message);
  if (!sent) toast(t("The table cannot be reached. Try again in a moment."));
  return sent;
}

/**
 * Ask for seats. Asking twice seats nobody twice.
 * @param {Connection} connection
 * @param {TableView} table
 * @param {Person[]} people
 * @param {{player: number}} [where] a bot, or one of our own, whose seat to take
 * @returns {boolean} whether it was sent
 */
export function seatPeople(connection, table, people, where) {
  return people.every((person) =>
    send(connection, {
      type: "sit",
      name: person.name,
      animal: ANIMALS.find(([known]) => known === person.animal)?.[0],
      person: tagFor(table, connection.member, person),
      ...where,
      once: true,
    }),
  );
}

/**
 * A name was typed for one of our own seats: rename its person, or put somebody else in it.
 * @type {(connection: Connection, table: TableView, seat: SeatView, typed: string) => Promise<boolean>}
 */
export async function retypeName(connection, table, seat, typed) {
  const was = personAt(table, seat);
  const person = await personMeant(typed, was, peopleHere(table, connection));
  if (!person?.name) return false;
  const { player } = seat;
  // An animal that was tapped straight after the name goes with the name.
  const { animal } = personWith(was?.id) ?? {};
  if (was && person.id !== was.id && animal && animal !== was.animal) {
    changePerson(was.id, { animal: was.animal });
    changePerson(person.id, { animal });
    person.animal = animal;
  }
  if (!was || was.id === ownPlayer().id) playAs(person);
  return personAt(table, seat)?.id === person.id
    ? send(connection, { type: "rename", player, name: person.name })
    : seatPeople(connection, table, [person], { player });
}

/** @type {WeakSet<Connection>} */
const followed = new WeakSet();

/**
 * From now on, remember who plays together on this device, and the animal of anybody who had none.
 * @param {Connection} connection
 */
export function followGroup(connection) {
  if (followed.has(connection)) return;
  followed.add(connection);
  connection.on("table", (table) => {
    rememberGroup(peopleHere(table, connection), { dealt: table.phase === "playing" });
    for (const seat of table.seats) {
      const person = seat.member === connection.member && personAt(table, seat);
      if (person && !person.animal) changePerson(person.id, { animal: seat.animal });
    }
  });
}

/** @param {Person} person */
export const faceOf = (person) =>
  person.animal || !person.name ? avatar(animalOf(person)) : icon("person");

/**
 * What to call somebody in a list. Under nicknames no typed name is shown, so it is their animal.
 * @type {(person: Person, nicknames?: boolean) => string}
 */
export function labelOf(person, nicknames) {
  /** @param {Person} each */
  const plain = ({ name, animal }) =>
    nicknames
      ? (ANIMALS.find(([known]) => known === animal)?.[1] ?? t("Somebody new"))
      : knownAs({ name, animal });
  const label = plain(person);
  const alike = rememberedPlayers().filter((each) => plain(each) === label);
  const index = alike.findIndex(({ id }) => id === person.id);
  return index > 0 ? `${label} ${index + 1}` : label;
}

/** @typedef {Person & {label: string}} Listed */

/** @type {(people: Person[], nicknames?: boolean) => Listed[]} */
const labelled = (people, nicknames) =>
  people.map((person) => ({ ...person, label: labelOf(person, nicknames) }));

/**
 * A button for each remembered player who is not at the table, and one for the last group.
 * @param {object} taps
 * @param {(person: Person) => unknown} taps.one
 * @param {(name: string) => string} taps.says what a tap on one player does, for screen readers
 * @param {(people: Person[]) => unknown} [taps.all]
 */
export function regulars({ one, says, all }) {
  /** @param {Listed | Listed[]} who */
  function draw(who) {
    const look = { class: "button regular", type: "button" };
    if (!Array.isArray(who)) {
      const tap = { "aria-label": says(who.label), onclick: () => one(who) };
      return el("li", {}, el("button", { ...look, ...tap }, faceOf(who), el("bdi", {}, who.label)));
    }
    const faces = el("span", { class: "faces" }, who.map(faceOf));
    // Translators: a button that gives these people seats.
    const words = t("Seat {names}", { names: who.map(({ label }) => label) });
    const tap = { onclick: () => all?.(who) };
    return el("li", { class: "group" }, el("button", { ...look, ...tap }, faces, words));
  }
  const element = el("ul", { class: "regulars", "aria-label": t("Played here before") });
  const buttons = liveList(element, draw);
  return {
    element,
    /** @type {(here: Person[], nicknames?: boolean) => void} */
    show(here, nicknames) {
      const absent = (/** @type {Person[]} */ people) =>
        labelled(people, nicknames).filter(({ id }) => here.every((each) => each.id !== id));
      const group = all ? absent(lastGroup()) : [];
      buttons.show([...(group.length > 1 ? [group] : []), ...absent(rememberedPlayers())]);
    },
  };
}

/**
 * Everybody remembered, each with a bin.
 * @param {() => void} onForgotten
 */
export function forgetting(onForgotten) {
  let underNicknames = false;
  /** @param {Listed} person */
  async function forget({ id, label: name }) {
    const detail = t(
      "Their name, ladder and personal bests are erased from this device. Their games are kept.",
    );
    if (!(await ask(t("Forget {name}?", { name }), { detail, yes: t("Forget"), danger: true })))
      return;
    forgetPerson(id);
    refresh();
    onForgotten();
  }
  /** @param {Listed} person */
  function draw(person) {
    const name = person.label;
    const bin = { look: "quiet round", name: t("Forget {name}", { name }) };
    const remove = button("", () => forget(person), { ...bin, icon: "trash" });
    return el("li", {}, faceOf(person), el("bdi", {}, name), remove);
  }
  const list = el("ul", { class: "remembered" });
  const rows = liveList(list, draw);
  const element = el("section", {}, el("h3", {}, t("Remembered on this device")), list);
  function refresh(nicknames = underNicknames) {
    underNicknames = nicknames;
    const players = labelled(rememberedPlayers(), nicknames);
    rows.show(players);
    element.hidden = players.length === 0;
  }
  return { element, refresh };
}
