// The socket to the table. It comes back by itself until the table says goodbye.

import { host } from "../host.js";
import { ownPlayer } from "../people/players.js";
import { say } from "../text.js";
import { browserSecret } from "./identity.js";
import { watchOutage } from "./outage.js";
import { inOurWords } from "./wording.js";

/** @import { Incoming, Outgoing } from "#protocol" */
/** @import { Socket } from "../host.js" */
/** @import { Identity } from "./identity.js" */
/** @import { Cause } from "./outage.js" */

/** @typedef {Incoming & {offline: {cause: Cause}}} Heard `offline`: the socket is shut or silent */

const RETRY_MS = [100, 400, 1000, 2000];
const HANDSHAKE_MS = [8000, 16_000, 24_000, 32_000];
/** A phone may freeze a background page's socket without closing it. */
const STALE_AFTER_MS = 3000;
/** A line can die without closing, so after this much silence we knock. */
const SILENCE_MS = 1500;
/** With no answer by then, the player is told. */
const ANSWER_MS = 1500;
/** The line may only have stalled, and a new one would lose the presses that are on their way. */
const GIVE_UP_MS = 3000;
const ASK_AGAIN_MS = 2000;

export class Connection {
  member = -1;
  online = false;

  #code;
  #screen;
  #identity;
  #party;
  /** @type {Map<string, ((message: any) => void)[]>} */
  #handlers = new Map();
  /** @type {Socket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  #hiddenAt = 0;
  /** The name under which we are asking to be let in. @type {string | undefined} */
  #asking;
  /** @type {(() => void) | undefined} */
  #stopWatching;
  /** @type {Cause} */
  #cause = "";

  /**
   * @param {string} code
   * @param {boolean} screen
   * @param {Identity} identity
   * @param {boolean} [party] whether the code is a party's
   */
  constructor(code, screen, identity, party = false) {
    this.#code = code;
    this.#screen = screen;
    this.#identity = identity;
    this.#party = party;

    document.addEventListener("visibilitychange", () => this.#visibilityChanged());
    addEventListener("pagehide", () => this.#hangUp());
    addEventListener("pageshow", (event) => event.persisted && this.#revive());
    addEventListener("online", () => this.#revive());
  }

  /**
   * @template {keyof Heard} Type
   * @param {Type} type
   * @param {(message: Heard[Type]) => void} handler
   */
  on(type, handler) {
    this.#handlers.set(type, [...(this.#handlers.get(type) ?? []), handler]);
  }

  /**
   * @param {Outgoing} message dropped with no socket: a late press would do harm
   * @returns {boolean} whether it was sent
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * Ask the host to let this device in, until they answer.
   * @param {string} name
   */
  askToJoin(name) {
    this.#asking = name;
    this.connect();
  }

  stopAsking() {
    if (this.#asking === undefined) return;
    this.#asking = undefined;
    this.#identity.active = false;
    this.#hangUp();
    this.#endOutage();
  }

  connect() {
    this.#hangUp();
    this.#identity.active = true;
    this.#beginOutage();
    const socket = host.openSocket(this.#code);
    let welcomed = false;
    socket.onopen = () => {
      const { token } = this.#identity;
      const name = this.#asking || ownPlayer().name || undefined;
      // A party may use nicknames, so it is told no name unasked.
      const who = this.#party ? { party: true } : { name, ask: this.#asking !== undefined };
      this.send({ type: "hello", token, screen: this.#screen, browser: browserSecret(), ...who });
    };
    socket.onmessage = ({ data }) => {
      this.#endOutage();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#knock(), SILENCE_MS);
      // A line that stalled has come back. A new one has the table say everything again.
      const revived = welcomed && !this.online;
      const message = inOurWords(JSON.parse(data));
      welcomed ||= message.type === "welcome";
      this.#receive(message);
      if (revived) this.#revive();
    };
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#retry(), this.#next(HANDSHAKE_MS));
  }

  /** @param {{type: string} & Record<string, any>} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.#failures = 0;
      this.#asking = undefined;
      this.online = true;
      this.member = message.member;
      if (message.token) this.#identity.keep(message.token);
      if (document.hidden) this.send({ type: "hidden", hidden: true });
    } else if (message.type === "bye") {
      if (message.why === "restart") return;
      this.#identity.active = false;
      this.#hangUp();
      if (message.token) this.#identity.keep(message.token);
      if (message.asking) this.#timer = setTimeout(() => this.connect(), ASK_AGAIN_MS);
      else this.#asking = undefined;
    }
    for (const handler of this.#handlers.get(message.type) ?? []) handler(message);
  }

  #knock() {
    if (document.hidden) {
      this.#timer = setTimeout(() => this.#knock(), SILENCE_MS);
      return;
    }
    this.send({ type: "knock" });
    this.#timer = setTimeout(() => this.#goSilent(), ANSWER_MS);
  }

  #goSilent() {
    this.online = false;
    this.#timer = setTimeout(() => this.#retry(), GIVE_UP_MS);
    this.#sayOffline();
  }

  #hangUp() {
    this.online = false;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #retry() {
    this.#hangUp();
    this.#sayOffline();
    const wait = this.#next(RETRY_MS);
    this.#timer = setTimeout(() => this.connect(), wait * (1 + Math.random() / 2));
    this.#failures += 1;
  }

  /** @param {number[]} waits one for each failure so far */
  #next(waits) {
    return waits[Math.min(this.#failures, waits.length - 1)];
  }

  #sayOffline() {
    this.#receive({ type: "offline", cause: this.#cause });
  }

  #beginOutage() {
    this.#stopWatching ??= watchOutage(this.#code, (cause) => {
      if (cause === this.#cause) return;
      this.#cause = cause;
      if (cause !== "closed") return this.#sayOffline();
      this.#endOutage();
      this.#receive({ type: "bye", why: "closed", message: say({ key: "bye.closed" }) });
    });
  }

  #endOutage() {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#cause = "";
  }

  #revive() {
    if (this.#identity.active) this.connect();
  }

  #visibilityChanged() {
    this.send({ type: "hidden", hidden: document.hidden });
    if (document.hidden) {
      this.#hiddenAt = Date.now();
    } else if (!this.#socket || Date.now() - this.#hiddenAt > STALE_AFTER_MS) {
      this.#revive();
    }
  }
}
