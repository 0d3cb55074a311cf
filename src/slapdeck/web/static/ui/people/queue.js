// Those who wait for a seat: the list that everybody sees, and what their own device says.

import { el, useStyles } from "../../core/dom.js";
import { MOST_SEATS } from "../../core/table/seating.js";
import { t, tn } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { liveList } from "../widgets/controls.js";

/** @import { SeatView, TableView } from "#protocol" */

const MOST_WAITING = 16;
export const queueStyled = useStyles(new URL("./queue.css", import.meta.url));

/**
 * Those who are here to take a seat, from the first who came.
 * @param {TableView} table
 */
export const readyToSit = ({ waiting, members }) =>
  waiting.filter(({ member }) => members.some(({ id, present }) => present && id === member));

/** @param {TableView} table */
export const queueHasRoom = (table) => readyToSit(table).length < MOST_WAITING;

/**
 * Those who will have a seat at the next deal, as things stand.
 * @param {TableView} table
 */
export function nextIn(table) {
  const free = MOST_SEATS - table.seats.filter(({ bot }) => !bot).length;
  return readyToSit(table).slice(0, free + table.next_out.length);
}

/** @param {string[]} names */
export const willJoin = (names) =>
  tn("{names} will join the next deal.", "{names} will join the next deal.", names.length, {
    names,
  });

/**
 * Which of these give their seats to the waiting at the next deal. It is empty if none does.
 * @type {(table: TableView, seats: SeatView[]) => string}
 */
export function sittingOut(table, seats) {
  const names = seats
    .filter(({ player }) => table.next_out.includes(player))
    .map(({ name }) => name);
  if (!names.length) return "";
  return tn("{names} sits out the next game.", "{names} sit out the next game.", names.length, {
    names,
  });
}

/**
 * What the people on a device are waiting for. It is empty if they simply play on.
 * @type {(table: TableView, member: number) => string}
 */
export function ownWait(table, member) {
  const coming = nextIn(table).filter((each) => each.member === member);
  if (coming.length) return willJoin(coming.map(({ name }) => name));
  const seats = table.seats.filter((seat) => seat.member === member);
  const going = sittingOut(table, seats);
  if (going) return going;
  const place = table.waiting.findIndex((each) => each.member === member) + 1;
  if (!place) return "";
  const { name } = table.waiting[place - 1];
  return seats.length
    ? t("{name} is number {place} in the queue.", { name, place })
    : t("You are number {place} in the queue.", { place });
}

/** @param {{member: number}} connection */
export function queueList(connection) {
  /** @param {{place: number, name: string, animal: string, own: boolean, away: boolean}} each */
  const draw = ({ place, name, animal, own, away }) =>
    el(
      "li",
      { "aria-current": own || null },
      el("b", { "aria-hidden": true }, place),
      avatar(animal),
      el("bdi", {}, away ? t("{name} (away)", { name }) : name),
    );
  // A narrow screen scrolls it sideways, which a keyboard must be able to do too.
  const list = el("ol", { "aria-label": t("Waiting for a seat"), tabindex: 0 });
  const chips = liveList(list, draw);
  // Translators: the heading of a list of people who wait for a seat.
  const title = el("strong", { "aria-hidden": true }, t("Waiting"));
  const element = el("div", { class: "queue" }, title, list);
  return {
    element,
    /** @param {TableView} table */
    update(table) {
      const ready = readyToSit(table);
      element.hidden = !table.waiting.length;
      chips.show(
        table.waiting.map((each, index) => ({
          place: index + 1,
          name: each.name,
          animal: each.animal,
          own: each.member === connection.member,
          away: !ready.includes(each),
        })),
      );
    },
  };
}
