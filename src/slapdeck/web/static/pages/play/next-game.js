// On the end screen: who plays next, and the buttons that lead on.

import { addressOf, at } from "../../core/addresses.js";
import { el } from "../../core/dom.js";
import { same } from "../../core/same.js";
import { t } from "../../core/text.js";
import { firstGameAt } from "../../rules/first-game.js";
import { avatar } from "../../ui/cards/avatars.js";
import { deal } from "../../ui/hosting/dealing.js";
import { getInvitation } from "../../ui/hosting/invite.js";
import { stopBeingScreen } from "../../ui/people/become-screen.js";
import { openJoin } from "../../ui/people/join-in.js";
import { sittingOut } from "../../ui/people/queue.js";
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
export function nextPlayers(table, { players }) {
  const { seats, next_out } = table;
  if (next_out.length) return sittingOut(table, seats);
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

/**
 * The one main button, and a row of lesser ones.
 * @param {Session} session
 * @param {Result} result
 * @param {{climbed: boolean, keepsakes: HTMLElement[]}} more after a climb, the next rival is the
 *   main button instead
 * @returns {Child[]}
 */
export function nextSteps(session, result, { climbed, keepsakes }) {
  const { connection, table, mine, isHost, isOwner, isScreen } = session;
  const matchGoesOn = result.match_to > 1 && !result.match_winners.length;
  const seated = mine.length > 0;
  const plays = seated || isHost;
  const onward = firstGameAt(table.code);
  const again = button(
    matchGoesOn ? t("Next game") : t("Rematch"),
    () => deal(connection, session.table),
    { look: climbed ? "" : "primary big", icon: matchGoesOn ? "play" : "again" },
  );
  const toLobby = () => connection.send({ type: "to_lobby", game: result.game });
  const settings = isOwner && !result.rival && button(t("Settings"), toLobby, { icon: "settings" });
  const lesser = (/** @type {Child[]} */ ...buttons) => el("div", { class: "side-steps" }, buttons);
  if (isScreen) {
    const advice = matchGoesOn ? t("Tap Next game on a phone.") : t("Tap Rematch on a phone.");
    return [
      isHost && again,
      onBigScreen(table.code, advice),
      lesser(settings, stopBeingScreen(session)),
    ];
  }

  const waits = !seated && session.waiting.length > 0;
  const look = plays || waits ? "" : "primary big";
  const join = waits
    ? button(t("Just watch"), () => connection.send({ type: "stand" }), { icon: "eye" })
    : button(t("Join in"), () => openJoin(session), { look, icon: "plus" });
  const main = onward
    ? button(onward.label, onward.go, { look: "primary big", icon: "play" })
    : again;
  const ladder = el("a", { class: "button", href: at("/ladder") }, icon("trophy"), t("The ladder"));
  return [
    !climbed && (plays ? main : !waits && join),
    lesser(
      climbed && again,
      (waits || (plays && (!seated || anybodySittingOut(session)))) && join,
      result.rival ? ladder : settings,
      seated && !isOwner && button(t("Sit out"), () => sitOut(session), { icon: "pause" }),
      ...keepsakes,
    ),
  ];
}
