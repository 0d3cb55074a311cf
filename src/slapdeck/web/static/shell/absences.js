// What a page does when people are absent. Most games never need it, so it is loaded only then.

import { absentDevices, ownMember, ownSeat } from "../core/table/seating.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "../core/table/connection.js" */

/**
 * Load a watcher of the table the first time that it is needed.
 * @param {Connection} connection
 * @param {(table: TableView) => boolean} needed
 * @param {() => Promise<(table: TableView) => void>} mount
 */
function whenNeeded(connection, needed, mount) {
  /** @type {ReturnType<typeof mount> | undefined} */
  let mounted;
  connection.on("table", (table) => {
    if (!mounted && needed(table)) mounted = mount();
    mounted?.then((update) => update(table));
  });
}

/** @param {Connection} connection */
export function mindTheAbsent(connection) {
  whenNeeded(
    connection,
    (table) =>
      absentDevices(table, connection).length > 0 || table.members.some(({ claims }) => claims),
    async () => (await import("./seat-claims.js")).mountSeatClaims(connection),
  );
  /** @param {TableView} table */
  const isDeserted = (table) =>
    table.phase === "playing" &&
    table.owner !== connection.member &&
    ownSeat(table, connection) < 0 &&
    !ownMember(table, connection)?.screen &&
    table.seats.some(({ bot }) => !bot) &&
    table.seats.every(({ bot, present }) => bot || !present);
  whenNeeded(connection, isDeserted, async () =>
    (await import("./deserted.js")).mountDeserted(isDeserted),
  );
  const mayOwn = /^(localhost|127\.|\[::1)/.test(location.hostname);
  whenNeeded(
    connection,
    ({ seats }) => mayOwn && seats.some(({ present }) => !present),
    async () => (await import("./sharing-trouble.js")).mountSharingTrouble(),
  );
}
