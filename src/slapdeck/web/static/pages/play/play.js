// The game in play: draws each `play`, and turns presses into messages.

import { prefs } from "../../core/prefs.js";
import { Frames } from "../../core/table/frames.js";
import { Stopwatch } from "../../core/table/stopwatch.js";
import { prepareDeck } from "../../ui/cards/cards.js";
import { dialogIsOpen, gamepads, listenForPresses } from "../../ui/presses/input.js";
import { sayNotLoaded, toast } from "../../ui/widgets/announce.js";
import { playSound, vibrate } from "../../ui/widgets/sound.js";
import { Commentary } from "./commentary.js";
import { LiveBoard } from "./live-board.js";
import { willJoin } from "./pads.js";

/** @import { Play } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

/** A TV remote's Back has no name of its own on LG's and Samsung's sets. */
const BACK_CODES = [461, 10009];

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {import("./live-board.js").PartyParts} [party]
 */
export function mountGame(root, session, party) {
  const { connection } = session;
  // A gamepad must be asked, and before the stopwatch tells the table that nobody has slapped.
  connection.on("roll_call", () => gamepads?.read());
  const stopwatch = new Stopwatch(connection);
  const live = new LiveBoard(session, openMenu, party);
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
  /** @type {import("./flip-for-me.js").FlipForMe | undefined} */
  let flipper;
  /** @type {typeof import("../../ui/presses/remote.js") | undefined} */
  let remote;

  /** @type {(play: Play, stamp: number) => void} */
  function noteShown(play, stamp) {
    latest = play;
    flipper?.plan();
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

  function arrange() {
    live.arrange();
    gamepads?.arrange();
    flipper?.arrange();
  }

  async function loadFlipper() {
    if (flipper || !(prefs.flipForMe || prefs.flipForPlayers.length)) return;
    const loaded = await import("./flip-for-me.js").catch(sayNotLoaded);
    flipper ??= loaded?.flipForMe(session, live.element, () => latest, press);
  }

  /** Whether it asked for a pause, as it does only where nobody else would be kept waiting. */
  function pauseIfAlone() {
    const free = session.isHost && !session.hasCompany && !latest?.paused && !live.bar.pausing;
    return free && connection.send({ type: "pause", game: session.table.game });
  }

  async function openMenu() {
    if (root.hidden) return;
    if (pauseIfAlone()) pausedByMenu = true;
    (await import("./menu.js").catch(sayNotLoaded))?.openMenu(session, () => {
      arrange();
      loadFlipper();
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
  const running = () =>
    !root.hidden && !dialogIsOpen() && !latest?.paused && !!root.querySelector(".pad");
  listenForPresses(live.element, () => session.mine, press, {
    running,
    onlyAction: (seat) => flipper?.onlyAction(seat),
    nameOf: (seat) => session.nameOf(seat),
    openMenu,
    lostGamepad: pauseIfAlone,
  });
  addEventListener("keydown", async (event) => {
    const back = event.key?.endsWith("Back") || BACK_CODES.includes(event.keyCode);
    if ((back || event.key === "Escape") && !root.hidden && !dialogIsOpen()) {
      event.preventDefault();
      openMenu();
    } else if ((back || /^(Arrow|Enter)/.test(event.key)) && !running()) {
      // The browser would not wait for the module before it left the page.
      if (back && dialogIsOpen()) event.preventDefault();
      remote ??= await import("../../ui/presses/remote.js");
      remote.followKey(event, back);
    }
  });

  matchMedia("(orientation: landscape)").addEventListener("change", () => {
    if (!root.hidden) arrange();
  });

  connection.on("welcome", () => slapped.clear());
  connection.on("table", (table) => {
    stopwatch.following = session.bigScreen.following;
    loadFlipper();
    if (table.phase === "lobby") frames.dropAll();
    // A party has no end screen, so its finished game stays in view.
    if (table.phase !== "playing" && !party) return;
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
    arrange();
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
