// Reactions: a row of faces to send, and those that others send. None comes near the pile.

import { el, useStyles } from "../../core/dom.js";
import { prefs, setPrefs } from "../../core/prefs.js";
import { t } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { reactionArt } from "../../ui/cards/reaction-art.js";
import { announce } from "../../ui/widgets/announce.js";
import { button } from "../../ui/widgets/controls.js";

/** @import { Play, Reacted } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

const styled = useStyles(new URL("./banter.css", import.meta.url));

/** @type {[Reacted["reaction"], string][]} */
const REACTIONS = [
  ["nice", t("Well played!")],
  ["wow", t("Wow!")],
  ["haha", t("Ha ha!")],
  ["oops", t("Oops!")],
  ["grr", t("Grr!")],
];
/** A little longer than the table's limit works out at, so that nothing sent is dropped. */
const REST_MS = 5200;
const BUBBLE_MS = 2200;
const HEARD_MS = 9000;
const MOST_HEARD = 3;

const heard = el("ul", { class: "heard" });

/** @param {Session} session */
const isOn = ({ table }) => table.options.reactions && prefs.reactions;

/** @param {Session} session */
function reactionRow(session) {
  const row = el("div", { class: "reactions", role: "group", "aria-label": t("Send a reaction") });
  /** @param {Reacted["reaction"]} reaction */
  function send(reaction) {
    const player = session.table.seats[session.mine[0]]?.player;
    if (row.matches(".resting") || !session.connection.send({ type: "react", player, reaction }))
      return;
    row.classList.add("resting");
    setTimeout(() => row.classList.remove("resting"), REST_MS);
  }
  for (const [reaction, label] of REACTIONS) {
    const attributes = { type: "button", "aria-label": label, title: label };
    row.append(
      el("button", { ...attributes, onclick: () => send(reaction) }, reactionArt(reaction)),
    );
  }
  return row;
}

/** @type {(session: Session, reacted: Reacted) => number} */
const senderOf = ({ table }, { player }) => table.seats.findIndex((each) => each.player === player);

let listening = false;

/**
 * Begun before the end screen is up, so that a rival's parting word is not missed.
 * @param {Session} session
 */
function hearAfterGames(session) {
  if (listening) return;
  listening = true;
  session.connection.on("reacted", (reacted) => {
    const sender = session.table.seats[senderOf(session, reacted)];
    const words = REACTIONS.find(([name]) => name === reacted.reaction)?.[1];
    if (!sender || !words || !isOn(session) || session.table.phase !== "over") return;
    const said = t("{name}: {words}", { name: sender.name, words });
    const line = el("li", {}, avatar(sender.animal), said, reactionArt(reacted.reaction));
    heard.append(line);
    if (heard.childElementCount > MOST_HEARD) heard.firstElementChild?.remove();
    setTimeout(() => line.remove(), HEARD_MS);
    announce(said);
  });
}

/**
 * Between piles the row takes the place of the patterns, and a reaction shows on its sender's plate.
 * @param {Session} session
 * @param {import("../../ui/table/board.js").Board} board
 */
export function banterInPlay(session, board) {
  const place = el("div", { class: "banter" }, reactionRow(session));
  styled.then(() => board.centre.after(place));
  hearAfterGames(session);
  let between = false;
  return {
    /** @param {Play} play */
    follow({ verdict, events, size, countdown, paused }) {
      const taken = Boolean(verdict || events?.some(({ event }) => event === "pile_taken"));
      // It stays for the next pile's first card, or there would be no time to reach it.
      between = taken || (between && size <= 1 && !countdown && !paused);
      const { mine, table } = session;
      const offered = between && isOn(session) && mine.length === 1 && !table.options.young;
      board.element.classList.toggle("bantering", offered);
    },
    /** @param {Reacted} reacted */
    show(reacted) {
      if (!isOn(session)) return;
      const plate = board.seats.plateOf(senderOf(session, reacted));
      const bubble = reactionArt(reacted.reaction);
      plate?.append(bubble);
      setTimeout(() => bubble.remove(), BUBBLE_MS);
    },
  };
}

/** @param {Session} session */
export function banterAfterGame(session) {
  hearAfterGames(session);
  const row = reactionRow(session);
  const mute = button("", switchOver, { look: "quiet round", icon: "noFaces" });
  const controls = el("div", { class: "banter-controls" }, row, mute);
  const element = el("div", { class: "banter-after" }, controls, heard);
  function switchOver() {
    setPrefs({ reactions: !prefs.reactions });
    update();
  }
  function update() {
    const { table, mine, hasCompany, isScreen } = session;
    element.hidden = !table.options.reactions;
    controls.hidden = isScreen || !hasCompany;
    row.hidden = !isOn(session) || !mine.length;
    heard.hidden = !isOn(session);
    mute.setAttribute("aria-label", t("Mute reactions"));
    mute.setAttribute("aria-pressed", String(!prefs.reactions));
  }
  return { element, update, styled };
}
