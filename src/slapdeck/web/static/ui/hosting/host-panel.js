// What the host can do once the cards are dealt.

import { el, fill, useStyles } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/text.js";
import { seatList, watcherList } from "../people/seat-list.js";
import { button, fold } from "../widgets/controls.js";
import { outsideList } from "./host-powers.js";
import { mountInvite } from "./invite.js";
import { switchesInPlay } from "./options.js";
import { savingNotice } from "./saving-notice.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

const STYLES = ["../widgets/controls.css", "../people/seat-list.css"];

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function mountHostPanel(root, connection) {
  for (const file of STYLES) useStyles(new URL(file, import.meta.url));
  /** @type {TableView} */
  let table;

  const parts = [
    savingNotice(),
    seatList(connection),
    watcherList(connection),
    outsideList(connection),
    ...switchesInPlay(connection),
  ];
  const invitation = el("div");
  const inviteFold = fold(t("Invite friends"), invitation);
  function invite() {
    const draft = { settings: table.rules.settings, options: table.options };
    mountInvite(invitation, table.code, { draft });
  }
  inviteFold.addEventListener("toggle", invite, { once: true });

  function leave() {
    leaveFold.open = false;
    connection.send({ type: "to_lobby", game: table.game });
  }
  const warning = el(
    "p",
    {},
    t("This game ends for everybody, with no winner. The score is kept."),
  );
  const leaveFold = fold(
    t("Back to the lobby"),
    warning,
    button(t("Go to the lobby"), leave, { look: "danger" }),
  );

  fill(
    root,
    el(
      "section",
      { class: "stack host-panel", "aria-label": t("Host") },
      el(
        "p",
        { class: "muted" },
        host.joinable
          ? t("Pick a player to set a handicap, hand over, make host or remove.")
          : t("Pick a player to set a handicap."),
      ),
      parts.map((part) => part.element),
      el("div", {}, inviteFold, leaveFold),
    ),
  );

  /** @param {TableView} latest */
  function update(latest) {
    table = latest;
    warning.hidden = table.phase !== "playing";
    for (const part of parts) part.update(table);
  }

  // The session has already written them into the table.
  connection.on("handicaps", () => table && update(table));
  connection.on("error", () => table && update(table));
  return { update };
}
