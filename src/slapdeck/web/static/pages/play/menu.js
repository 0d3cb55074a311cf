// The menu during a game: rules, keys, this device's preferences, and the host's controls.

import { at } from "../../core/addresses.js";
import { el, fill, useStyles } from "../../core/dom.js";
import { prefs, setPrefs } from "../../core/prefs.js";
import { t } from "../../core/text.js";
import { cardRow } from "../../ui/cards/cards.js";
import { PACES } from "../../ui/hosting/options.js";
import { stopBeingScreen } from "../../ui/people/become-screen.js";
import { openJoin } from "../../ui/people/join-in.js";
import { gamepads, hasKeyboard } from "../../ui/presses/input.js";
import { keyEditor } from "../../ui/presses/key-editor.js";
import { canSitAround, sitAround } from "../../ui/presses/places.js";
import { fold, radios, toggle } from "../../ui/widgets/controls.js";
import { makeDialog } from "../../ui/widgets/dialog.js";
import { icon } from "../../ui/widgets/icons.js";
import { languageSwitch } from "../../ui/widgets/language-switch.js";
import { hasVoice } from "../../ui/widgets/speech.js";
import { ask, hasAsked, isShared } from "./flip-for-me.js";

/** @import { TableView } from "#protocol" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Session } from "../../core/table/session.js" */
/** @import { IconName } from "../../ui/widgets/icons.js" */

const STYLES = ["../../ui/widgets/controls.css", "./menu.css"];
const styled = Promise.all(STYLES.map((file) => useStyles(new URL(file, import.meta.url))));

/** @type {ReturnType<typeof makeMenu> | undefined} */
let menu;

/**
 * @param {Session} session
 * @param {() => void} onClose
 */
export async function openMenu(session, onClose) {
  await styled;
  // The game may have ended while this loaded.
  if (session.table.phase !== "playing") return;
  menu ??= makeMenu(session, onClose);
  menu.open();
}

/** @type {(title: string, picture: IconName, ...children: (Child | Child[])[]) => HTMLDetailsElement} */
const part = (title, picture, ...children) =>
  fold(el("span", {}, icon(picture), title), ...children);

/** @type {(label: string, on: unknown, change: (on: boolean) => void, about?: string) => HTMLElement} */
function setting(label, on, change, about) {
  const { element, set } = toggle(label, change, about);
  set(Boolean(on));
  return element;
}

/** @type {(label: string, name: keyof typeof prefs, about?: string) => HTMLElement} */
const preference = (label, name, about) =>
  setting(label, prefs[name], (on) => setPrefs({ [name]: on }), about);

/** @param {Session} session */
function buttonsPart(session) {
  const { mine } = session;
  const shared = isShared(session);
  const flipFor = mine.map((seat) =>
    setting(
      shared ? t("Flip for {name}", { name: session.nameOf(seat) }) : t("Flip for me"),
      hasAsked(session, seat),
      (on) => ask(session, seat, on),
      shared ? undefined : t("Then any key, switch or tap slaps."),
    ),
  );
  return part(
    hasKeyboard() ? t("Buttons and keys") : t("Buttons"),
    "hand",
    flipFor,
    preference(t("Swap Flip and Slap"), "swapButtons"),
    canSitAround(mine.length) &&
      setting(t("We sit around this screen"), sitAround(), (on) => setPrefs({ sitAround: on })),
    gamepads?.help(),
    hasKeyboard() && keyEditor(mine.map((seat) => session.nameOf(seat))),
  );
}

/** @param {TableView} table */
function sensesPart({ options }) {
  return part(
    t("Sight and sound"),
    "eye",
    preference(t("Four-colour suits"), "fourColour"),
    options.reactions && preference(t("Show reactions"), "reactions"),
    "vibrate" in navigator && preference(t("Vibration"), "vibrate"),
    options.young && hasVoice() && preference(t("Speak turns and results"), "speech"),
    preference(t("Tell screen readers each card"), "speakCards"),
    preference(
      t("Short calls"),
      "shortCalls",
      t("Fewer words for screen readers. The Slow pace leaves time to hear them."),
    ),
  );
}

/** @param {TableView} table */
function rulesInBrief({ rules: { patterns, text }, options: { deck } }) {
  return [
    ...patterns.map(({ label, example }) =>
      el("p", { class: "row" }, cardRow(example, deck), el("b", {}, label)),
    ),
    ...text.map(({ heading, sentences }) =>
      el("div", {}, el("h3", {}, heading), el("p", {}, sentences.join(" "))),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {() => void} onClose
 */
function makeMenu(session, onClose) {
  const { connection } = session;
  const body = el("div", { class: "stack menu" });
  const hostRoot = el("div");
  const hostFold = part(t("Host’s controls"), "crown", hostRoot);
  const pace = radios(t("Pace"), PACES, (value) => {
    if (!connection.send({ type: "set_options", options: { pace: value } })) update();
  });
  const follow = session.bigScreen.makeSwitch();
  const { code, isParty } = session;
  const title = isParty ? t("Party {code}", { code }) : t("Table {code}", { code });
  const dialog = makeDialog(title, body);
  dialog.addEventListener("close", onClose);
  connection.on("table", update);

  function update() {
    hostFold.hidden = !session.isOwner;
    pace.element.hidden = !session.isOwner || session.hasCompany;
    pace.set(session.table.options.pace);
  }

  hostFold.addEventListener(
    "toggle",
    async () => {
      const { mountHostPanel } = await import("../../ui/hosting/host-panel.js");
      const panel = mountHostPanel(hostRoot, connection);
      panel.update(session.table);
      connection.on("table", (table) => panel.update(table));
    },
    { once: true },
  );

  /** @type {(label: Child[], act: () => void) => HTMLElement} */
  function closingButton(label, act) {
    const onclick = () => {
      dialog.close();
      act();
    };
    return el("button", { class: "button small", onclick }, label);
  }

  function leaveFold() {
    const mine = session.mine.map((seat) => session.table.seats[seat]);
    const buttons = mine.map(({ name, player }) =>
      closingButton(
        [mine.length > 1 ? t("Give up {name}’s seat", { name }) : t("Give up my seat")],
        () => connection.send({ type: "stand", player }),
      ),
    );
    const warning = el("p", {}, t("A bot takes over the cards. Your wins are kept."));
    return part(t("Stop playing"), "back", warning, el("div", { class: "row" }, buttons));
  }

  function open() {
    const { mine, table, isScreen, hasCompany } = session;
    const join = mine.length ? t("Add a player here") : t("Join in");
    update();
    fill(
      body,
      pace.element,
      follow,
      el(
        "div",
        {},
        part(t("Rules of {game}", { game: table.rules.title }), "book", ...rulesInBrief(table)),
        mine.length > 0 && buttonsPart(session),
        sensesPart(table),
        hostFold,
        !isParty && mine.length > (hasCompany ? 0 : 1) && leaveFold(),
      ),
      el(
        "div",
        { class: "row" },
        !isParty &&
          (isScreen
            ? stopBeingScreen(session)
            : closingButton([icon("plus"), join], () => openJoin(session))),
        el("a", { class: "button round", href: at("/"), "aria-label": t("Home") }, icon("home")),
        languageSwitch(),
      ),
    );
    if (!dialog.open) dialog.showModal();
  }

  return { open };
}
