// Playing in one room with a big screen: which screen this phone's players watch, and the clock
// readings from which the table works out when that screen drew each card.

import { el } from "../dom.js";
import { t } from "../text.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "./connection.js" */

const CLOCK_EVERY_MS = 1000;
const FIRST_READINGS_MS = [0, 60, 150, 300, 600];

/** @param {TableView} table */
function liveScreens(table) {
  return table.members.filter((member) => member.screen && member.present).map(({ id }) => id);
}

export class Following {
  #connection;
  #isScreen;
  /** The screen whose QR code brought us here, until we have asked to follow it. */
  #invitedBy = Number.parseInt(new URLSearchParams(location.search).get("screen") ?? "", 10);
  /** @type {number[]} */
  #screens = [];
  /** @type {number | null} */
  #follows = null;
  #ticking = 0;
  /** @type {{label: HTMLElement, box: HTMLInputElement}[]} */
  #switches = [];

  /**
   * @param {Connection} connection
   * @param {boolean} isScreen
   */
  constructor(connection, isScreen) {
    this.#connection = connection;
    this.#isScreen = isScreen;
    connection.on("welcome", () => this.#stopClock());
    connection.on("table", (table) => this.#update(table));
  }

  /** Whether this device is a controller for a screen that is on. */
  get following() {
    return this.#follows !== null && this.#screens.includes(this.#follows);
  }

  /** A checkbox to follow the screen, there only while a screen is on. */
  makeSwitch() {
    const box = el("input", {
      type: "checkbox",
      onchange: () => this.#follow(box.checked ? this.#screens[0] : null),
    });
    const label = el("label", { class: "check follow" }, box, t("I am watching the big screen"));
    this.#switches.push({ label, box });
    this.#drawSwitches();
    return label;
  }

  /** @param {number | null} screen */
  #follow(screen) {
    this.#connection.send({ type: "follow", screen });
  }

  /** @param {TableView} table */
  #update(table) {
    this.#screens = liveScreens(table);
    this.#follows = table.members.find(({ id }) => id === this.#connection.member)?.follows ?? null;

    if (this.#screens.includes(this.#invitedBy)) {
      this.#follow(this.#invitedBy);
      this.#invitedBy = Number.NaN;
      history.replaceState(null, "", location.pathname);
    } else if (this.#follows !== null && !this.following && this.#screens.length) {
      // The TV's page was closed and opened again, as a new member.
      this.#follow(this.#screens[0]);
    }

    if (this.#isScreen || this.following) this.#startClock();
    else this.#stopClock();
    this.#drawSwitches();
  }

  #drawSwitches() {
    for (const { label, box } of this.#switches) {
      label.hidden = this.#isScreen || !this.#screens.length;
      box.checked = this.following;
    }
  }

  #startClock() {
    if (this.#ticking) return;
    const tell = () => this.#connection.send({ type: "clock", at: performance.now() });
    for (const delay of FIRST_READINGS_MS) setTimeout(tell, delay);
    this.#ticking = setInterval(tell, CLOCK_EVERY_MS);
  }

  #stopClock() {
    clearInterval(this.#ticking);
    this.#ticking = 0;
  }
}
