// A party's settings, as pictures to choose from: who is coming, the game, how long and how fast.

import { reasonOf } from "../core/api.js";
import { el, fill, showOnceStyled, useStyles } from "../core/dom.js";
import { same } from "../core/same.js";
import { t } from "../core/text.js";
import { avatar } from "../ui/cards/avatars.js";
import { gameArt } from "../ui/cards/game-art.js";
import { lengthTiles, tileGroup, tilesStyled, USUAL_MINUTES } from "../ui/hosting/party-tiles.js";
import { button, toggle } from "../ui/widgets/controls.js";
import { houseDefault, loadCatalogue } from "./catalogue.js";
import { keptRules, shownName } from "./kept-rules.js";

/** @import { NewParty, Rules, RulesCatalogue } from "#protocol" */
/** @import { Child } from "../core/dom.js" */

/** @typedef {{title: string, rules: Partial<Rules>}} Game */

const STYLES = ["../ui/widgets/controls.css", "./rules.css", "./party-form.css"];

/**
 * Every game on offer that has something to slap, with the present one among them.
 * @type {(catalogue: RulesCatalogue, present: Partial<Rules>) => Game[]}
 */
function gamesOf(catalogue, present) {
  const { presets } = catalogue;
  const own = [houseDefault(catalogue)?.settings ?? [], keptRules(), present].flat();
  /** @type {Game[]} */
  const games = [
    ...Object.values(presets).map(({ title, settings }) => ({ title, rules: settings })),
    ...own.map((rules) => ({
      title: rules.name ? shownName(rules.name) : t("The house game"),
      rules,
    })),
  ];
  return games.filter(({ rules }, index) => {
    const preset = presets[rules.base ?? "ratscrew"]?.settings;
    const { slaps = [], custom = {} } = { ...preset, ...rules };
    const first = games.findIndex((each) => same(each.rules, rules)) === index;
    return preset && first && slaps.length + Object.keys(custom).length > 0;
  });
}

/** @type {(animals: string[], title: string, about: string) => Child[]} */
const crowd = (animals, title, about) => [
  el(
    "span",
    { class: "party-faces" },
    animals.map((animal) => avatar(animal, { mood: "pleased" })),
  ),
  el("strong", {}, title),
  el("small", {}, about),
];

/**
 * @param {Partial<NewParty>} current
 * @returns {{element: HTMLElement, read: () => NewParty}}
 */
export function partyForm(current) {
  let { rules = null, minutes = USUAL_MINUTES, gentle = false, nicknames = true } = current;

  const who = tileGroup("party-who", t("Who is playing?"), [
    {
      face: crowd(["frog", "chick", "owl", "pig"], t("A class"), t("Everybody gets a nickname")),
      checked: nicknames,
      choose: () => (nicknames = true),
    },
    {
      face: crowd(["fox", "panda"], t("Friends"), t("Everybody types a name")),
      checked: !nicknames,
      choose: () => (nicknames = false),
    },
  ]);

  const games = el("div", { class: "party-games" });
  async function offerGames() {
    try {
      const catalogue = await loadCatalogue();
      const present = rules ?? catalogue.default.settings;
      const offered = gamesOf(catalogue, present);
      // The server's own game may have nothing to slap.
      const chosen = offered.find((game) => same(game.rules, present)) ?? offered[0];
      rules = chosen.rules;
      const tiles = offered.map((game) => {
        const { base = "ratscrew" } = game.rules;
        return {
          face: [gameArt(base), el("strong", {}, el("bdi", {}, game.title))],
          checked: game === chosen,
          choose: () => (rules = game.rules),
          game: base,
        };
      });
      fill(games, tileGroup("party-game", t("Game"), tiles));
    } catch (error) {
      const retry = button(t("Try again"), offerGames, { look: "small" });
      fill(games, el("p", { class: "notice row", role: "alert" }, reasonOf(error), retry));
    }
  }
  offerGames();

  const length = lengthTiles(minutes, (chosen) => (minutes = chosen));
  const pace = toggle(t("A gentler pace"), (on) => (gentle = on), t("For young children."));
  pace.set(gentle);
  pace.element.prepend(avatar("chick"));

  const element = el("div", { class: "party-form" }, who, games, length, pace.element);
  const styles = STYLES.map((file) => useStyles(new URL(file, import.meta.url)));
  showOnceStyled(element, Promise.all([tilesStyled, ...styles]));
  return { element, read: () => ({ rules, minutes, gentle, nicknames }) };
}
