// The lobby: who is here, how to join, the game, and Deal. All else is one tap deeper.

import { reasonOf } from "../../core/api.js";
import { el, fill, useStyles } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/text.js";
import { loadCatalogue } from "../../rules/catalogue.js";
import { GameChoice } from "../../rules/game-choice.js";
import { RulesDraft } from "../../rules/rules-draft.js";
import { fullTableOffers, partyButton } from "../../ui/hosting/full-table.js";
import { joinCard } from "../../ui/hosting/invite.js";
import { savingNotice } from "../../ui/hosting/saving-notice.js";
import { queueList, queueStyled } from "../../ui/people/queue.js";
import { watcherList } from "../../ui/people/seat-list.js";
import { button } from "../../ui/widgets/controls.js";
import { dealBar } from "./deal-bar.js";
import { gameCard } from "./game-card.js";
import { room } from "./room.js";
import { tableSettings } from "./settings.js";
import { sitDown } from "./sit-down.js";

/** @import { TableView } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */
/** @import { Setup } from "../../rules/game-picker.js" */

/** @typedef {{element: HTMLElement, update: (table: TableView) => void}} Part */

const STYLES = [
  "../../ui/widgets/controls.css",
  "../../rules/rules.css",
  "../../ui/people/seat-list.css",
  "../../ui/hosting/invite.css",
  "./lobby.css",
  "./room.css",
  "./dialogs.css",
];

/**
 * Build the lobby, and return what keeps it up to date.
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {Setup} setup
 * @param {(() => void) | undefined} becomeScreen
 * @param {Part[]} extras
 */
function build(root, session, setup, becomeScreen, extras) {
  const { code, connection, draft } = setup;
  const people = [
    savingNotice(),
    room(connection),
    queueList(connection),
    watcherList(connection, { managed: false }),
    ...extras,
  ];
  const game = gameCard({ ...setup, choice: new GameChoice(setup) });
  const settings = tableSettings(setup, partyButton(session));
  const next = [
    ...(becomeScreen ? [sitDown(connection)] : []),
    fullTableOffers(session),
    dealBar(connection, settings.element),
  ];
  const screen = becomeScreen ? null : connection.member;
  fill(
    root,
    el(
      "div",
      { class: host.joinable ? "lobby" : "lobby one-device" },
      el(
        "section",
        { class: "lobby-invite", "aria-label": t("How to join") },
        joinCard(code, { screen, becomeScreen, draft }),
      ),
      el(
        "section",
        { class: "lobby-people", "aria-label": t("Who plays") },
        people.map((part) => part.element),
      ),
      game.element,
      el(
        "div",
        { class: "lobby-next" },
        next.map((part) => part.element),
      ),
    ),
  );

  const parts = [draft, ...people, game, settings, ...next];
  /** @param {TableView} table */
  return (table) => {
    root.classList.toggle("crowded", table.waiting.length > 0);
    for (const part of parts) part.update(table);
  };
}

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {() => void} [becomeScreen] left out on the big screen itself, where nobody can sit
 * @param {Part[]} [extras] shown under the players
 */
export function mountLobby(root, session, becomeScreen, extras = []) {
  const { code, connection } = session;
  /** @type {TableView | undefined} */
  let table;
  /** @type {((table: TableView) => void) | undefined} */
  let draw;
  root.classList.add("lobby-root");

  async function load() {
    const styles = STYLES.map((file) => useStyles(new URL(file, import.meta.url)));
    try {
      const [catalogue] = await Promise.all([loadCatalogue(), queueStyled, ...styles]);
      const draft = new RulesDraft(connection);
      draw = build(root, session, { code, connection, catalogue, draft }, becomeScreen, extras);
      redraw();
    } catch (error) {
      const retry = button(t("Try again"), load);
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
      if (!table) load();
      table = latest;
      redraw();
    },
  };
}
