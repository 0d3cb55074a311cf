// The host's choice of who sits where, to match the room or to change who follows whom.

import { el } from "../../core/dom.js";
import { closeUnlessSettingUp, FEWEST_SEATS } from "../../core/table/seating.js";
import { t, tc } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { button, liveList } from "../widgets/controls.js";
import { makeDialog } from "../widgets/dialog.js";
import { notTwice } from "../widgets/second-tap.js";

/** @import { SeatView, TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/** @param {Connection} connection */
export function seatOrder(connection) {
  /** @type {SeatView[]} */
  let seated = [];
  /** The arrow last pressed, which keeps the focus as its player moves. */
  let pressed = "";

  /**
   * The whole order is sent, so asking twice before the answer moves a player once.
   * The table is a ring: past one end is the other.
   * @type {(player: number, step: number) => void}
   */
  function move(player, step) {
    const order = seated.map((seat) => seat.player);
    const players = order.filter((each) => each !== player);
    players.splice((order.indexOf(player) + step + order.length) % order.length, 0, player);
    pressed = `${player} ${step}`;
    connection.send({ type: "reorder", players });
  }

  /** @param {SeatView} row */
  function draw({ player, name, animal, bot }) {
    /** @type {(step: number, icon: "up" | "down", label: string) => HTMLElement} */
    function arrow(step, icon, label) {
      const made = button("", () => move(player, step), { look: "round", icon, name: label });
      made.dataset.arrow = `${player} ${step}`;
      return made;
    }
    return el(
      "li",
      {},
      avatar(animal, { bot: !!bot }),
      el("bdi", {}, name),
      arrow(-1, "up", t("Move {name} up", { name })),
      arrow(1, "down", t("Move {name} down", { name })),
    );
  }

  const list = el("ol", { class: "seat-order", "aria-label": t("Order of play") });
  const rows = liveList(list, draw);
  const shuffle = notTwice(() => connection.send({ type: "shuffle_seats" }));
  const dialog = makeDialog(
    t("Seat order"),
    el("p", { class: "muted" }, t("The turn passes down this list.")),
    list,
    el(
      "div",
      { class: "row ends" },
      button(tc("seats", "Shuffle"), shuffle, { icon: "shuffle" }),
      button(t("Done"), () => dialog.close(), { look: "primary" }),
    ),
  );
  closeUnlessSettingUp(dialog, connection);

  function open() {
    rows.show(seated);
    dialog.showModal();
  }
  const element = button(t("Seat order"), open, { icon: "shuffle" });
  return {
    element,
    /** @param {TableView} table */
    update({ seats }) {
      element.hidden = seats.length < FEWEST_SEATS;
      seated = seats;
      if (!dialog.open) return;
      const onArrow = list.contains(document.activeElement);
      rows.show(seated);
      const arrow = list.querySelector(`[data-arrow="${pressed}"]`);
      if (onArrow && arrow instanceof HTMLElement) arrow.focus();
      pressed = "";
    },
  };
}
