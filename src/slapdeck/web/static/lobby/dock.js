// The bar that stays in view: the host's Deal button, or whom the others are waiting for.

import { el } from "../common/dom.js";
import { button, say } from "./controls.js";
import { lengthEstimate } from "./estimate.js";
import { FEWEST_SEATS } from "./seating.js";

/** @param {import("./game-picker.js").Setup} setup */
export function dock(setup) {
  const { link } = setup;
  const estimate = lengthEstimate(setup);
  const state = el("strong", { role: "status" });
  const deal = button("Deal", () => link.send({ type: "start" }), {
    look: "primary big",
    icon: "cards",
  });
  return {
    element: el("div", { class: "dock" }, el("div", {}, state, estimate.element), deal),
    /** @param {import("../common/protocol.js").Table} table */
    update(table) {
      const { seats, host } = table;
      const hostName = seats.find((seat) => seat.member === host && !seat.bot)?.name;
      deal.hidden = host !== link.member;
      deal.disabled = seats.length < FEWEST_SEATS;
      if (deal.hidden) say(state, `Waiting for ${hostName ?? "the host"} to deal`);
      else say(state, deal.disabled ? "Invite a friend or add a bot" : `${seats.length} players`);
      estimate.update(table);
    },
  };
}
