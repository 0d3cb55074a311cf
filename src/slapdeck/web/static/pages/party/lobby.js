// Before the party: the way in, who has come, and Start.

import { addressOf } from "../../core/addresses.js";
import { el, fill, setText } from "../../core/dom.js";
import { rich, say, t, tn } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { getInvitation, joinCard } from "../../ui/hosting/invite.js";
import { fillScreen, stopBeingScreen } from "../../ui/people/become-screen.js";
import { button } from "../../ui/widgets/controls.js";
import { crowd } from "./crowd.js";
import { changeSettings } from "./host/settings.js";
import { changeWatcher, scoring } from "./parts.js";

/** @import { PartyView } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */
/** @import { View } from "./parts.js" */

const FEWEST_PLAYERS = 2;

/** @param {PartyView} party */
const playersAt = ({ guests = [] }) => guests.filter(({ removed }) => !removed);

/** @param {number} count */
const headCount = (count) => tn("{count} player", "{count} players", count);

/** @param {Session} session */
function startBar({ connection }) {
  /** @type {PartyView} */
  let latest;
  const start = button(t("Start"), () => connection.send({ type: "start" }), {
    look: "primary big",
    icon: "play",
  });
  const settings = button(t("Settings"), () => changeSettings(connection, latest), {
    look: "quiet",
    icon: "settings",
  });
  const element = el("div", { class: "party-start" }, settings, start);
  return {
    element,
    /** @param {PartyView} party */
    update(party) {
      latest = party;
      element.hidden = !party.host;
      // Left to be pressed, it says what is missing.
      start.classList.toggle("primary", playersAt(party).length >= FEWEST_PLAYERS);
    },
  };
}

/** @param {PartyView} party */
const chips = ({ minutes, gentle, locked }) =>
  [
    tn("{count} minute", "{count} minutes", minutes),
    gentle && t("Gentle pace"),
    locked && t("Locked"),
  ].map((text) => text && el("span", { class: "chip" }, text));

/** @type {(session: Session) => View} */
function onTheScreen(session) {
  const [title, facts, count] = [
    el("h1"),
    el("p", { class: "row" }),
    el("p", { class: "party-figure", role: "status" }),
  ];
  const [people, start] = [crowd(), startBar(session)];
  const invitation = el("div", { class: "party-invitation" });
  const play = stopBeingScreen(session);
  const whole =
    "requestFullscreen" in document.documentElement &&
    button(t("Full screen, with sound"), fillScreen, { look: "quiet small", icon: "screen" });
  return {
    element: el(
      "section",
      { class: "party-view party-hall" },
      el("div", { class: "party-hall-head" }, title, facts, count),
      el("div", { class: "party-door" }, invitation, el("div", { class: "pair" }, whole, play)),
      people.element,
      el("div", { class: "party-hall-foot" }, scoring(), start.element),
    ),
    update(party) {
      const { code, connection } = session;
      if (!invitation.firstChild)
        invitation.append(joinCard(code, { party: true, screen: connection.member }));
      const players = playersAt(party);
      setText(title, say(party.title));
      fill(facts, chips(party));
      setText(count, players.length ? headCount(players.length) : "");
      people.show(players);
      play.hidden = !party.host;
      start.update(party);
    },
  };
}

/** @type {(session: Session, change: () => void) => View} */
function onAPhone(session, change) {
  const [face, name] = [el("div", { class: "party-face" }), el("bdi", { class: "party-name" })];
  const [note, invitation] = [el("p", { role: "status" }), el("div")];
  const [start, changed] = [startBar(session), changeWatcher()];
  const becomeScreen = () => session.connection.send({ type: "be_screen", screen: true });
  const changer = button(t("Change or leave"), change, { look: "quiet small", icon: "edit" });
  const element = el(
    "section",
    { class: "party-view party-waiting" },
    el("div", { class: "party-hero" }, el("h1", {}, t("You are in!")), face, name),
    el("div", { class: "party-side" }, changer, invitation, note, start.element),
  );
  return {
    element,
    update(party) {
      const { you, host } = party;
      if (you && changed(you.animal, you.name)) {
        fill(face, avatar(you.animal, { mood: "pleased" }));
        setText(name, you.name);
      }
      if (host && !invitation.firstChild)
        invitation.append(joinCard(session.code, { party: true, becomeScreen }));
      invitation.hidden = !host;
      element.classList.toggle("hosting", Boolean(host));
      setText(
        note,
        host ? headCount(playersAt(party).length) : t("The host will start the party soon."),
      );
      start.update(party);
    },
  };
}

/** @type {(session: Session, change: () => void) => View} */
export const lobby = (session, change) =>
  session.isScreen ? onTheScreen(session) : onAPhone(session, change);

/**
 * For latecomers, on a big screen.
 * @param {Session} session
 */
export function codeInCorner({ connection, code }) {
  const address = el("small");
  const words = rich(t("Join: {code}"), { code: el("b", {}, code) });
  const element = el(
    "span",
    { class: "chip party-code", hidden: true },
    el("span", {}, words),
    address,
  );
  const changed = changeWatcher();
  connection.on("party", async ({ screen, locked, stage, step }) => {
    element.hidden = !screen || Boolean(locked) || stage === "lobby";
    if (element.hidden || !changed(step)) return;
    const invitation = await getInvitation(code).catch(() => null);
    if (invitation) setText(address, invitation.url ? addressOf(invitation.url) : "");
  });
  return element;
}
