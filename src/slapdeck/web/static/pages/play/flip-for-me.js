// Flipping for a player who has asked for it, so that one hand or one switch is enough.

import { prefs, setPrefs } from "../../core/prefs.js";
import { dialogIsOpen } from "../../ui/presses/input.js";
import { sharingOf } from "../../ui/presses/places.js";

/** @import { Play } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */
/** @typedef {ReturnType<typeof flipForMe>} FlipForMe */

/** Longer than any bot leaves a card, and the same for every card, so it gives no pattern away. */
const [AFTER_THE_PACE_MS, LEAST_MS] = [400, 1200];
const NEW_PILE_MS = 600;

/** @type {(session: Session, seat: number) => string} */
const keyOf = ({ code, table }, seat) => `${code} ${table.seats[seat]?.player}`;

/** @param {Session} session */
export const isShared = (session) =>
  session.table.phase === "playing" ? !!sharingOf(session) : session.mine.length > 1;

/** @type {(session: Session, seat: number) => boolean} */
export function hasAsked(session, seat) {
  if (!session.mine.includes(seat)) return false;
  return isShared(session) ? prefs.flipForPlayers.includes(keyOf(session, seat)) : prefs.flipForMe;
}

/** @type {(session: Session, seat: number, on: boolean) => void} */
export function ask(session, seat, on) {
  const key = keyOf(session, seat);
  const others = prefs.flipForPlayers.filter(
    (each) => each !== key && each.startsWith(`${session.code} `),
  );
  setPrefs({ flipForPlayers: on ? [...others, key] : others });
  if (!isShared(session)) setPrefs({ flipForMe: on });
}

/**
 * @param {Session} session
 * @param {HTMLElement} stage
 * @param {() => Play | undefined} shown what is on screen
 * @param {import("../../ui/presses/input.js").Press} press
 */
export function flipForMe(session, stage, shown, press) {
  let timer = 0;

  /** Start the wait again: it counts only time in which the card could be seen. */
  function plan() {
    clearTimeout(timer);
    const play = shown();
    const seat = play?.turn;
    if (!play || typeof seat !== "number" || play.verdict || play.paused || play.countdown) return;
    if (session.table.phase !== "playing" || !hasAsked(session, seat)) return;
    const wait = play.size ? Math.max(LEAST_MS, play.pace + AFTER_THE_PACE_MS) : NEW_PILE_MS;
    timer = setTimeout(() => {
      const watching = !document.hidden && !dialogIsOpen() && hasAsked(session, seat);
      if (watching) press("flip", seat, performance.now());
      // The flip may be lost with the connection.
      plan();
    }, wait);
  }

  /** @param {number} seat */
  function onlyAction(seat) {
    if (!hasAsked(session, seat)) return undefined;
    return session.table.rules.patterns.length ? "slap" : "flip";
  }

  /** Slap takes the room of a Flip that is not needed. */
  function arrange() {
    for (const flip of stage.querySelectorAll(".pad [data-action=flip]")) {
      flip.toggleAttribute("hidden", onlyAction(Number(flip.getAttribute("data-seat"))) === "slap");
    }
  }

  addEventListener("close", plan, true);
  document.addEventListener("visibilitychange", plan);
  arrange();
  plan();
  return { plan, arrange, onlyAction };
}
