// The players gathered round a table, with a free chair for one more.

import { el, measure } from "../../core/dom.js";
import { MOST_SEATS } from "../../core/table/seating.js";
import { cardBack } from "../../ui/cards/cards.js";
import { seatList } from "../../ui/people/seat-list.js";
import { addPlayers } from "./add-players.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/** So few all sit on the far side, where they can be larger. */
const MOST_IN_ONE_ROW = 3;

/** @type {(element: Element, values: Record<string, number>) => void} */
function setVariables(element, values) {
  if (!(element instanceof HTMLElement)) return;
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * Clockwise, in the order of play: along the far side, and back along the near one.
 * @param {HTMLElement} floor
 * @param {Element[]} chairs
 */
function arrange(floor, chairs) {
  const far = chairs.length > MOST_IN_ONE_ROW ? Math.ceil(chairs.length / 2) : chairs.length;
  const columns = Math.max(far, 2);
  floor.classList.toggle("one-row", far === chairs.length);
  setVariables(floor, { columns });
  for (const [index, chair] of chairs.entries()) {
    const near = index >= far;
    const fromMiddle = near ? (chairs.length + far - 1) / 2 - index : index - (far - 1) / 2;
    const across = fromMiddle / columns;
    setVariables(chair, { across, near: Number(near), bend: (2 * across) ** 2 });
  }
}

/** @param {Connection} connection */
export function room(connection) {
  const players = seatList(connection);
  const add = addPlayers(connection);
  const deck = el("div", { class: "room-deck" }, cardBack(), cardBack(), cardBack());
  const top = el("div", { class: "room-table", "aria-hidden": true }, deck);
  const element = el("div", { class: "room" }, top, players.element, add.element);
  measure(element, "room");
  return {
    element,
    /** @param {TableView} table */
    update(table) {
      players.update(table);
      add.update(table);
      // A person can still take a bot's chair, so at a full table the button lies in the middle.
      const full = table.seats.length >= MOST_SEATS;
      add.element.classList.toggle("in-the-middle", full);
      deck.hidden = full && !add.element.hidden;
      const free = full || add.element.hidden ? [] : [add.element];
      arrange(element, [...players.element.children, ...free]);
    },
  };
}
