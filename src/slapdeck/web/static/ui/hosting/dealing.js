// Dealing, after asking what to do about anybody who is absent.

import { el } from "../../core/dom.js";
import { closeUnless } from "../../core/table/seating.js";
import { t, tn } from "../../core/text.js";
import { button } from "../widgets/controls.js";
import { makeDialog, showOnce } from "../widgets/dialog.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/** @type {(connection: Connection, table: TableView) => void} */
export function deal(connection, { seats, game }) {
  // The game is named, so that of two players who ask at once, the second asks for nothing.
  const start = (/** @type {number[]} */ without) =>
    connection.send({ type: "start", game, without });
  const absent = seats.filter(({ present, member }) => !present && member !== connection.member);
  if (!absent.length) return void start([]);

  const names = absent.map(({ name }) => name);
  const dialog = makeDialog(
    tn("{names} is away", "{names} are away", names.length, { names }),
    el("p", {}, t("Anybody who is left out keeps their wins, and joins a deal once back.")),
    el(
      "div",
      { class: "row answers" },
      button(t("Deal to everybody"), () => start([])),
      button(t("Leave out the absent"), () => start(absent.map(({ player }) => player)), {
        look: "primary",
      }),
    ),
  );
  closeUnless(dialog, connection, (table) => table.game === game);
  showOnce(dialog);
}
