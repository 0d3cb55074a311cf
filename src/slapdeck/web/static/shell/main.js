// The table page: connects, and shows the view for the table's phase.

import { at } from "../core/addresses.js";
import { keepAwake } from "../core/awake.js";
import { el, find, setText } from "../core/dom.js";
import { host } from "../core/host.js";
import { load } from "../core/storage.js";
import { Session } from "../core/table/session.js";
import { noteCompany, setDismissed } from "../core/tables.js";
import { t } from "../core/text.js";
import { mountGame } from "../pages/play/play.js";
import { sayNotLoaded, toast } from "../ui/widgets/announce.js";
import { handsOff } from "../ui/widgets/hands-off.js";
import { mindTheAbsent } from "./absences.js";
import { placeBanners } from "./banners.js";
import { answerTheDoor, tellOfNewHosts } from "./host-news.js";
import { watchForMissedGames } from "./missed-game.js";
import { mountNotAtTable } from "./not-at-table.js";
import { tellOfTurns } from "./turns.js";

/** @import { Bye, TableView } from "#protocol" */

/** @typedef {{update: (table: TableView) => void}} View */

/** Time to see the last pile fly. */
const LAST_PILE_MS = 1200;
/** Time to read who has gone out, when that ends the game. */
const LAST_OUT_MS = 3000;
/** Refusals of presses need no note, and the rules editor shows its own. */
const QUIET_REFUSALS = ["flip", "slap", "pass", "clock", "shown", "react", "set_rules"];

const root = find("#table");
const notice = find("#connection");
const session = new Session(root.dataset.code ?? "", "screen" in root.dataset);
const { connection, code, identity, isScreen } = session;

const places = {
  lobby: find("#lobby-view"),
  playing: find("#playing-view"),
  over: find("#over-view"),
  outside: find("#not-at-table"),
};
const game = mountGame(places.playing, session);
const showNotAtTable = mountNotAtTable(places.outside, session);

/** @type {Record<TableView["phase"], () => Promise<View>>} */
const mounts = {
  playing: async () => game,
  over: async () =>
    (await import("../pages/play/end-screen.js")).mountEndScreen(places.over, session),
  lobby: async () => {
    if (isScreen) {
      const { mountBigScreenLobby } = await import("../pages/lobby/big-screen-lobby.js");
      return mountBigScreenLobby(places.lobby, session);
    }
    const lobby = el("div");
    places.lobby.replaceChildren(session.bigScreen.makeSwitch(), lobby);
    const [{ mountLobby }, { becomeScreen }, { askHostsName }] = await Promise.all([
      import("../pages/lobby/lobby.js"),
      import("../ui/people/become-screen.js"),
      import("./ask-name.js"),
    ]);
    askHostsName(session);
    return mountLobby(lobby, session, () => becomeScreen(session));
  },
};
/** @type {Map<string, Promise<View>>} */
const views = new Map();
let shown = "";
let leaving = false;

/** @param {keyof typeof places} name */
function reveal(name) {
  if (name === shown) return;
  for (const [each, place] of Object.entries(places)) place.hidden = each !== name;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const first = !shown;
  if (shown === "playing" && name !== "outside") handsOff(places[name]);
  shown = name;
  document.body.dataset.view = name;
  keepAwake(name === "playing" || (isScreen && name !== "outside"));
  placeBanners(name === "playing");
  scrollTo(0, 0);
  if (name === "playing") game.focus();
  else if (!first) focusHeading(places[name]);
}

/** @param {HTMLElement} place */
function focusHeading(place) {
  const heading = place.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/** @param {TableView} table */
async function showTable(table) {
  const { phase } = table;
  const lingering = phase === "over" && shown === "playing";
  const loading = views.get(phase) ?? mounts[phase]();
  views.set(phase, loading);
  const wait = table.result?.why === "last_player" ? LAST_OUT_MS : LAST_PILE_MS;
  if (lingering) await new Promise((resolve) => setTimeout(resolve, wait));
  const view = await loading;
  if (table !== session.table || !identity.active) return;
  view.update(table);
  reveal(phase);
}

/** @param {Bye} bye */
function leaveTable(bye) {
  notice.hidden = true;
  showNotAtTable(bye);
  reveal("outside");
}

connection.on("table", (table) => {
  notice.hidden = true;
  noteCompany(table, connection.member);
  showTable(table).catch((error) => {
    notice.hidden = false;
    notice.textContent = t("Part of the page did not load. Please reload it.");
    throw error;
  });
});
// The table says whether this device is a screen, and the page follows.
connection.on("table", ({ members }) => {
  const screen = members.find(({ id }) => id === connection.member)?.screen ?? isScreen;
  if (screen === isScreen || leaving) return;
  leaving = true;
  identity.carryOver(screen);
  location.replace(at(screen ? `/t/${code}/screen` : `/t/${code}`));
});
connection.on("welcome", () => setDismissed(code, false));
connection.on("offline", ({ cause }) => {
  notice.hidden = false;
  const lost = shown ? t("Connection lost. Reconnecting…") : t("Finding your table…");
  const why = notice.dataset[cause] ?? "";
  setText(notice, cause === "blocked" ? why : `${lost} ${why}`.trim());
});
connection.on("error", ({ about, message }) => {
  if (!QUIET_REFUSALS.includes(about ?? "")) toast(message);
});
// The same address now has the party's page, which finds this device's token where it is.
connection.on("bye", (bye) => (bye.why === "party" ? host.reload() : leaveTable(bye)));
tellOfNewHosts(connection);
tellOfTurns(connection);
answerTheDoor(connection);
mindTheAbsent(connection);
watchForMissedGames(session);
if (load("home", { firstTable: "" }).firstTable === code && !isScreen) {
  import("../pages/first-game/first-game.js").then((it) => it.guide(session), sayNotLoaded);
}

identity.openElsewhere().then((elsewhere) => {
  if (elsewhere) leaveTable({ type: "bye", why: "replaced", message: "" });
  else connection.connect();
});
