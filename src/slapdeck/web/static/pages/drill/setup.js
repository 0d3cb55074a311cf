// Choosing a drill: its patterns and its pace.

import { reasonOf } from "../../core/api.js";
import { el, fill } from "../../core/dom.js";
import { load, save } from "../../core/storage.js";
import { catalogue, listed, rich, say, t } from "../../core/text.js";
import { checkRules } from "../../rules/catalogue.js";
import { keptRules } from "../../rules/kept-rules.js";
import { cardRow } from "../../ui/cards/cards.js";
import { toast } from "../../ui/widgets/announce.js";
import { button, form, markChecked, radios } from "../../ui/widgets/controls.js";
import { icon } from "../../ui/widgets/icons.js";
import { pastRuns } from "./history.js";
import { PACES } from "./paces.js";
import { progress } from "./progress.js";

/**
 * @import { DrillMenu, PatternCard, RulesCard } from "#protocol"
 *
 * @typedef {object} Plan
 * @property {PatternCard[]} patterns
 * @property {Record<string, string>} custom
 * @property {string} [runs]
 * @property {string} pace
 * @property {number} cardMs how long each card stays up
 * @property {string} [focus] the one pattern to deal
 */

/** @param {any} card */
const isPatternCard = (card) =>
  [card?.name, card?.label, card?.words, card?.about_fact?.key].every(
    (text) => typeof text === "string",
  ) &&
  Array.isArray(card.example) &&
  card.example.every((/** @type {any} */ rank) => /^(([2-9AJQK]|10)[CDHS]?|JK|\*)$/.test(rank));

function lastChoice() {
  const own = /** @type {PatternCard[]} */ ([]);
  const last = load("drill", {
    patterns: /** @type {string[]} */ ([]),
    own,
    pace: "",
    runs: "either",
  });
  const kept = last.own.filter(isPatternCard);
  // They may have been described in another language.
  for (const pattern of kept) pattern.about = say(pattern.about_fact);
  return { ...last, own: kept };
}

/**
 * `refresh` brings the past runs up to date.
 * @param {DrillMenu} menu
 * @param {(plan: Plan) => void} start
 */
export function setup(menu, start) {
  const last = lastChoice();
  let pace = PACES.find(({ value }) => value === last.pace) ?? PACES[1];
  let runs = last.runs === "rising" ? "rising" : "either";
  /** The house patterns on offer. @type {PatternCard[]} */
  let own = [];
  const custom = () => Object.fromEntries(own.map(({ name, words }) => [name, words]));
  /** @type {{pattern: PatternCard, box: HTMLInputElement}[]} */
  let offered = [];
  const chosen = () => offered.filter(({ box }) => box.checked).map(({ pattern }) => pattern);
  const names = el("span");
  const tiles = el("div", { class: "tiles", onchange: nameChosen });
  // Folded on a phone, to keep the start button in view.
  const open = matchMedia("(min-width: 40rem) and (min-height: 40rem)").matches;
  const summary = el("summary", {}, rich(t("Your patterns: {names}"), { names }));
  const picker = el("details", { open }, summary, tiles);
  const problem = el("p", { class: "error", role: "alert" });

  const past = el("div");

  /** @type {(housePatterns: PatternCard[], ticked: string[]) => void} */
  function offer(housePatterns, ticked) {
    own = housePatterns;
    // A player's own pattern wins its name.
    const builtIn = menu.patterns
      .filter(({ name }) => !own.some((each) => each.name === name))
      .map((pattern) => {
        const key = `about_${runs}.${pattern.name}`;
        return key in catalogue.phrases ? { ...pattern, about: say({ key }) } : pattern;
      });
    offered = [...own, ...builtIn].map((pattern) => ({
      pattern,
      box: el("input", { type: "checkbox", checked: ticked.includes(pattern.name) }),
    }));
    const labels = offered.map(({ pattern: { label, about, example }, box }) =>
      el("label", { title: about }, box, el("b", {}, label), cardRow(example)),
    );
    fill(tiles, labels);
    nameChosen();
  }

  function nameChosen() {
    markChecked(tiles);
    // Translators: follows "Your patterns:".
    fill(names, listed(chosen().map(({ label }) => label)) || t("none yet"));
    fill(problem);
    refresh();
  }

  function refresh() {
    const kept = pastRuns();
    fill(past, kept.length > 0 && progress({ patterns: chosen(), custom: custom() }, kept));
  }

  /** @param {RulesCard} rules */
  function pick({ patterns, settings }) {
    ({ runs } = settings);
    offer(
      patterns.filter(({ name }) => Object.hasOwn(settings.custom, name)),
      patterns.map(({ name }) => name),
    );
  }

  function submit() {
    const patterns = chosen();
    fill(problem, !patterns.length && t("Tick at least one pattern to slap."));
    if (!patterns.length) return;
    save("drill", { patterns: patterns.map(({ name }) => name), own, pace: pace.value, runs });
    start({ patterns, custom: custom(), runs, pace: pace.value, cardMs: pace.cardMs });
  }

  const small = { look: "small" };
  const games = [...(menu.asked_for ? [menu.asked_for] : []), ...menu.games]
    .filter((rules, index, all) => all.findIndex(({ title }) => title === rules.title) === index)
    .map((rules) => button(rules.title, () => pick(rules), small));
  const kept = keptRules().map((rules) =>
    button(rules.name, () => checkRules(rules).then(pick, (e) => toast(reasonOf(e))), small),
  );
  const paces = radios(t("Pace"), PACES, (wanted) => {
    pace = PACES.find(({ value }) => value === wanted) ?? pace;
  });
  paces.set(pace.value);

  const remembered = [...last.own, ...menu.patterns].some(({ name }) =>
    last.patterns.includes(name),
  );
  if (remembered && !menu.asked_for) offer(last.own, last.patterns);
  else pick(menu.asked_for ?? menu.games[0]);

  const choices = form(
    "panel stack",
    submit,
    el(
      "fieldset",
      {},
      el("legend", {}, t("Take the patterns of a game")),
      el("div", { class: "row" }, games, kept),
    ),
    picker,
    paces.element,
    problem,
    el("button", { class: "button primary big" }, icon("bolt"), t("Start the minute")),
  );
  /** @param {string} name of a pattern that was suggested, or any other text */
  function focusOn(name) {
    if (!menu.patterns.some((pattern) => pattern.name === name)) return;
    runs = "either";
    offer([], [name]);
  }
  return { elements: [choices, past], refresh, focusOn };
}
