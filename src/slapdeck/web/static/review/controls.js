// The replay's buttons, scrubber and keys.

import { seatColour } from "../common/avatars.js";
import { el, fill, svg } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { minutes } from "./parts.js";

/** @import { Playback } from "./playback.js" */
/** @import { Review } from "./types.js" */

const SPEEDS = [0.5, 1, 2, 4, 8];
const MOST_MARKS = 200;
const MOST_THICK_MARKS = 50;
/** A drag that comes this close to a race lands on it. */
const SNAP_PIXELS = 8;

/**
 * @param {Review} review
 * @param {Playback} playback
 */
export function makeControls(review, playback) {
  const moves = {
    previousRace: () => playback.seek(playback.previousRace?.frame ?? 0),
    back: () => playback.seek(playback.index - 1),
    toggle: () => playback.toggle(),
    on: () => playback.seek(playback.index + 1),
    nextRace: () => playback.seek(playback.nextRace?.frame ?? playback.last),
  };
  const play = button("Play", moves.toggle, "primary replay-play");
  const scrubber = makeScrubber(review, playback);
  const position = el("span", { class: "replay-position" });
  const speed = el(
    "select",
    { "aria-label": "Speed", onchange: () => playback.setSpeed(Number(speed.value)) },
    SPEEDS.map((each) => el("option", { value: each, selected: each === 1 }, `${each}×`)),
  );
  const element = el(
    "div",
    { class: "replay-controls", role: "group", "aria-label": "Replay controls" },
    el("div", { class: "replay-timeline" }, scrubber.element, position, speed),
    el(
      "div",
      { class: "replay-buttons" },
      button("Previous race", moves.previousRace, "replay-race", icon("back"), "Race"),
      button("Step back", moves.back, "round", icon("stepBack")),
      play,
      button("Step forward", moves.on, "round", icon("stepOn")),
      button("Next race", moves.nextRace, "replay-race", "Race", icon("next")),
    ),
  );

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": moves.toggle,
    ArrowLeft: moves.back,
    ArrowRight: moves.on,
    "Shift+ArrowLeft": moves.previousRace,
    "Shift+ArrowRight": moves.nextRace,
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.last),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const move = keys[event.shiftKey ? `Shift+${event.key}` : event.key];
    const ownedBy = event.key === " " ? "button, select" : "select";
    const owned = event.target instanceof Element && event.target.matches(ownedBy);
    if (!move || owned || event.altKey || event.ctrlKey || event.metaKey) return;
    // Once the table is scrolled away, these keys scroll the page as usual.
    if (element.getBoundingClientRect().bottom < 0) return;
    event.preventDefault();
    move();
  }

  /** @param {string} caption */
  function show(caption) {
    const label = playback.playing ? "Pause" : "Play";
    // Replacing the icon under a finger would swallow its click.
    if (!play.firstChild || play.title !== label) {
      fill(play, icon(playback.playing ? "pause" : "play"));
      play.title = label;
      play.setAttribute("aria-label", label);
    }
    const [now, end] = [playback.index, playback.last].map((index) => review.frames[index].at);
    const { timed } = review.summary;
    const parts = timed ? [minutes(now), ` / ${minutes(end)}`] : [`Flip ${now}`, ` / ${end}`];
    fill(
      position,
      parts.map((part) => el("span", {}, part)),
    );
    scrubber.show(caption);
  }

  return { element, show, onKey };
}

/** @type {(label: string, onclick: () => void, look: string, ...children: (Node | string)[]) => HTMLElement} */
function button(label, onclick, look, ...children) {
  const attributes = { class: `button ${look}`, "aria-label": label, title: label, onclick };
  return el("button", attributes, children);
}

/**
 * A slider over the frames, with a mark in the winner's colour at each race.
 * @param {Review} review
 * @param {Playback} playback
 */
function makeScrubber({ races }, playback) {
  const slider = el("input", {
    type: "range",
    min: 0,
    max: playback.last,
    value: 0,
    "aria-label": "Position in the game",
    onpointerdown: () => setDragging(true),
    onkeydown: () => setDragging(false),
    onblur: () => setDragging(false),
    oninput: () => {
      const wanted = dragging ? snapped(slider.valueAsNumber) : slider.valueAsNumber;
      playback.seek(wanted);
    },
  });
  let dragging = false;

  /** @param {boolean} now */
  function setDragging(now) {
    dragging = now;
  }

  /** @param {number} index */
  function snapped(index) {
    if (index === 0 || index === playback.last) return index;
    const away = (/** @type {number} */ frame) => Math.abs(frame - index);
    const reach = (playback.last * SNAP_PIXELS) / slider.clientWidth;
    const near = races.map((race) => race.frame).filter((at) => away(at) <= reach);
    return near.sort((one, other) => away(one) - away(other))[0] ?? index;
  }

  const every = Math.ceil(races.length / MOST_MARKS);
  const marks = races
    .filter((_, index) => index % every === 0)
    .map(({ frame, winner }) => {
      const x = `${(frame / playback.last) * 100}%`;
      return svg("line", { x1: x, x2: x, y1: "30%", y2: "70%", stroke: seatColour(winner) });
    });
  const element = el(
    "div",
    { class: "replay-scrubber" },
    svg("svg", { class: races.length > MOST_THICK_MARKS && "dense", "aria-hidden": true }, marks),
    slider,
  );

  /** @param {string} caption */
  function show(caption) {
    slider.valueAsNumber = playback.index;
    slider.setAttribute("aria-valuetext", `Step ${playback.index} of ${playback.last}. ${caption}`);
  }

  return { element, show };
}
