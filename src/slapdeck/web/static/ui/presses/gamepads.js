// Gamepads: each flips and slaps for one player of this device, and otherwise works as a remote.

import { drawing, el, useStyles } from "../../core/dom.js";
import { prefs } from "../../core/prefs.js";
import { t } from "../../core/text.js";
import { toast } from "../widgets/announce.js";
import { CROSS, GamepadReader } from "./gamepad-reader.js";
import { sharedPlaces } from "./keys.js";
import { choose, closeDialog, steer } from "./remote.js";

/** @import { Reading } from "./gamepad-reader.js" */
/** @import { Action } from "./keys.js" */

/** As often as Chromium itself asks the hardware. */
const READ_EVERY_MS = 4;
/** The standard layout, by position: makers disagree about the letters. */
const [LOWER, RIGHT, SELECT, START] = [0, 1, 8, 9];
const LAST_SHOULDER = 7;
const [LEFT_SHOULDERS, RIGHT_SHOULDERS] = [
  [4, 6],
  [5, 7],
];
const WAYS = /** @type {const} */ (["Up", "Down", "Left", "Right"]);

useStyles(new URL("./gamepads.css", import.meta.url));

export class Gamepads {
  /** A party's page has two boards. @type {Map<HTMLElement, import("./input.js").Input>} */
  #inputs = new Map();
  #reader = new GamepadReader();
  #timer = 0;
  /** On a shared device, each gamepad's place. @type {Map<number, number>} */
  #places = new Map();
  /** The places of those that have dropped out, for when they are back. @type {Map<number, number>} */
  #before = new Map();
  /** Those whose holder has been told whose they are. @type {Set<number>} */
  #introduced = new Set();

  get #input() {
    const inputs = [...this.#inputs.values()];
    return inputs.find(({ stage }) => !stage.closest("[hidden]")) ?? inputs[0];
  }

  /**
   * Read them for this board, until the last has gone.
   * @param {import("./input.js").Input} input
   */
  watch(input) {
    this.#inputs.set(input.stage, input);
    this.#timer ||= setInterval(() => this.read(), READ_EVERY_MS);
    this.read();
  }

  read() {
    const were = this.#reader.connected;
    const readings = this.#reader.read([...navigator.getGamepads()], performance.now());
    const are = this.#reader.connected;
    for (const index of were) if (!are.includes(index)) this.#drop(index);
    if (String(were) !== String(are)) this.arrange();
    if (!document.hidden) for (const reading of readings) this.#follow(reading);
    if (are.length) return;
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /** Give each gamepad a player who has none, and show it on their buttons. */
  arrange() {
    const { stage } = this.#input;
    const { connected } = this.#reader;
    if (!stage.querySelector(".pad")) return;
    for (const [index, place] of this.#places) {
      if (!sharedPlaces()?.includes(place)) this.#places.delete(index);
    }
    for (const index of connected.filter((each) => !this.#places.has(each))) {
      const free = this.#freePlaces();
      this.#give(index, free.find((place) => place === this.#before.get(index)) ?? free[0]);
    }
    for (const badge of stage.querySelectorAll(".gamepad-badge")) badge.remove();
    for (const button of stage.querySelectorAll(".pad [data-action]")) {
      const seat = Number(button.getAttribute("data-seat"));
      const index = connected.find((each) => this.#seatOf(each) === seat);
      if (index === undefined) continue;
      const slaps = button.getAttribute("data-action") === "slap";
      button.append(badge(slaps, slaps && sharedPlaces() && index + 1));
    }
  }

  /** For the menu. */
  help() {
    const lines = [
      t("On a gamepad the lowest of the four buttons slaps, and the other three flip."),
      sharedPlaces() && t("Select moves it to another player."),
    ];
    return this.#timer > 0 && el("p", { class: "muted" }, lines.filter(Boolean).join(" "));
  }

  #freePlaces() {
    const taken = [...this.#places.values()];
    return (sharedPlaces() ?? []).filter((place) => !taken.includes(place)).sort();
  }

  /** @type {(index: number, place?: number) => void} */
  #give(index, place) {
    if (place === undefined) return;
    this.#places.set(index, place);
    this.#introduced.delete(index);
  }

  /** A player who is alone may pick up any. @type {(index: number) => number | undefined} */
  #seatOf(index) {
    return this.#input.mine()[sharedPlaces()?.indexOf(this.#places.get(index) ?? -1) ?? 0];
  }

  /** @param {number} index */
  #drop(index) {
    if (this.#introduced.delete(index) && this.#input.running()) {
      toast(t("Gamepad {number} is disconnected.", { number: index + 1 }));
      this.#input.lostGamepad?.();
    }
    this.#before.set(index, this.#places.get(index) ?? -1);
    this.#places.delete(index);
  }

  /** @param {Reading} reading */
  #follow({ index, buttons, moment }) {
    const { stage, running, press, openMenu } = this.#input;
    const inBar = !openMenu && stage.querySelector(".practice-bar :focus");
    if (buttons.includes(START)) {
      if (closeDialog()) return;
      if (openMenu) openMenu();
      else if (inBar) stage.focus();
      else steer("Up");
    } else if (running() && !inBar) {
      if (buttons.includes(SELECT)) this.#moveOn(index);
      const seat = this.#seatOf(index);
      const actions = buttons.map(actionOf);
      // A thumb that lands on two buttons must not cover the card that it is slapping.
      const action = actions.includes("slap") ? "slap" : actions.find(Boolean);
      if (action && seat !== undefined) press(action, seat, moment);
      this.#introduce(index, seat);
    } else if (buttons.includes(LOWER)) choose();
    else if (buttons.includes(RIGHT)) inBar ? stage.focus() : closeDialog();
    else {
      const way = WAYS.find((_, each) => buttons.includes(CROSS[each]));
      if (way) steer(way);
    }
  }

  /** @param {number} index */
  #moveOn(index) {
    const free = this.#freePlaces();
    this.#give(index, free.find((place) => place > (this.#places.get(index) ?? -1)) ?? free[0]);
    this.#introduced.delete(index);
    this.arrange();
  }

  /** No gamepad has its number written on it. @type {(index: number, seat?: number) => void} */
  #introduce(index, seat) {
    if (this.#introduced.has(index) || seat === undefined) return;
    this.#introduced.add(index);
    const name = sharedPlaces() && this.#input.nameOf?.(seat);
    if (name) toast(t("Gamepad {number} plays for {name}.", { number: index + 1, name }));
  }
}

/** @type {(button: number) => Action | undefined} */
function actionOf(button) {
  const slapping = [LOWER, ...(prefs.swapButtons ? LEFT_SHOULDERS : RIGHT_SHOULDERS)];
  if (button <= LAST_SHOULDER) return slapping.includes(button) ? "slap" : "flip";
}

/**
 * A gamepad's four buttons, with the one to press filled in.
 * @type {(slaps: boolean, number: number | false | undefined) => HTMLElement}
 */
function badge(slaps, number) {
  const dots = [
    [12, 19, slaps],
    [5, 12, !slaps],
    [12, 5, false],
    [19, 12, false],
  ].map(([x, y, on]) => `<circle cx="${x}" cy="${y}" r="3.6"${on ? ' fill="currentColor"' : ""}/>`);
  const picture = drawing("", "0 0 24 24", dots.join(""));
  return el("span", { class: "gamepad-badge", "aria-hidden": true }, picture, number);
}
