// The lobby: who plays, and what, before the deal.

import { reasonOf } from "../../core/api.js";
import { el, fill, setText, useStyles } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { rich, t } from "../../core/text.js";
import { loadCatalogue } from "../../rules/catalogue.js";
import { RulesDraft } from "../../rules/rules-draft.js";
import { rulesSummary } from "../../rules/rules-view.js";
import { outsideList } from "../../ui/hosting/host-powers.js";
import { mountInvite } from "../../ui/hosting/invite.js";
import { optionsSummary, tableOptions } from "../../ui/hosting/options.js";
import { savingNotice } from "../../ui/hosting/saving-notice.js";
import { scoreboard } from "../../ui/people/score.js";
import { seatList, watcherList } from "../../ui/people/seat-list.js";
import { seatOrder } from "../../ui/people/seat-order.js";
import { button } from "../../ui/widgets/controls.js";
import { addBots, addNeighbour } from "./add-players.js";
import { dealBar } from "./deal-bar.js";
import { foldOnPhones } from "./folds.js";
import { gameSetup } from "./game-setup.js";
import { yourName } from "./your-name.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */
/** @import { Setup } from "../../rules/game-picker.js" */

const STYLES = [
  "../../ui/widgets/controls.css",
  "../../rules/rules.css",
  "../../ui/people/seat-list.css",
  "./lobby.css",
  "./phone.css",
];

/** @type {(name: string, look: string, ...parts: HTMLElement[]) => HTMLElement} */
function panel(name, look, ...parts) {
  const attributes = { class: `stack panel ${look}`, "aria-label": name };
  return el("section", attributes, el("h2", {}, name), parts);
}

/** @type {typeof panel} */
const foldedPanel = (name, look, ...parts) =>
  panel(name, `folded ${look}`, foldOnPhones(name, ...parts));

/**
 * Build the lobby, and return what keeps it up to date.
 * @param {HTMLElement} root
 * @param {Setup} setup
 * @param {() => void} [becomeScreen]
 */
function build(root, setup, becomeScreen) {
  const { code, connection, catalogue, draft } = setup;
  const players = [
    ...(becomeScreen ? [yourName(connection)] : []),
    seatList(connection),
    seatOrder(connection),
    addBots(connection),
    ...(becomeScreen ? [addNeighbour(connection)] : []),
    scoreboard(connection),
    watcherList(connection),
    outsideList(connection),
  ];
  const rules = rulesSummary(code, catalogue);
  const options = tableOptions(connection, draft);
  const summary = optionsSummary();
  const saving = savingNotice();
  const bar = dealBar(setup);

  const title = el("h1");
  const invitation = el("div");
  mountInvite(invitation, code, { becomeScreen, draft });
  const invitePanel = foldedPanel(t("Invite friends"), "lobby-invite", invitation);
  const gamePanel = panel(t("The game"), "lobby-game", gameSetup(setup));
  const rulesPanel = foldedPanel(t("The rules"), "lobby-rules", summary.element, rules.element);
  const optionsPanel = foldedPanel(t("The table"), "lobby-options", ...options.controls);
  const playersPanel = el(
    "section",
    { class: "stack players", "aria-label": t("Who plays") },
    players.map((part) => part.element),
  );
  const first = el("div", { class: "lobby-first" }, playersPanel);
  const last = el("div", { class: "lobby-last" });
  const lobby = el(
    "div",
    { class: "lobby" },
    el(
      "div",
      { class: "lobby-head" },
      title,
      host.joinable &&
        el("p", { class: "lobby-code" }, rich(t("Code {code}"), { code: el("strong", {}, code) })),
      saving.element,
    ),
    first,
    gamePanel,
    optionsPanel,
    last,
    bar.element,
  );
  fill(root, lobby);

  /**
   * A host needs the invitation first, and a guest the rules.
   * @param {boolean} hosting
   */
  function arrange(hosting) {
    const [sooner, later] = hosting ? [invitePanel, rulesPanel] : [rulesPanel, invitePanel];
    if (first.contains(sooner)) return;
    first.append(sooner);
    last.append(later);
    lobby.classList.toggle("hosting", hosting);
    gamePanel.hidden = optionsPanel.hidden = !hosting;
    summary.element.hidden = hosting;
    if (!hosting) rulesPanel.querySelector("details")?.setAttribute("open", "");
  }

  const parts = [draft, ...players, rules, options, summary, saving, bar];
  /** @param {TableView} table */
  return (table) => {
    setText(title, table.rules.title);
    arrange(table.owner === connection.member);
    for (const part of parts) part.update(table);
  };
}

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {() => void} [becomeScreen] left out on the big screen itself, where nobody can sit
 */
export function mountLobby(root, connection, becomeScreen) {
  /** @type {TableView | undefined} */
  let table;
  /** @type {((table: TableView) => void) | undefined} */
  let draw;

  /** @param {string} code */
  async function load(code) {
    const styles = STYLES.map((file) => useStyles(new URL(file, import.meta.url)));
    try {
      const [catalogue] = await Promise.all([loadCatalogue(), ...styles]);
      const draft = new RulesDraft(connection);
      draw = build(root, { code, connection, catalogue, draft }, becomeScreen);
      redraw();
    } catch (error) {
      const retry = button(t("Try again"), () => load(code));
      fill(root, el("p", { class: "notice row", role: "alert" }, reasonOf(error), retry));
    }
  }

  function redraw() {
    if (table?.phase === "lobby") draw?.(table);
  }

  // A refused change leaves its control showing what was asked for.
  connection.on("error", redraw);
  return {
    /** @param {TableView} latest */
    update(latest) {
      if (!table) load(latest.code);
      table = latest;
      redraw();
    },
  };
}
