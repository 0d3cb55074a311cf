// Safari's warning: shown once there is something to lose, until the player saves it or says no.

import { find } from "../../core/dom.js";
import { load } from "../../core/storage.js";
import { markGiven, wasGiven } from "../../core/tips.js";

/** @param {HTMLElement} note */
export function offerBackup(note) {
  const lists = [
    load("rules", { kept: [] }).kept,
    load("lessons", { finished: [] }).finished,
    load("drills", { runs: [] }).runs,
    load("progress", { log: [] }).log,
  ];
  note.hidden = wasGiven("erasing") || lists.flat().length === 0;
  find("button", note).onclick = () => {
    markGiven("erasing");
    note.hidden = true;
    find(".game-play").focus();
  };
}
