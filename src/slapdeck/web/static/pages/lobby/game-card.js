// The game that will be dealt. Behind it the host changes it, and everybody reads its rules.

import { el, fill, setText } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { rulesSummary } from "../../rules/rules-view.js";
import { gameArt } from "../../ui/cards/game-art.js";
import { optionsSummary } from "../../ui/hosting/options.js";
import { button } from "../../ui/widgets/controls.js";
import { changeGame } from "./change-game.js";
import { lengthEstimate } from "./estimate.js";
import { dialogPart, lobbyDialog } from "./lobby-dialog.js";

/** @param {import("../../rules/game-picker.js").GameSetup} setup */
export function gameCard(setup) {
  const { code, connection, catalogue, choice } = setup;
  const estimate = lengthEstimate(setup);
  const rules = rulesSummary(code, catalogue);
  const options = optionsSummary();
  const controls = changeGame(setup, estimate.offer);
  const rulesPart = dialogPart(t("The rules"), options.element, rules.element);
  const dialog = lobbyDialog(connection, t("The game"), controls, rulesPart);

  const art = el("div", { class: "lobby-art" });
  const title = el("h1");
  const open = button("", () => dialog.showModal(), { look: "small" });
  const words = el("div", { class: "lobby-title" }, title, estimate.element);
  const element = el("div", { class: "lobby-game" }, art, words, open);
  return {
    element,
    /** @param {import("#protocol").TableView} table */
    update(table) {
      const hosting = table.owner === connection.member;
      const game = choice.isYoung ? "young" : table.rules.settings.base;
      if (element.dataset.game !== game) fill(art, gameArt(game));
      element.dataset.game = game;
      setText(title, table.rules.title);
      setText(open, hosting ? t("Change") : t("Rules"));
      controls.hidden = !hosting;
      options.element.hidden = hosting;
      dialog.classList.toggle("wide", hosting);
      for (const part of [estimate, rules, options]) part.update(table);
    },
  };
}
