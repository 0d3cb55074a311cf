// The host's Deal button, or whom the others are waiting for.

import { el, setText } from "../../core/dom.js";
import { host } from "../../core/host.js";
import {
  FEWEST_SEATS,
  ownMember,
  ownSeat,
  screenIsHost,
  watchersOf,
} from "../../core/table/seating.js";
import { t, tc, tn } from "../../core/text.js";
import { deal } from "../../ui/hosting/dealing.js";
import { queueHasRoom } from "../../ui/people/queue.js";
import { button } from "../../ui/widgets/controls.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/** @type {(table: TableView, connection: Connection) => string} */
function forGuest(table, connection) {
  const { waiting, screen } = ownMember(table, connection) ?? {};
  // A newcomer has "Sit down" in this place.
  if (ownSeat(table, connection) < 0 && !waiting?.length && !screen && queueHasRoom(table))
    return "";
  if (screenIsHost(table)) return t("Waiting for the deal on the big screen");
  const host = table.seats.find((seat) => seat.member === table.host && !seat.bot);
  return host
    ? t("Waiting for {name} to deal", { name: host.name })
    : t("Waiting for the host to deal");
}

/** @type {(table: TableView, connection: Connection) => string} */
function forHost(table, connection) {
  if (table.owner !== connection.member) return t("The host is away, so you can deal");
  if (table.seats.length < FEWEST_SEATS) {
    return host.joinable ? t("Invite a friend or add a bot") : t("Add a player or a bot");
  }
  // A friend who is still typing their name would be left out of the deal.
  const standing = watchersOf(table).filter(
    ({ screen, waiting }) => !screen && !waiting.length,
  ).length;
  const seated = table.seats.length;
  if (standing === 0) return tn("{count} player", "{count} players", seated);
  // Translators: {seated} is always 2 or more.
  return tn(
    "{seated} players, {count} not seated",
    "{seated} players, {count} not seated",
    standing,
    { seated },
  );
}

/** @type {(connection: Connection, settings: HTMLElement) => import("./lobby.js").Part} */
export function dealBar(connection, settings) {
  const state = el("p", { role: "status" });
  /** @type {TableView} */
  let table;
  const start = button(tc("deal the cards", "Deal"), () => deal(connection, table), {
    look: "primary",
    icon: "cards",
  });
  return {
    element: el("div", { class: "deal-bar" }, state, settings, start),
    /** @param {TableView} latest */
    update(latest) {
      table = latest;
      start.hidden = table.host !== connection.member;
      state.classList.toggle("waiting", start.hidden);
      start.disabled = table.seats.length < FEWEST_SEATS;
      setText(state, start.hidden ? forGuest(table, connection) : forHost(table, connection));
    },
  };
}
