// Fingers, mouse, keys and gamepads. A press counts when it comes down, and carries the browser's
// own stamp.

import { prefs } from "../../core/prefs.js";
import { keysOf, namesOf, sharedPlaces } from "./keys.js";

/** @import { Action } from "./keys.js" */
/** @typedef {(action: Action, seat: number, moment: number) => void} Press */

/**
 * @typedef {object} Game what the input must know of whatever is being played
 * @property {() => boolean} running whether this device's buttons are in use just now
 * @property {(seat: number) => Action | undefined} onlyAction for a player with a single switch
 * @property {(seat: number) => string} [nameOf]
 * @property {() => void} [openMenu]
 * @property {() => void} [lostGamepad]
 *
 * @typedef {Game & {stage: HTMLElement, mine: () => number[], press: Press}} Input
 */

/** What a switch may send. The other keys move the focus, or belong to the browser. */
const SWITCH_KEYS = /^(.|Enter|Backspace|Delete|Home|End|(Arrow|Page).+)$/;

/** How long a press may wait for a busy page, and how far ahead a rounded stamp may be. */
const [LONGEST_WAIT_MS, AHEAD_MS] = [5000, 100];

let keyPressed = false;

/** Loaded when the first one appears. @type {import("./gamepads.js").Gamepads | undefined} */
export let gamepads;

/** No browser will say. A mouse suggests one, and a key pressed at the table proves it. */
export const hasKeyboard = () => keyPressed || !matchMedia("(pointer: coarse)").matches;

/**
 * Listen for presses on elements marked with `data-action` and `data-seat`, and for the keys.
 * @param {HTMLElement} stage
 * @param {() => number[]} mine this device's seats
 * @param {Press} act
 * @param {Game} [game]
 */
export function listenForPresses(stage, mine, act, game = practice(stage)) {
  /** @type {Press} */
  const press = (action, seat, moment) => act(game.onlyAction(seat) ?? action, seat, moment);

  /** With one player who has one switch, it does not matter what was pressed. */
  function anything() {
    const [seat] = mine();
    const action = !sharedPlaces() && seat !== undefined && game.onlyAction(seat);
    return action ? { seat, action } : undefined;
  }

  /** What a lesson has put in the pads' place. @type {() => HTMLElement | null} */
  const goOn = () => stage.querySelector(".choices-pad:not(.hands-off) > :last-child");

  /** @param {Event} event */
  function pressAnything(event) {
    const meant = anything();
    if (meant && game.running()) press(meant.action, meant.seat, momentOf(event));
    else if (meant) goOn()?.click();
  }

  /** @type {(event: Event, action?: Action) => boolean} */
  function pressTarget(event, action) {
    const target = event.target instanceof Element && event.target.closest("[data-action]");
    if (!(target instanceof HTMLElement)) return false;
    event.preventDefault();
    const marked = /** @type {Action} */ (target.dataset.action);
    press(action ?? marked, Number(target.dataset.seat), momentOf(event));
    return true;
  }

  // Each finger has its own pointerdown, so several may land at once.
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 && event.button !== 2) return;
    if (pressTarget(event, event.button ? "flip" : undefined)) return;
    const onControl = event.target instanceof Element && event.target.closest("button, a, label");
    if (!onControl) pressAnything(event);
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  /**
   * The button last worked by keyboard. It keeps the focus, but the game's keys are the game's
   * again: the Space that follows is meant as a slap. @type {EventTarget | null}
   */
  let worked = null;
  let spaceWasPlayed = false;

  stage.addEventListener("click", (event) => {
    // A key, a screen reader or a switch clicks with no pointer.
    if (event.detail === 0 && !event.pointerType) {
      worked = event.target;
      pressTarget(event);
    } else if (!dialogIsOpen()) stage.focus();
  });

  addEventListener("keydown", (event) => {
    if (stage.parentElement?.hidden || dialogIsOpen()) return;
    keyPressed = true;
    if (event.key === "Tab") worked = null;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isSwitch = SWITCH_KEYS.test(event.key) && anything();
    const bound = boundTo(event, mine());
    const isPlayers = bound || (isSwitch && game.running());
    if (worksControl(event) && !(isPlayers && event.target === worked)) {
      if (event.repeat) event.preventDefault();
      else if (pressTarget(event)) worked = event.target;
      return;
    }
    if (isPlayers) {
      event.preventDefault();
      spaceWasPlayed ||= event.key === " ";
    }
    if (event.repeat) return;
    if (isSwitch) pressAnything(event);
    else if (bound) press(bound.action, bound.seat, momentOf(event));
  });

  // Some browsers click the focused button when Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => {
    if (event.key !== " " || !spaceWasPlayed) return;
    spaceWasPlayed = false;
    event.preventDefault();
  });

  addEventListener("gamepadconnected", async () => {
    const { Gamepads } = await import("./gamepads.js");
    gamepads ??= new Gamepads();
    gamepads.watch({ ...game, stage, mine, press });
  });
}

/**
 * A lesson waits for its flips, so there a single switch flips when it is asked to.
 * @param {HTMLElement} stage
 * @returns {Game}
 */
function practice(stage) {
  return {
    running: () => !stage.closest("[hidden]") && !!stage.querySelector(".pad:not([hidden]) .slap"),
    onlyAction() {
      if (prefs.flipForMe) return stage.querySelector(".flip.ready") ? "flip" : "slap";
    },
  };
}

/**
 * iOS stamps key events with 0, and after a sleep it may stamp touches by another clock.
 * @param {Event} event
 */
export function momentOf({ timeStamp }) {
  const now = performance.now();
  const believable = timeStamp > Math.max(0, now - LONGEST_WAIT_MS) && timeStamp < now + AHEAD_MS;
  return believable ? timeStamp : now;
}

/** @param {KeyboardEvent} event */
function worksControl({ key, target }) {
  if (!(target instanceof Element)) return false;
  if (key === " ") return target.matches("button, input");
  return key === "Enter" && target.matches("button, input, a");
}

/**
 * Whose key this is, and what it does.
 * @param {KeyboardEvent} event
 * @param {number[]} seats
 * @returns {{seat: number, action: Action} | undefined}
 */
function boundTo(event, seats) {
  for (const name of namesOf(event)) {
    for (const [player, seat] of seats.entries()) {
      const { flip, slap } = keysOf(player);
      if (name === flip || name === slap) return { seat, action: name === slap ? "slap" : "flip" };
    }
  }
}

export function dialogIsOpen() {
  return document.querySelector("dialog[open]") !== null;
}
