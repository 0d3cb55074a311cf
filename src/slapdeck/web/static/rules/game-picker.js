// One button for each game, for the young-children set-up and for the server's own rules.

import { el } from "../core/dom.js";
import { t } from "../core/text.js";
import { gameArt } from "../ui/cards/game-art.js";
import { button } from "../ui/widgets/controls.js";
import { notTwice } from "../ui/widgets/second-tap.js";
import { houseDefault } from "./catalogue.js";

/** @import { Connection } from "../core/table/connection.js" */

/**
 * @typedef {object} Setup what the host's controls work with
 * @property {string} code
 * @property {Connection} connection
 * @property {import("#protocol").RulesCatalogue} catalogue
 * @property {import("./rules-draft.js").RulesDraft} draft
 *
 * @typedef {Setup & {choice: import("./game-choice.js").GameChoice}} GameSetup
 */

/** @param {GameSetup} setup */
export function gamePicker(setup) {
  const { catalogue, draft, choice } = setup;
  const { presets, young } = catalogue;
  const house = houseDefault(catalogue);

  const tiles = new Map(
    Object.entries(presets).map(([base, { title, settings }]) => [
      base,
      tile(base, title, () => choice.choosePreset(settings)),
    ]),
  );
  tiles.set(
    "young",
    tile("young", t("Little ones"), () => choice.choose(young.rules)),
  );
  if (house) {
    const title = house.settings.name ? house.title : t("The house game");
    tiles.set(
      "house",
      tile(house.settings.base, title, () => choice.choose(house.settings)),
    );
  }

  function chosen() {
    const { name, base } = draft.settings;
    if (choice.isYoung) return "young";
    return name && name === house?.settings.name ? "house" : base;
  }

  const picker = el("div", { class: "game-picker", role: "group", "aria-label": t("Game") }, [
    ...tiles.values(),
  ]);
  draft.watch(() => {
    for (const [game, each] of tiles) each.setAttribute("aria-pressed", String(game === chosen()));
  });
  const back = wayBack(setup, () => tiles.get(chosen())?.focus());
  return el("div", { class: "stack" }, picker, back);
}

/**
 * A button that undoes the last choice of game, while there is one to undo.
 * @param {GameSetup} setup
 * @param {() => void} moveFocus since the button may go
 */
export function wayBack({ draft, choice }, moveFocus) {
  function undo() {
    choice.undo();
    moveFocus();
  }
  const back = button(t("Bring my house rules back"), notTwice(undo), { icon: "back" });
  draft.watch(() => {
    back.hidden = !choice.canUndo;
  });
  return back;
}

/**
 * @param {string} game
 * @param {string} title
 * @param {() => void} onclick
 */
function tile(game, title, onclick) {
  return el("button", { type: "button", "data-game": game, onclick }, gameArt(game), title);
}
