// What a screen reader is told of play. All that is true of one card is one line, which takes the
// place of the line before, so that neither the card nor the turn waits behind stale ones.

import { cardName } from "../../core/events.js";
import { prefs } from "../../core/prefs.js";
import { announce } from "../widgets/announce.js";

/** @type {string[]} */
const line = [];

/**
 * Say this at once, with whatever else the same message brings.
 * @param {string} words
 */
export function readNow(words) {
  if (line.push(words) > 1) return;
  queueMicrotask(() => {
    const parts = line.splice(0);
    const stopped = parts.map((part, n) =>
      parts[n + 1] && !/[.!]$/.test(part) ? `${part}.` : part,
    );
    announce(stopped.join(" "), { urgent: true });
  });
}

/** @param {string} card that has just landed */
export function readCard(card) {
  if (prefs.speakCards) readNow(cardName(prefs.shortCalls ? card.replace(/[CDHS]$/, "") : card));
}

/**
 * A sentence waits for a quiet moment. Short calls leave it out, or say `short` at once.
 * @param {string} sentence
 * @param {string} [short]
 */
export function readNews(sentence, short) {
  if (!prefs.shortCalls) announce(sentence);
  else if (short) readNow(short);
}
