// Who sits where.

import { t } from "../text.js";

/** @import { MemberView, TableView } from "#protocol" */
/** @import { Connection } from "./connection.js" */

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;
/** The table cuts a name to length. An input counts UTF-16 units, and would cut an emoji in half. */
export const NAME_FIELD = { maxlength: 200, autocapitalize: "words", spellcheck: "false" };

/** @type {(table: Pick<TableView, "members">, connection: Connection) => MemberView | undefined} */
export const ownMember = ({ members }, { member }) => members.find(({ id }) => id === member);

/**
 * This device's first seat, or -1.
 * @type {(table: TableView, connection: Connection) => number}
 */
export const ownSeat = ({ seats }, { member }) => seats.findIndex((seat) => seat.member === member);

/**
 * Whether one more person can ask for a seat. Bots give way, and the absent can be left out.
 * @param {TableView} table
 */
export function tableHasRoom({ seats, members }) {
  const waiting = members.flatMap(({ present, waiting }) => (present ? waiting : []));
  return seats.filter(({ bot, present }) => present && !bot).length + waiting.length < MOST_SEATS;
}

/**
 * The devices whose place this one could ask for.
 * @type {(table: TableView, connection: Connection) => MemberView[]}
 */
export function absentDevices({ members, seats, owner }, connection) {
  const { screen } = ownMember({ members }, connection) ?? {};
  const hasPlace = (/** @type {MemberView} */ { id, waiting }) =>
    id === owner || waiting.length > 0 || seats.some(({ member }) => member === id);
  return members.filter(
    (each) =>
      !each.present && each.id !== connection.member && each.screen === screen && hasPlace(each),
  );
}

/** @param {TableView} table */
export function watchersOf({ members, seats }) {
  return members.filter(({ id, present }) => present && !seats.some((seat) => seat.member === id));
}

/**
 * A dialog of ours must not stay over the cards when they are dealt, or outlast its host.
 * @param {HTMLDialogElement} dialog
 * @param {Connection} connection
 * @param {(table: TableView) => boolean} applies
 */
export function closeUnless(dialog, connection, applies) {
  connection.on("table", (table) => {
    if (!applies(table)) dialog.close();
  });
  connection.on("bye", () => dialog.close());
}

/** @type {(dialog: HTMLDialogElement, connection: Connection) => void} */
export const closeUnlessSettingUp = (dialog, via) =>
  closeUnless(dialog, via, ({ phase, owner }) => phase === "lobby" && owner === via.member);

/**
 * A device, by the name of whoever is on it.
 * @param {TableView} table
 * @param {number | null} id
 */
export function deviceName({ members, seats }, id) {
  const member = members.find((each) => each.id === id);
  if (!member) return t("Guest");
  return seats.find((seat) => seat.member === id)?.name ?? member.name;
}

/** @param {TableView} table */
export function screenIsHost({ members, host }) {
  return members.some(({ id, screen }) => screen && id === host);
}

/**
 * The first person who sat down on a device, whether they have a seat just now or wait for one.
 * @type {(table: import("#protocol").TableView, member: number | null) => number}
 */
export function firstPlayerOn({ seats, waiting }, member) {
  const own = [...seats, ...waiting].filter((each) => each.member === member);
  return Math.min(...own.map(({ player }) => player));
}
