// On the end screen: who plays next, and the buttons that lead on.

import { addressOf, at } from "../../core/addresses.js";
import { el } from "../../core/dom.js";
import { same } from "../../core/same.js";
import { t } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { deal } from "../../ui/hosting/dealing.js";
import { getInvitation } from "../../ui/hosting/invite.js";
import { stopBeingScreen } from "../../ui/people/become-screen.js";
import { openJoin } from "../../ui/people/join-in.js";
import { button } from "../../ui/widgets/controls.js";
import { makeDialog, showOnce } from "../../ui/widgets/dialog.js";
import { icon } from "../../ui/widgets/icons.js";

/** @import { Result, TableView } from "#protocol" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Session } from "../../core/table/session.js" */

/**
 * The line-up, if it is not the one that has just played.
 * @type {(table: TableView, result: Result) => string}
 */
export function nextPlayers({ seats }, { players }) {
  const names = seats.map(({ name, present }) => (present ? name : t("{name} (away)", { name })));
  const before = players.map(({ name }) => name);
  return !names.length || same(names, before) ? "" : t("Next game: {names}", { names });
}

/** @type {(code: string, advice: string) => HTMLElement} */
function onBigScreen(code, advice) {
  const line = el("p", {}, advice);
  getInvitation(code).then(
    ({ url }) =>
      url &&
      line.append(
        " ",
        t("To join, go to {address} and enter {code}.", { address: addressOf(url), code }),
      ),
    () => {},
  );
  return line;
}

/** @param {Result} result */
export const replayLink = ({ game }) =>
  el("a", { class: "button small", href: at(`/games/${game}`) }, icon("eye"), t("Watch replay"));

/** @param {Session} session */
function sitOut({ connection, table, mine }) {
  const players = mine.map((seat) => table.seats[seat]);
  const stand = (/** @type {number} */ player) => connection.send({ type: "stand", player });
  if (players.length === 1) return void stand(players[0].player);
  const choices = players.map(({ player, name, animal }) => {
    const onclick = () => stand(player) && dialog.close();
    return el("button", { class: "button takeover", onclick }, avatar(animal), el("bdi", {}, name));
  });
  const dialog = makeDialog(t("Who sits out?"), ...choices);
  showOnce(dialog);
}

/** @param {Session} session */
export const anybodySittingOut = ({ table, connection }) =>
  table.resting.some(({ member }) => member === connection.member);

/** @type {(session: Session, result: Result) => Child[]} */
export function nextSteps(session, result) {
  const { connection, table, mine, isHost, isOwner, isScreen } = session;
  const matchGoesOn = result.match_to > 1 && !result.match_winners.length;
  const again = matchGoesOn ? t("Next game") : t("Rematch");
  const start = button(again, () => deal(connection, session.table), {
    look: "primary big",
    icon: matchGoesOn ? "play" : "again",
  });
  const toLobby = () => connection.send({ type: "to_lobby", game: result.game });
  // Translators: back to the lobby, to change this table's players or rules.
  const change =
    isOwner &&
    !result.rival &&
    button(t("Change table"), toLobby, { look: "small", icon: "settings" });
  if (isScreen) {
    const advice = matchGoesOn ? t("Tap Next game on a phone.") : t("Tap Rematch on a phone.");
    return [isHost && start, change, stopBeingScreen(session), onBigScreen(table.code, advice)];
  }

  const seated = mine.length > 0;
  return [
    (seated || isHost) && start,
    (!seated || anybodySittingOut(session)) &&
      button(t("Join in"), () => openJoin(session), {
        look: seated || isHost ? "small" : "primary big",
      }),
    change,
    seated && !isOwner && button(t("Sit out"), () => sitOut(session), { look: "small" }),
  ];
}
