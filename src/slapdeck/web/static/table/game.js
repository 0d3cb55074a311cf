// The game in play: draws each `play` in an animation frame, and turns presses into messages.

import { playSound, vibrate } from "../common/sound.js";
import { Board } from "./board.js";
import { Commentary } from "./commentary.js";
import { dialogIsOpen, listenForPresses } from "./input.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Play } from "../common/protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {HTMLElement} root
 * @param {Session} session
 */
export function mountGame(root, session) {
  const { link } = session;
  const stopwatch = new Stopwatch(link);
  const board = new Board(session, openMenu);
  const commentary = new Commentary(session, board);
  root.append(board.element);

  /** What waits for the next frame, in the order it came. @type {((stamp: number) => void)[]} */
  const waiting = [];
  let frame = 0;
  /** @type {Play | undefined} */
  let latest;
  /** @type {string | null} */
  let gameId = null;
  /** The showing that each of our seats last slapped. @type {Map<number, number>} */
  const slapped = new Map();

  /** @param {(stamp: number) => void} draw */
  function inNextFrame(draw) {
    waiting.push(draw);
    if (frame) return;
    frame = requestAnimationFrame((stamp) => {
      frame = 0;
      const due = waiting.splice(0);
      if (session.table.phase !== "lobby") for (const each of due) each(stamp);
    });
  }

  /** @type {(play: Play, received: number, stamp: number) => void} */
  function drawPlay(play, received, stamp) {
    latest = play;
    const isNew = stopwatch.drew(play, stamp);
    if (isNew && session.isScreen) link.send({ type: "shown", showing: play.showing, at: stamp });
    commentary.before(play);
    board.draw(play, received);
    commentary.after(play);
  }

  /** @type {import("./input.js").Press} */
  function press(action, seat, moment) {
    const timing = stopwatch.read(moment);
    if (!timing || !latest || session.table.phase !== "playing") return;
    // A phone that follows a big screen may be behind it, so it leaves all judging to the table.
    if (!stopwatch.following) {
      if (latest.paused || latest.countdown) return;
      if (action === "flip" && latest.turn !== seat) return;
      if (action === "slap" && slapped.get(seat) === timing.showing) return;
    }
    link.send({ type: action, seat, ...timing });
    board.pads.pressed(seat, action);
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
    const others = session.table.seats.some(({ bot, member }) => !bot && member !== link.member);
    if (session.isHost && !others && !latest?.paused) link.send({ type: "pause" });
    (await import("./menu.js")).openMenu(session, () => {
      board.arrange();
      board.element.focus();
    });
  }

  listenForPresses(board.element, () => session.mine, press);
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || root.hidden || dialogIsOpen()) return;
    event.preventDefault();
    openMenu();
  });

  matchMedia("(orientation: landscape)").addEventListener("change", () => {
    if (!root.hidden) board.arrange();
  });

  link.on("welcome", () => slapped.clear());
  link.on("table", (table) => {
    stopwatch.following = session.room.following;
    if (table.phase !== "playing") return;
    if (table.game !== gameId) {
      gameId = table.game;
      latest = undefined;
      slapped.clear();
      stopwatch.reset();
      board.clear();
    }
    board.arrange();
  });
  link.on("play", (play) => {
    const received = performance.now();
    if (!document.hidden) return inNextFrame((stamp) => drawPlay(play, received, stamp));
    // A hidden tab gets no frames. It needs only the newest state, without the news, and the time
    // spent away is the player's own: the table would take it for lag.
    waiting.length = 0;
    inNextFrame((stamp) => {
      const age = (play.age ?? 0) + Math.max(0, stamp - received);
      drawPlay({ ...play, events: [], age }, received, stamp);
    });
  });
  link.on("answer", (answer) => inNextFrame(() => commentary.answer(answer)));
  link.on("times", (times) => inNextFrame(() => commentary.times(times)));
  link.on("hint", (hint) => inNextFrame(() => commentary.hint(hint)));
  link.on("links", () => board.refresh());
  link.on("handicaps", () => board.refresh());

  // The board follows `table` itself, above: it must be ready before the next `play` is drawn.
  return { update() {}, focus: () => board.element.focus() };
}
