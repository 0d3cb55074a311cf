// The replay viewer: the table, its controls, the photo finish and the game's numbers.

import { el, fill, showOnceStyled } from "../../core/dom.js";
import { t, tc, tn } from "../../core/text.js";
import { downloadLink, summaryStyled, summaryView } from "../../ui/summary/summary.js";
import { announce } from "../../ui/widgets/announce.js";
import { makeControls } from "./controls.js";
import { makeFinish } from "./finish.js";
import { Playback } from "./playback.js";
import { resultsOf } from "./results.js";
import { makeStage } from "./stage.js";

/** @import { Review, Summary } from "#protocol" */

/**
 * Show a review in `root`. Returns the function that stops it.
 * @param {HTMLElement} root
 * @param {Review} review
 * @param {string} [gameId] when the server holds the record
 */
export function mountViewer(root, review, gameId) {
  const { summary, frames, races } = review;
  const playback = new Playback(review, changed);
  const stage = makeStage(review);
  const controls = makeControls(review, playback);
  const finish = makeFinish(review);
  const numbers = summaryView(summary, resultsOf(review));
  showOnceStyled(numbers.element, summaryStyled);
  let caption = "";

  /** @param {number} from */
  function changed(from) {
    const { index, playing } = playback;
    if (index !== from) {
      caption = stage.show(index, index === from + 1);
      finish.show(playback.latestRace);
      numbers.mark(frames[index].at);
      // Every flip of a running replay would be too much to listen to.
      if (!playing || frames[index].race !== undefined) announce(caption);
    }
    controls.show(caption);
  }

  fill(
    root,
    heading(summary, races.length),
    el("div", { class: "replay-viewer" }, stage.element, controls.element, finish.element),
    el("div", { class: "row replay-foot" }, keyHelp(), gameId && downloadLink(gameId)),
    numbers.element,
  );
  document.body.classList.add("replaying");
  changed(-1);
  document.title = `${t("{game} replay", { game: summary.title })} · Slapdeck`;
  addEventListener("keydown", controls.onKey);
  return () => {
    playback.seek();
    document.body.classList.remove("replaying");
    removeEventListener("keydown", controls.onKey);
  };
}

/** @type {(summary: Summary, races: number) => HTMLElement} */
function heading({ title, outcome, flips }, races) {
  const length = [
    tn("{count} flip", "{count} flips", flips),
    tn("{count} race", "{count} races", races),
  ].join(", ");
  return el(
    "div",
    { class: "replay-heading" },
    el("h1", { tabindex: -1 }, title),
    el("p", { class: "chip" }, length),
    el("p", { class: "muted" }, outcome),
  );
}

function keyHelp() {
  /** @type {(words: string, ...keys: string[]) => HTMLElement} */
  const help = (words, ...keys) => el("span", {}, ...keys.map((key) => el("kbd", {}, key)), words);
  return el(
    "p",
    { class: "row muted replay-keys" },
    help(t("play or pause"), tc("key", "Space")),
    help(t("step"), "←", "→"),
    help(t("jump between races"), tc("key", "Shift"), "←", "→"),
  );
}
