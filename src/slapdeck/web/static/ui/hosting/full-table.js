// What the host can do with more people than seats: take turns, or make it a party.

import { el } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/text.js";
import { readyToSit } from "../people/queue.js";
import { sayNotLoaded } from "../widgets/announce.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

/** @import { TableView } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

/** @param {Session} session */
export function partyButton(session) {
  const open = async () =>
    (await import("./make-party.js").catch(sayNotLoaded))?.openMakeParty(session);
  const element = button(t("Make it a party"), open, { look: "small", icon: "people" });
  return {
    element,
    /** @param {TableView} table */
    update(table) {
      element.hidden = !host.joinable || !table.rules.patterns.length;
    },
  };
}

/** @param {Session} session */
export function fullTableOffers(session) {
  function takeTurns() {
    const rotate = !session.table.options.rotate;
    session.connection.send({ type: "set_options", options: { rotate } });
  }
  const turns = button(t("Take turns"), takeTurns, { look: "small", icon: "again" });
  const party = partyButton(session);
  const about = { role: "group", "aria-label": t("More people than seats") };
  const element = el("div", { class: "full-table", ...about }, turns, party.element);
  return {
    element,
    /** @param {TableView} table */
    update(table) {
      const { rotate } = table.options;
      element.hidden = !session.isOwner || !readyToSit(table).length;
      turns.setAttribute("aria-pressed", String(rotate));
      turns.firstElementChild?.replaceWith(icon(rotate ? "check" : "again"));
      party.update(table);
    },
  };
}
