// House rules on the home page: from a shared link, from the server, and kept on this device.

import { reasonOf } from "../../core/api.js";
import { el, fill } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { checkRules, houseDefault, loadCatalogue } from "../../rules/catalogue.js";
import { keepRules, keptRules, shownName } from "../../rules/kept-rules.js";
import { playBots, setUpTable } from "../../rules/new-table.js";
import { optionsInLink, rulesInLink } from "../../rules/rules-link.js";
import { patternList, rulesText } from "../../rules/rules-view.js";
import { optionsSummary } from "../../ui/hosting/options.js";
import { toast } from "../../ui/widgets/announce.js";
import { button, fold } from "../../ui/widgets/controls.js";
import { icon } from "../../ui/widgets/icons.js";
import { listPanel } from "./list-panel.js";

/** @import { Options, Rules, RulesCard, TableView } from "#protocol" */

/** @param {Rules} rules */
function startButtons(rules) {
  return [
    button(t("Play the bots"), () => playBots(rules), { look: "primary", icon: "play" }),
    button(t("Set up a table"), () => setUpTable(rules), { icon: "people" }),
  ];
}

/**
 * For a table that was set up in the offline app, and is brought here for friends to join.
 * @type {(rules: RulesCard, options: Partial<Options>) => [HTMLElement, HTMLElement]}
 */
function broughtTable(rules, options) {
  const summary = optionsSummary();
  summary.update(/** @type {TableView} */ ({ rules, options }));
  const setUp = () => setUpTable(rules.settings, options);
  return [summary.element, button(t("Set up a table"), setUp, { look: "primary", icon: "people" })];
}

/**
 * @param {string} source where the rules come from
 * @param {RulesCard} rules
 * @param {HTMLElement} [extra] one more button
 * @param {Partial<Options> | null} [options]
 */
function offer(source, rules, extra, options) {
  const [summary, start] = options
    ? broughtTable(rules, options)
    : [null, startButtons(rules.settings)];
  return el(
    "section",
    { class: "panel stack offer", "aria-label": source },
    el("div", {}, el("p", { class: "eyebrow" }, source), el("h2", {}, rules.title)),
    patternList(rules),
    summary,
    el("div", { class: "row" }, start, extra),
    fold(t("Read the rules"), rulesText(rules)),
  );
}

/** @param {() => void} onKept */
async function sharedOffer(onKept) {
  try {
    const shared = rulesInLink(location.hash);
    if (!shared) return null;
    const rules = await checkRules(shared);
    const keep = () => {
      toast(
        keepRules(
          { ...rules.settings, name: rules.settings.name ?? rules.title },
          { replace: false },
        ),
      );
      onKept();
    };
    return offer(
      t("Shared with you"),
      rules,
      button(t("Keep on this device"), keep, { icon: "star" }),
      optionsInLink(location.search),
    );
  } catch (error) {
    const reason = t("These shared rules cannot be opened: {why}", { why: reasonOf(error) });
    return el("p", { class: "notice", role: "alert" }, icon("warning"), " ", reason);
  }
}

async function houseOffer() {
  // The usual games need no catalogue, so the page does without it.
  const rules = await loadCatalogue().then(houseDefault, () => null);
  return rules && offer(t("The house game"), rules);
}

/**
 * @param {HTMLElement} root
 * @param {() => void} onKept
 */
export async function showOfferedRules(root, onKept) {
  fill(root, await Promise.all([sharedOffer(onKept), houseOffer()]));
}

/** @param {HTMLElement} root */
export function showKeptRules(root) {
  const rows = keptRules().map((rules) =>
    el(
      "li",
      {},
      el("strong", {}, shownName(rules.name)),
      el("div", { class: "row" }, startButtons(rules)),
    ),
  );
  fill(root, listPanel(t("Your house rules"), rows));
}
