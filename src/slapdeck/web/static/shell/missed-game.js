// Games that this device played, and the result of one that ended while it was away.

import { load, save } from "../core/storage.js";
import { notesAt, rememberGame } from "../core/tables.js";
import { t } from "../core/text.js";
import { announce } from "../ui/widgets/announce.js";
import { button } from "../ui/widgets/controls.js";
import { banner } from "./banners.js";

/** @import { Result } from "#protocol" */
/** @import { Session } from "../core/table/session.js" */

const MOST_KEPT = 60;

const ownResults = () => import("../core/table/own-results.js");
const stored = () => load("results-seen", { games: /** @type {string[]} */ ([]) }).games;

/** @param {Session} session */
export function watchForMissedGames(session) {
  const { connection, code } = session;
  const note = banner(t("While you were away"));
  /** For a browser that stores nothing. @type {Set<string>} */
  const seenHere = new Set();
  /** @type {Result | undefined} */
  let last;
  let tableIsKnown = false;

  // The crediting code is fetched when first needed, and a seat's note must come before its games.
  /** @type {Promise<unknown>} */
  let noting = Promise.resolve();
  /** @param {() => Promise<unknown>} work */
  function inTurn(work) {
    noting = noting.then(work, work);
  }

  // Two tabs of one browser may be two players.
  const keyOf = (/** @type {Result} */ { game }) => `${game} ${connection.member}`;
  const wasSeen = (/** @type {Result} */ result) =>
    seenHere.has(keyOf(result)) || stored().includes(keyOf(result));

  /** @param {Result} result */
  function markSeen(result) {
    note.hide();
    if (wasSeen(result)) return;
    seenHere.add(keyOf(result));
    save("results-seen", { games: [keyOf(result), ...stored()].slice(0, MOST_KEPT) });
  }

  /** @param {Result} result */
  async function offer(result) {
    const { headlineOf, openResult, resultStyled } = await import("../ui/people/result.js");
    await resultStyled;
    if (session.table.phase === "over" && session.table.result?.game === result.game) return;
    // Translators: {result} is a headline, such as "Ana wins!".
    const text = t("Last game: {result}", { result: headlineOf(result) });
    function open() {
      markSeen(result);
      openResult(result, session.table.options);
    }
    note.show(
      text,
      button(t("See result"), open, { look: "small" }),
      button("", () => markSeen(result), { look: "round", icon: "close", name: t("Dismiss") }),
    );
    announce(text);
  }

  function look() {
    if (!tableIsKnown || document.hidden) return;
    const { phase, result } = session.table;
    if (phase === "over" && result) markSeen(result);
    if (last && !wasSeen(last)) offer(last);
    last = undefined;
  }

  connection.on("welcome", () => {
    tableIsKnown = false;
  });
  connection.on("table", (table) => {
    tableIsKnown = true;
    const { member } = connection;
    const { seats, resting, waiting, result } = table;
    const ours = [...seats, ...resting, ...waiting].filter((each) => each.member === member);
    const notes = notesAt(table.code);
    if (ours.some(({ person }) => !notes.has(person))) {
      inTurn(async () => (await import("../core/table/persons.js")).adoptSeats(table, member));
    }
    if (result) inTurn(async () => (await ownResults()).noteResult(table.code, result));
    const played = result ? [...result.players, ...result.left].map(({ player }) => player) : [];
    if (result && ours.some(({ player }) => played.includes(player)))
      rememberGame(code, result.game);
    look();
  });
  connection.on("played", (played) => {
    for (const game of [...played.games].reverse()) rememberGame(code, game);
    last = played.last;
    const results = [last, ...played.earlier];
    inTurn(async () => (await ownResults()).noteResults([{ code, results }]));
    look();
  });
  connection.on("put_out", (loss) => inTurn(async () => (await ownResults()).noteLoss(code, loss)));
  connection.on("bye", note.hide);
  document.addEventListener("visibilitychange", look);
}
