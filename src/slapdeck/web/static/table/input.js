// Fingers, mouse and keys. A press counts when it comes down, and carries the browser's own stamp.

import { keyOf, keysFor } from "./keys.js";

/** @import { Action } from "./keys.js" */
/** @typedef {(action: Action, seat: number, moment: number) => void} Press */

/**
 * Listen for presses on elements marked with `data-action` and `data-seat`, and for the keys.
 * @param {HTMLElement} stage
 * @param {() => number[]} mine this device's seats
 * @param {Press} press
 */
export function listenForPresses(stage, mine, press) {
  /** @type {(event: Event, action?: Action) => boolean} */
  function pressTarget(event, action) {
    const target = event.target instanceof Element && event.target.closest("[data-action]");
    if (!(target instanceof HTMLElement)) return false;
    event.preventDefault();
    const marked = /** @type {Action} */ (target.dataset.action);
    press(action ?? marked, Number(target.dataset.seat), event.timeStamp);
    return true;
  }

  // Each finger has its own pointerdown, so several may land at once.
  stage.addEventListener("pointerdown", (event) => {
    if (event.button === 0) pressTarget(event);
    if (event.button === 2) pressTarget(event, "flip");
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  stage.addEventListener("click", (event) => {
    // A screen reader or a switch clicks with no pointer.
    if (event.detail === 0 && !event.pointerType) pressTarget(event);
    // A button that kept the focus would take the next Space, which is meant as a slap.
    else if (!dialogIsOpen()) stage.focus();
  });

  addEventListener("keydown", (event) => {
    if (stage.parentElement?.hidden || dialogIsOpen()) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const onControl = event.target instanceof Element && event.target.closest("button, a, input");
    if (onControl && (key === " " || key === "enter")) {
      if (event.repeat) event.preventDefault();
      else pressTarget(event);
      return;
    }

    const seats = mine();
    const pairs = keysFor(seats.length).slice(0, seats.length);
    const player = pairs.findIndex(({ flip, slap }) => key === flip || key === slap);
    if (player < 0) return;
    event.preventDefault();
    const action = key === pairs[player].slap ? "slap" : "flip";
    if (!event.repeat) press(action, seats[player], event.timeStamp);
  });
}

export function dialogIsOpen() {
  return document.querySelector("dialog[open]") !== null;
}
