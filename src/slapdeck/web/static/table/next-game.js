// On the end screen: who plays next, and the buttons that lead on.

import { el } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { listed } from "../common/words.js";
import { button } from "../lobby/controls.js";
import { getInvitation } from "../lobby/invite.js";
import { openJoin } from "./join.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Result, Table } from "../common/protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * The line-up, if it is not the one that has just played.
 * @type {(table: Table, result: Result) => string}
 */
export function nextPlayers({ seats, members }, { players }) {
  const next = [
    ...seats.map(({ name, present }) => (present ? name : `${name} (away)`)),
    ...members.flatMap(({ waiting }) => waiting),
  ];
  const same = listed(next) === listed(players.map(({ name }) => name));
  return same || !next.length ? "" : `Next game: ${listed(next)}`;
}

/** @type {(code: string, again: string) => HTMLElement} */
function onBigScreen(code, again) {
  const line = el("p", {}, `Tap ${again} on a phone.`);
  getInvitation(code).then(
    ({ url }) => url && line.append(` To join, go to ${new URL(url).host} and enter ${code}.`),
    () => {},
  );
  return line;
}

/** @type {(session: Session, result: Result) => Child[]} */
export function nextSteps(session, result) {
  const { link, table, mine, isHost, isScreen } = session;
  const matchGoesOn = table.rules.settings.match_to > 1 && !result.match_winners.length;
  const again = matchGoesOn ? "Next game" : "Rematch";
  if (isScreen) return [onBigScreen(table.code, again)];

  const start = () => link.send({ type: "start" });
  const toLobby = () => link.send({ type: "to_lobby" });
  const seated = mine.length > 0;
  return [
    (seated || isHost) &&
      button(again, start, { look: "primary big", icon: matchGoesOn ? "play" : "again" }),
    !seated && button("Join in", () => openJoin(session), { look: "primary big" }),
    isHost && button("Change table", toLobby, { look: "small", icon: "settings" }),
    el("a", { class: "button small", href: `/games/${result.game}` }, icon("eye"), "Watch replay"),
    seated && !isHost && button("Sit out", () => session.standUp(), { look: "small" }),
  ];
}
