// Who this tab is at the table. A browser's tabs share one token for playing and one for the big
// screen, unless a second player joins from a tab of their own.

import { load, save } from "../storage.js";
import {
  keepInTab,
  keepScreenToken,
  knownTable,
  rememberTable,
  screenToken,
  tabToken,
} from "../tables.js";

const ANSWER_MS = 150;

/** Tells a table that two tabs are one browser, so that removing one removes both. */
export function browserSecret() {
  const secret =
    load("browser", { secret: "" }).secret || crypto.getRandomValues(new Uint32Array(4)).join("-");
  save("browser", { secret });
  return secret;
}

export class Identity {
  #code;
  #screen;
  #ownTab;
  #tabs;

  /** Whether this tab is at the table now. */
  active = false;

  /**
   * @param {string} code
   * @param {boolean} screen
   */
  constructor(code, screen) {
    this.#code = code;
    this.#screen = screen;
    const own = tabToken(this.#placeOf(screen));
    this.#ownTab = own !== undefined;
    this.token = own ?? (this.#sharedToken(screen) || undefined);

    this.#tabs = new BroadcastChannel(`slapdeck ${code}`);
    this.#tabs.addEventListener("message", ({ data }) => {
      if (this.active && data.asks === this.token) this.#tabs.postMessage({ has: this.token });
    });
  }

  /** @param {boolean} screen */
  #placeOf(screen) {
    return screen ? `${this.#code}/screen` : this.#code;
  }

  /** @param {boolean} screen */
  #sharedToken(screen) {
    return screen ? screenToken(this.#code) : knownTable(this.#code)?.token;
  }

  /** @type {(screen: boolean, token: string) => boolean} */
  #share(screen, token) {
    return screen ? keepScreenToken(this.#code, token) : rememberTable(this.#code, token);
  }

  /** @returns {Promise<boolean>} whether another tab is there with our token */
  async openElsewhere() {
    if (this.#ownTab || !this.token) return false;
    return new Promise((resolve) => {
      this.#tabs.onmessage = ({ data }) => data.has === this.token && resolve(true);
      this.#tabs.postMessage({ asks: this.token });
      setTimeout(resolve, ANSWER_MS, false);
    });
  }

  becomeAnother() {
    this.#ownTab = true;
    this.token = undefined;
  }

  /**
   * Leave the token where this tab's next page will look for it.
   * @param {boolean} screen whether that page is the big screen's
   */
  carryOver(screen) {
    const { token = "" } = this;
    this.active = false;
    if (!screen && screenToken(this.#code) === token) keepScreenToken(this.#code);
    const free = [token, "", undefined].includes(this.#sharedToken(screen));
    // The host's big screen must be found again, whichever screen this browser had before.
    const shared = (free || screen) && this.#share(screen, token);
    if (screen || !shared) keepInTab(this.#placeOf(screen), token);
  }

  /** @param {string} token */
  keep(token) {
    this.token = token;
    const shared = !this.#ownTab && this.#share(this.#screen, token);
    if (!shared) keepInTab(this.#placeOf(this.#screen), token);
  }
}
