// The game in play: draws each `play`, and turns presses into messages.

import { Frames } from "../../core/table/frames.js";
import { Stopwatch } from "../../core/table/stopwatch.js";
import { prepareDeck } from "../../ui/cards/cards.js";
import { dialogIsOpen, listenForPresses } from "../../ui/presses/input.js";
import { sayNotLoaded, toast } from "../../ui/widgets/announce.js";
import { playSound, vibrate } from "../../ui/widgets/sound.js";
import { Commentary } from "./commentary.js";
import { LiveBoard } from "./live-board.js";
import { willJoin } from "./pads.js";

/** @import { Play } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

/**
 * @param {HTMLElement} root
 * @param {Session} session
 */
export function mountGame(root, session) {
  const { connection } = session;
  const stopwatch = new Stopwatch(connection);
  const live = new LiveBoard(session, openMenu);
  const commentary = new Commentary(session, live.board, live.pads);
  root.append(live.element);

  const frames = new Frames();
  /** @type {Play | undefined} */
  let latest;
  /** @type {string | null} */
  let gameId = null;
  /** The showing that each of our seats last slapped. @type {Map<number, number>} */
  const slapped = new Map();
  let waiting = 0;
  let pausedByMenu = false;

  /** @type {(play: Play, stamp: number) => void} */
  function noteShown(play, stamp) {
    latest = play;
    const isNew = stopwatch.drew(play, stamp);
    if (isNew && session.isScreen)
      connection.send({ type: "shown", showing: play.showing, at: stamp });
  }

  /** @type {(play: Play, stamp: number) => void} */
  function noteVerdict(play, stamp) {
    if (!stopwatch.drewVerdict(play, stamp) || !session.isScreen) return;
    connection.send({ type: "shown", showing: play.showing, at: stamp, verdict: true });
  }

  /** @param {Play} news */
  function receivePlay(news) {
    const received = performance.now();
    if (news.countdown) pausedByMenu = false;
    // A hidden tab gets no frames. It needs only the newest state, without the events.
    const { hidden } = document;
    if (hidden) frames.dropAll();
    const play = hidden ? { ...news, events: [] } : news;
    frames.first(
      () => {
        commentary.before(play);
        live.drawPile(play);
      },
      (stamp) => {
        // Time spent away is the player's own. Left out, the table would take it for lag.
        const away = hidden ? Math.max(0, stamp - received) : 0;
        noteShown({ ...play, age: (play.age ?? 0) + away }, stamp);
      },
    );
    frames.after(() => {
      live.drawTheRest(play, received);
      commentary.after(play);
      if (play.verdict) requestAnimationFrame((stamp) => noteVerdict(play, stamp));
    });
  }

  /** @type {import("../../ui/presses/input.js").Press} */
  function press(action, seat, moment) {
    const timing = stopwatch.read(moment);
    if (!timing || !latest || session.table.phase !== "playing") return;
    // A phone that follows a big screen may be behind it, so it leaves all judging to the table.
    if (!stopwatch.following) {
      if (latest.paused || latest.countdown) return;
      if (action === "flip" && latest.turn !== seat) return;
      if (action === "slap" && slapped.get(seat) === timing.showing) return;
    }
    const late = action === "slap" && stopwatch.afterVerdict(timing.showing, moment);
    if (!connection.send({ type: action, seat, ...timing, ...late })) return;
    live.pads.pressed(seat, action);
    if (action === "flip") return;

    slapped.set(seat, timing.showing);
    vibrate(15);
    // Where others share the screen, a hand shown now would tip them off before the verdict.
    if (session.mine.length === 1 && !stopwatch.following) {
      commentary.slam(seat, timing.showing);
      playSound("slap");
    }
  }

  async function openMenu() {
    const { game } = session.table;
    if (session.isHost && !session.hasCompany && !latest?.paused && !live.bar.pausing)
      pausedByMenu = connection.send({ type: "pause", game });
    (await import("./menu.js").catch(sayNotLoaded))?.openMenu(session, () => {
      live.arrange();
      live.element.focus();
    });
  }

  /** The menu may have given way to another dialog, which the game waits for too. */
  function resumeAfterMenu() {
    if (!pausedByMenu || dialogIsOpen()) return;
    pausedByMenu = false;
    const { game, phase } = session.table;
    if (phase === "playing") connection.send({ type: "resume", game });
  }

  addEventListener("close", resumeAfterMenu, true);
  listenForPresses(live.element, () => session.mine, press);
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || root.hidden || dialogIsOpen()) return;
    event.preventDefault();
    openMenu();
  });

  matchMedia("(orientation: landscape)").addEventListener("change", () => {
    if (!root.hidden) live.arrange();
  });

  connection.on("welcome", () => slapped.clear());
  connection.on("table", (table) => {
    stopwatch.following = session.bigScreen.following;
    if (table.phase === "lobby") frames.dropAll();
    if (table.phase !== "playing") return;
    if (table.game !== gameId) {
      gameId = table.game;
      latest = undefined;
      frames.dropAll();
      slapped.clear();
      stopwatch.reset();
      live.clear();
      commentary.clear();
      prepareDeck(table.options.deck);
    }
    live.arrange();
    // A device with no seat has this in place of its buttons.
    if (session.mine.length && session.waiting.length > waiting) {
      toast(willJoin(session.waiting.slice(-1)));
    }
    waiting = session.waiting.length;
  });
  connection.on("play", receivePlay);
  connection.on("answer", (answer) => frames.after(() => commentary.answer(answer)));
  connection.on("times", (times) => frames.after(() => commentary.times(times)));
  connection.on("hint", (hint) => frames.after(() => commentary.hint(hint)));
  connection.on("reacted", (reacted) => frames.after(() => live.showReaction(reacted)));
  connection.on("links", () => live.refresh());
  connection.on("offline", () => gameId && live.refresh());
  connection.on("handicaps", () => live.refresh());

  // The board follows `table` itself, above: it must be ready before the next `play` is drawn.
  return { update() {}, focus: () => live.element.focus() };
}
