// One button for each game, for the young-children set-up and for the server's own rules.

import { el } from "../common/dom.js";
import { houseDefault, same } from "./catalogue.js";
import { button } from "./controls.js";
import { gameArt } from "./game-art.js";

/**
 * @typedef {import("./catalogue.js").Settings} Settings
 *
 * @typedef {object} Setup what the host's controls work with
 * @property {string} code
 * @property {import("../common/protocol.js").Link} link
 * @property {import("./catalogue.js").Catalogue} catalogue
 * @property {import("./rules-draft.js").RulesDraft} draft
 */

const GROWN_UP_OPTIONS = { pace: "normal", even_out: false, young: false };

/** @param {Setup} setup */
export function gamePicker({ link, catalogue, draft }) {
  const { presets, young } = catalogue;
  const house = houseDefault(catalogue);
  const youngRules = young.rules;
  const isYoung = () => draft.settings.name === youngRules.name;

  /** Whether the table's rules would take more than a tap or two to make again. */
  function homeMade() {
    const { settings } = draft;
    const { time_limit, match_to, base } = settings;
    const offered = [
      { ...presets[base].settings, time_limit, match_to },
      youngRules,
      house?.settings,
    ];
    return !offered.some((rules) => same(rules, settings));
  }

  /** @type {(rules: Settings, options?: object | false) => void} */
  function choose(rules, options = isYoung() && GROWN_UP_OPTIONS) {
    if (homeMade()) draft.setAside = draft.settings;
    draft.replace(rules);
    if (options) link.send({ type: "set_options", options });
  }

  function undo() {
    const rules = /** @type {Settings} */ (draft.setAside);
    choose(rules, rules.name === youngRules.name ? young.options : undefined);
    tiles.get(chosen())?.focus();
  }

  /** @param {Settings} preset */
  function choosePreset(preset) {
    // How long to play is not a matter of which game.
    const { time_limit, match_to } = isYoung() ? preset : draft.settings;
    choose({ ...preset, time_limit, match_to });
  }

  const tiles = new Map(
    Object.entries(presets).map(([base, { title, settings }]) => [
      base,
      tile(base, title, () => choosePreset(settings)),
    ]),
  );
  tiles.set(
    "young",
    tile("young", "Little ones", () => choose(youngRules, young.options)),
  );
  if (house) {
    const title = house.settings.name ?? "The house game";
    tiles.set(
      "house",
      tile(house.settings.base, title, () => choose(house.settings)),
    );
  }

  function chosen() {
    const { name, base } = draft.settings;
    if (isYoung()) return "young";
    return name && name === house?.settings.name ? "house" : base;
  }

  const back = button("Bring my house rules back", undo, { look: "small", icon: "back" });
  draft.watch(() => {
    for (const [game, each] of tiles) each.setAttribute("aria-pressed", String(game === chosen()));
    back.hidden = !draft.setAside || homeMade();
  });
  const picker = el("div", { class: "game-picker", role: "group", "aria-label": "Game" }, [
    ...tiles.values(),
  ]);
  return el("div", { class: "stack" }, picker, back);
}

/**
 * @param {string} game
 * @param {string} title
 * @param {() => void} onclick
 */
function tile(game, title, onclick) {
  return el("button", { type: "button", "data-game": game, onclick }, gameArt(game), title);
}
