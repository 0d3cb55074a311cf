// The big screen before the deal: how to join, who has, and what to slap. If it is the host, it
// can also deal, and open the lobby to change the game.

import { el, fill, setText, useStyles } from "../../core/dom.js";
import { FEWEST_SEATS } from "../../core/table/seating.js";
import { t, tn } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { cardRow } from "../../ui/cards/cards.js";
import { deal } from "../../ui/hosting/dealing.js";
import { mountInvite } from "../../ui/hosting/invite.js";
import { stopBeingScreen } from "../../ui/people/become-screen.js";
import { seatDialog } from "../../ui/people/seat-dialog.js";
import { button, liveList } from "../../ui/widgets/controls.js";
import { mountLobby } from "./lobby.js";

/** @import { PatternCard, SeatView, TableView } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

const STYLES = [
  "./big-screen-lobby.css",
  "../../ui/widgets/controls.css",
  "../../ui/people/seat-list.css",
];
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.42, 0.35, 0.28];

/**
 * Nobody can scroll a TV, so what is in the box gets smaller until it fits.
 * @param {HTMLElement} box
 */
function shrinkToFit(box) {
  for (const scale of SCALES) {
    box.style.setProperty("--scale", String(scale));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

/** The click also lets the browser play sound. */
function fillScreen() {
  /** @type {HTMLElement & {webkitRequestFullscreen?: () => void}} */
  const page = document.documentElement;
  if (page.requestFullscreen) page.requestFullscreen().catch(() => {});
  else page.webkitRequestFullscreen?.();
}

/** @param {PatternCard} pattern */
const drawPattern = ({ label, example }) => el("li", {}, cardRow(example), label);

/**
 * @param {SeatView} seat
 * @param {(() => void) | false} edit
 */
function drawPlayer({ name, animal, bot, handicap, tally }, edit) {
  const face = [
    avatar(animal, { bot: bot !== null }),
    el("bdi", {}, name),
    tally > 0 && el("small", {}, tn("{count} win", "{count} wins", tally)),
    handicap > 0 && el("small", {}, t("+{ms} ms", { ms: handicap })),
  ];
  const opens = { type: "button", "aria-haspopup": "dialog", onclick: edit };
  return el("li", {}, edit ? el("button", opens, face) : el("div", {}, face));
}

/**
 * @param {HTMLElement} root
 * @param {Session} session
 */
export async function mountBigScreenLobby(root, session) {
  await Promise.all(STYLES.map((file) => useStyles(new URL(file, import.meta.url))));
  const { connection, code } = session;
  const dialog = seatDialog(connection);
  const invite = el("div");
  const title = el("h1");
  const playerList = el("ul", { class: "screen-lobby-players", "aria-label": t("Players") });
  const patternList = el("ul", { class: "screen-lobby-patterns", "aria-label": t("What to slap") });
  const patterns = liveList(patternList, drawPattern);
  const players = liveList(playerList, (/** @type {SeatView & {editable: boolean}} */ seat) =>
    drawPlayer(seat, seat.editable && (() => dialog.open(seat.player))),
  );
  const lists = el("div", { class: "screen-lobby-lists" }, patternList, playerList);
  const advice = el("p", { class: "muted" });
  const start = button(t("Deal"), () => deal(connection, session.table), {
    look: "primary",
    icon: "cards",
  });
  const change = button(t("Change the game"), () => setUp(true), { icon: "settings" });
  const overview = el(
    "div",
    { class: "screen-lobby" },
    el("section", { class: "panel screen-lobby-invite" }, invite),
    el(
      "div",
      { class: "screen-lobby-game" },
      el(
        "div",
        { class: "screen-lobby-head" },
        title,
        el("p", { class: "chip" }, t("Code {code}", { code })),
      ),
      lists,
      advice,
      el(
        "div",
        { class: "row" },
        start,
        change,
        button(t("Full screen, with sound"), fillScreen, { look: "quiet small", icon: "screen" }),
        stopBeingScreen(session),
      ),
    ),
  );

  const lobbyRoot = el("div");
  const lobby = mountLobby(lobbyRoot, connection);
  const back = button(t("Back to the big screen"), () => setUp(false), { icon: "back" });
  const setup = el("div", { class: "stack", hidden: true }, el("div", {}, back), lobbyRoot);

  /** @param {boolean} open */
  function setUp(open) {
    setup.hidden = !open;
    overview.hidden = open;
    if (open) lobby.update(session.table);
    (open ? back : change).focus();
  }

  fill(root, overview, setup);
  mountInvite(invite, code, { screen: connection.member });
  new ResizeObserver(() => shrinkToFit(lists)).observe(lists);
  connection.on("table", ({ phase }) => {
    if (!setup.hidden && (phase !== "lobby" || !session.isOwner)) setUp(false);
  });
  connection.on("error", () => dialog.update(session.table));

  return {
    /** @param {TableView} table */
    update(table) {
      const { isHost, isOwner } = session;
      setText(title, table.rules.title);
      patterns.show(table.rules.patterns);
      players.show(table.seats.map((seat) => ({ ...seat, editable: isOwner })));
      setText(
        advice,
        isHost
          ? t("Your phone is your controller. Deal when everybody is in.")
          : t("Your phone is your controller. The host deals when everybody is in."),
      );
      start.hidden = !isHost;
      change.hidden = !isOwner;
      start.disabled = table.seats.length < FEWEST_SEATS;
      dialog.update(table);
      if (!setup.hidden) lobby.update(table);
      shrinkToFit(lists);
    },
  };
}
