// The party page: connects, and shows the view for the party's stage.

import { at } from "../../core/addresses.js";
import { keepAwake } from "../../core/awake.js";
import { el, find, setText } from "../../core/dom.js";
import { Session } from "../../core/table/session.js";
import { setDismissed } from "../../core/tables.js";
import { t } from "../../core/text.js";
import { finale } from "../../pages/party/finale.js";
import { hostButtons } from "../../pages/party/host/buttons.js";
import { hostControls } from "../../pages/party/host/controls.js";
import { intro } from "../../pages/party/intro.js";
import { joining, ownDialog } from "../../pages/party/joining.js";
import { codeInCorner, lobby } from "../../pages/party/lobby.js";
import { pauseBanner } from "../../pages/party/pause.js";
import { race } from "../../pages/party/race.js";
import { rush } from "../../pages/party/rush.js";
import { standings } from "../../pages/party/standings.js";
import { tableParts } from "../../pages/party/tables.js";
import { mountGame } from "../../pages/play/play.js";
import { muteButton } from "../../ui/table/bar-buttons.js";
import { toast } from "../../ui/widgets/announce.js";
import { handsOff } from "../../ui/widgets/hands-off.js";
import { notAtParty } from "./not-at-party.js";

/** @import { Bye, PartyView } from "#protocol" */
/** @import { View } from "../../pages/party/parts.js" */

const QUIET_REFUSALS = ["flip", "slap", "pass", "rush_slap", "clock", "shown"];
/** The views in which hands are busy. */
const IN_PLAY = ["rush", "playing"];

const root = find("#party");
const notice = find("#connection");
const session = new Session(root.dataset.code ?? "", "screen" in root.dataset, true);
const { connection, code, identity, isScreen } = session;
document.documentElement.classList.toggle("across-a-room", isScreen);

const openControls = hostControls(session);
const own = ownDialog(session);
const buttons = () => hostButtons(session, openControls);
const corner = () => codeInCorner(session);
const paused = pauseBanner(connection);
const board = el("div");
const game = mountGame(board, session, tableParts(session, buttons(), corner()));
const outside = notAtParty(session);

/** @satisfies {Record<string, View>} */
const views = {
  joining: joining(session),
  lobby: lobby(session, own.open),
  intro: intro(session),
  rush: isScreen ? race(connection) : rush(connection, buttons()),
  playing: { element: board, update() {} },
  standings: standings(session),
  podium: finale(session),
  outside,
};
for (const { element } of Object.values(views)) {
  element.hidden = true;
  root.append(element);
}
root.append(paused.element);
find(".party-tools").append(corner(), own.button, buttons(), muteButton().element);

/** @type {PartyView | undefined} */
let party;
/** The step in which a table last spoke. */
let dealtIn = -1;
let shown = "";

/** @param {PartyView} party */
function viewFor({ stage, step, you }) {
  if (!isScreen && !you) return "joining";
  if (stage !== "tables") return stage;
  // A round that begins in a pause has no cards to show yet.
  return dealtIn === step ? "playing" : "intro";
}

/** @param {keyof typeof views} name */
function reveal(name) {
  if (name === shown) return;
  const [before, { element }] = [shown, views[name]];
  shown = name;
  for (const [each, view] of Object.entries(views)) view.element.hidden = each !== name;
  // The host may be busy with the big screen's controls while the party runs on.
  const keepsDialogs = isScreen && before !== "lobby" && name !== "outside";
  if (!keepsDialogs) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (IN_PLAY.includes(before) && !IN_PLAY.includes(name) && !isScreen) handsOff(element);
  document.body.dataset.view = name;
  keepAwake(name !== "outside");
  scrollTo(0, 0);
  const active = document.activeElement;
  if (isScreen && active?.closest("header, dialog") && active.getClientRects().length) return;
  if (name === "playing") game.focus();
  else if (before) focusOn(element);
}

/** @param {HTMLElement} view */
function focusOn(view) {
  const start = find(".stage, h1", view);
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

function draw() {
  if (!party) return;
  const name = viewFor(party);
  /** @type {View} */ (views[name]).update(party, name !== shown);
  reveal(name);
  paused.show(name === "playing" && session.table.phase === "playing" ? undefined : party);
}

/** @param {Bye} bye */
function leave(bye) {
  notice.hidden = true;
  party = undefined;
  paused.show(undefined);
  outside.show(bye);
  reveal("outside");
}

connection.on("party", (news) => {
  notice.hidden = true;
  find("#not-saving").hidden = !news.not_saving;
  // The party says whether this device is a screen, and the page follows.
  if (Boolean(news.screen) === isScreen) {
    party = news;
    draw();
  } else if (identity.active) {
    identity.carryOver(!isScreen);
    location.replace(at(isScreen ? `/t/${code}` : `/t/${code}/screen`));
  }
});
connection.on("table", () => {
  dealtIn = party?.step ?? -1;
  draw();
});
connection.on("welcome", () => setDismissed(code, false));
connection.on("offline", ({ cause }) => {
  notice.hidden = false;
  const lost = shown ? t("Connection lost. Reconnecting…") : t("Finding your party…");
  const why = notice.dataset[cause] ?? "";
  setText(notice, cause === "blocked" ? why : `${lost} ${why}`.trim());
});
connection.on("error", ({ about, message }) => {
  if (!QUIET_REFUSALS.includes(about ?? "")) toast(message);
});
connection.on("bye", leave);

identity.openElsewhere().then((elsewhere) => {
  if (elsewhere) leave({ type: "bye", why: "replaced", message: "" });
  else connection.connect();
});
