// Telling a device that one of its people has been put in the queue by a deal, or must wait in it.

import { tn } from "../core/text.js";
import { nextIn, ownWait } from "../ui/people/queue.js";
import { toast } from "../ui/widgets/announce.js";

/** @import { TableView } from "#protocol" */

/** @param {import("../core/table/connection.js").Connection} connection */
export function tellOfTurns(connection) {
  /** @type {TableView | undefined} */
  let last;
  connection.on("table", (table) => {
    const before = last;
    last = table;
    if (!before || table.phase !== "playing") return;
    const { member } = connection;
    const queued = table.waiting.filter(
      (each) => each.member === member && before.waiting.every((was) => was.player !== each.player),
    );
    const names = queued
      .filter(({ player }) => before.next_out.includes(player))
      .map(({ name }) => name);
    const hasButtons = table.seats.some((seat) => seat.member === member);
    if (names.length) {
      toast(
        tn(
          "{names} sits this game out, and keeps their wins.",
          "{names} sit this game out, and keep their wins.",
          names.length,
          { names },
        ),
      );
    } else if (hasButtons && queued.some((each) => !nextIn(table).includes(each))) {
      toast(ownWait(table, member));
    }
  });
}
