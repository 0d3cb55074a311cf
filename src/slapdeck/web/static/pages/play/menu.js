// The menu during a game: rules, keys, this device's preferences, and the host's controls.

import { at } from "../../core/addresses.js";
import { el, fill, useStyles } from "../../core/dom.js";
import { prefs, setPrefs } from "../../core/prefs.js";
import { t } from "../../core/text.js";
import { cardRow } from "../../ui/cards/cards.js";
import { stopBeingScreen } from "../../ui/people/become-screen.js";
import { openJoin } from "../../ui/people/join-in.js";
import { hasKeyboard } from "../../ui/presses/input.js";
import { keyEditor } from "../../ui/presses/key-editor.js";
import { canSitAround, sitAround } from "../../ui/presses/places.js";
import { fold } from "../../ui/widgets/controls.js";
import { makeDialog } from "../../ui/widgets/dialog.js";
import { icon } from "../../ui/widgets/icons.js";
import { languageSwitch } from "../../ui/widgets/language-switch.js";
import { hasVoice } from "../../ui/widgets/speech.js";

/** @import { TableView } from "#protocol" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Session } from "../../core/table/session.js" */

const styled = useStyles(new URL("../../ui/widgets/controls.css", import.meta.url));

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

/** @type {(label: string, name: keyof typeof prefs, checked?: boolean) => HTMLElement} */
function preference(label, name, checked = Boolean(prefs[name])) {
  const box = el("input", {
    type: "checkbox",
    checked,
    onchange: () => setPrefs({ [name]: box.checked }),
  });
  return el("label", { class: "check" }, box, label);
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
  const hostFold = fold(t("Host’s controls"), hostRoot);
  const follow = session.bigScreen.makeSwitch();
  const dialog = makeDialog(t("Table {code}", { code: session.code }), body);
  dialog.addEventListener("close", onClose);
  connection.on("table", () => {
    hostFold.hidden = !session.isOwner;
  });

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
    return fold(t("Stop playing"), warning, el("div", { class: "row" }, buttons));
  }

  function open() {
    const { mine, table, isOwner, isScreen } = session;
    hostFold.hidden = !isOwner;
    const join = mine.length ? t("Add a player here") : t("Join in");
    fill(
      body,
      el(
        "div",
        {},
        follow,
        canSitAround(mine.length) &&
          preference(t("We sit around this screen"), "sitAround", sitAround()),
        table.options.reactions && preference(t("Show reactions"), "reactions"),
        table.options.young && hasVoice() && preference(t("Speak turns and results"), "speech"),
        preference(t("Four-colour suits"), "fourColour"),
        "vibrate" in navigator && preference(t("Vibration"), "vibrate"),
        preference(t("Tell screen readers each card"), "speakCards"),
      ),
      el(
        "div",
        {},
        fold(t("Rules of {game}", { game: table.rules.title }), ...rulesInBrief(table)),
        mine.length > 0 &&
          hasKeyboard() &&
          fold(t("Keys"), keyEditor(mine.map((seat) => session.nameOf(seat)))),
        hostFold,
        mine.length > 0 && leaveFold(),
      ),
      el(
        "div",
        { class: "row" },
        isScreen
          ? stopBeingScreen(session)
          : closingButton([icon("plus"), join], () => openJoin(session)),
        el("a", { class: "button small", href: at("/") }, icon("home"), t("Home")),
        languageSwitch(),
      ),
    );
    if (!dialog.open) dialog.showModal();
  }

  return { open };
}
