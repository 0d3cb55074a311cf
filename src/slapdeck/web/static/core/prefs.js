// This device's preferences.

import { load, save } from "./storage.js";

export const prefs = load("prefs", {
  muted: false,
  fourColour: false,
  vibrate: true,
  speakCards: true,
  speech: true,
  reactions: true,
  swapButtons: false,
  flipForMe: false,
  /** On a shared device each player asks for themselves: "CODE player", at the latest table. */
  flipForPlayers: /** @type {string[]} */ ([]),
  shortCalls: false,
  sitAround: /** @type {boolean | null} */ (null),
});

/** @param {Partial<typeof prefs>} changes */
export function setPrefs(changes) {
  save("prefs", Object.assign(prefs, changes));
  colourSuits();
}

function colourSuits() {
  document.documentElement.classList.toggle("four-colour", prefs.fourColour);
}

colourSuits();
