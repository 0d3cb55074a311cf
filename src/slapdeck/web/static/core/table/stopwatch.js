// Screen time: from the frame that drew a card to the moment a finger came down. Both stamps are
// taken by the browser, not by our code, so a busy page does not change the result.

/** @import { Incoming, Play } from "#protocol" */
/** @import { Connection } from "./connection.js" */

const FRAMES_KEPT = 16;
/** A press reaches the page a little after its stamp; a pass must not overtake it. */
const INPUT_LAG_MS = 16;

/** @param {number} ms */
const tidy = (ms) => Math.round(ms * 10) / 10;

export class Stopwatch {
  #connection;
  /** When each recent showing was first drawn. @type {{showing: number, since: number}[]} */
  #frames = [];
  /** @type {Incoming["roll_call"] | undefined} */
  #rollCall;
  /** @type {{showing: number, since: number} | undefined} */
  #verdict;
  #timer = 0;

  /** Whether our players watch a big screen, whose frames count in place of ours. */
  following = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    connection.on("roll_call", (call) => {
      this.#rollCall = call;
      this.#answerRollCall();
    });
  }

  reset() {
    this.#frames = [];
  }

  /**
   * @param {Play} play
   * @param {number} stamp of the animation frame that draws it
   * @returns {boolean} whether this showing is new
   */
  drew(play, stamp) {
    if (this.#frames.at(-1)?.showing === play.showing) return false;
    this.#frames.push({ showing: play.showing, since: stamp - (play.age ?? 0) });
    if (this.#frames.length > FRAMES_KEPT) this.#frames.shift();
    this.#answerRollCall();
    return true;
  }

  /**
   * @param {Play} play
   * @param {number} stamp of the frame that puts its verdict on screen
   * @returns {boolean} whether this verdict is new
   */
  drewVerdict({ showing, verdict }, stamp) {
    if (!verdict || this.#verdict?.showing === showing) return false;
    this.#verdict = { showing, since: stamp };
    return true;
  }

  /**
   * For a slap: how long the verdict had been up. Some rules fine that, and lag must play no part.
   * @type {(showing: number, moment: number) => {after_verdict?: number}}
   */
  afterVerdict(showing, moment) {
    const drawn = this.#verdict;
    const seen = drawn?.showing === showing && !this.following;
    return seen ? { after_verdict: tidy(moment - drawn.since) } : {};
  }

  /**
   * What was on screen at a moment, and for how long. A press that waited in the browser's queue
   * while a newer card was drawn belongs to the older card.
   * @param {number} moment an event's `timeStamp`
   */
  read(moment) {
    const frame = this.#frames.filter(({ since }) => since <= moment).pop();
    if (!frame) return undefined;
    return { showing: frame.showing, ms: tidy(moment - frame.since), ...this.#clock(moment) };
  }

  /** @param {number} moment */
  #clock(moment) {
    return this.following ? { at: tidy(moment) } : {};
  }

  #answerRollCall() {
    clearTimeout(this.#timer);
    const call = this.#rollCall;
    if (!call) return;
    const frame = this.#frames.filter(({ showing }) => showing === call.showing).pop();
    const due = call.at ?? (frame && frame.since + call.ms);
    if (due === undefined) return;

    const sure = performance.now() - INPUT_LAG_MS;
    if (sure < due) {
      this.#timer = setTimeout(() => this.#answerRollCall(), Math.ceil(due - sure));
      return;
    }
    this.#rollCall = undefined;
    const ms = frame ? tidy(Math.max(0, sure - frame.since)) : 0;
    this.#connection.send({ type: "pass", showing: call.showing, ms, ...this.#clock(sure) });
  }
}
