// Behind "Settings": how the table is run, who sits where, and the score so far.

import { el } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { outsideList } from "../../ui/hosting/host-powers.js";
import { tableOptions } from "../../ui/hosting/options.js";
import { scoreboard } from "../../ui/people/score.js";
import { watcherList } from "../../ui/people/seat-list.js";
import { seatOrder } from "../../ui/people/seat-order.js";
import { button } from "../../ui/widgets/controls.js";
import { dialogPart, lobbyDialog } from "./lobby-dialog.js";

/**
 * @param {import("../../rules/game-picker.js").Setup} setup
 * @param {import("./lobby.js").Part} party the button that makes it one
 */
export function tableSettings({ connection, draft }, party) {
  const options = tableOptions(connection, draft);
  const order = seatOrder(connection);
  const watchers = watcherList(connection);
  const forAll = [scoreboard(connection), outsideList(connection)];
  const seats = el("div", { class: "pair" }, options.dealer, order.element);
  const forOwner = [
    dialogPart(t("A fair game"), options.fairness),
    dialogPart(t("The table"), seats, options.company, party.element, watchers.element),
    dialogPart(t("The cards"), options.cards),
  ];
  forOwner[1].classList.add("tall");
  const dialog = lobbyDialog(
    connection,
    t("Settings"),
    ...forAll.map((part) => part.element),
    ...forOwner,
  );
  const element = button(t("Settings"), () => dialog.showModal(), {
    look: "quiet small open-settings",
    icon: "settings",
  });
  return {
    element,
    /** @param {import("#protocol").TableView} table */
    update(table) {
      const hosting = table.owner === connection.member;
      for (const part of [options, order, party, watchers, ...forAll]) part.update(table);
      for (const part of forOwner) part.hidden = !hosting;
      dialog.classList.toggle("wide", hosting);
      element.hidden = !hosting && forAll.every((part) => part.element.hidden);
      if (element.hidden) dialog.close();
    },
  };
}
