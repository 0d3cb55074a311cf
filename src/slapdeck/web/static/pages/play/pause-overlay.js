// What stands in the pile's place during a pause and a countdown.

import { el, fill, setText } from "../../core/dom.js";
import { deviceName } from "../../core/table/seating.js";
import { t } from "../../core/text.js";
import { announce } from "../../ui/widgets/announce.js";
import { icon } from "../../ui/widgets/icons.js";
import { playSound } from "../../ui/widgets/sound.js";

/** @import { Play } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

/** A countdown no longer than this would only flash, so the table shows instead. */
const BRIEF_MS = 600;
const RESTARTED = t("The server has restarted or been asleep. The game is where you left it.");

/**
 * Why the game stands still, and who can make it go on.
 * @param {Session} session
 * @param {NonNullable<Play["paused"]>} paused
 */
function reasonsFor({ table, isHost }, paused) {
  if (paused === "empty") return [t("Waiting for a player to come back.")];
  const why = paused === "restart" ? [RESTARTED] : [];
  const host = table.members.find(({ id }) => id === table.host);
  if (isHost || !host) return why;
  if (!host.present)
    return [...why, t("The host is away, so in a minute the next player can resume.")];
  const wait = host.screen
    ? t("Press Resume on the big screen to go on.")
    : t("Waiting for {name}, the host, to resume the game.", { name: deviceName(table, host.id) });
  return [...why, wait];
}

/** @param {Session} session */
function matching({ table }) {
  const ms = table.seats.find(({ matched }) => matched !== null)?.matched ?? null;
  if (ms === null || table.options.young) return "";
  return ms
    ? t("The bots are matched to your recent slaps: about {ms} ms.", { ms })
    : t("The bots start gently, and will match your speed from the next game.");
}

export class PauseOverlay {
  #session;
  #heading = el("h2");
  #reason = el("p");
  #resume;
  #call;
  #partyNote;
  /** @type {"counting" | "brief" | undefined} */
  #countdown;
  #timer = 0;
  /** @type {Play["paused"]} */
  #paused;

  /**
   * @param {Session} session
   * @param {(news: import("../../ui/table/call.js").News) => void} call
   * @param {HTMLElement} [partyNote] a party's table has no host, so the party says who can resume
   */
  constructor(session, call, partyNote) {
    this.#session = session;
    this.#call = call;
    this.#partyNote = partyNote;
    const resume = () => session.connection.send({ type: "resume", game: session.table.game });
    this.#resume = el(
      "button",
      { class: "button primary big", onclick: resume },
      icon("play"),
      t("Resume"),
    );
    this.element = el(
      "div",
      { class: "pause-overlay", hidden: true },
      this.#heading,
      this.#reason,
      partyNote ?? this.#resume,
    );
  }

  /** @param {boolean} shown */
  show(shown) {
    // It is asked in every card's frame, where even a change to nothing costs time.
    if (shown !== this.element.hidden) return;
    this.element.hidden = !shown;
    if (!shown) fill(this.#heading);
  }

  /**
   * @param {Play} play
   * @param {number} received
   */
  draw({ paused, countdown }, received) {
    clearTimeout(this.#timer);
    if (paused && !this.#paused)
      announce([t("Paused."), ...reasonsFor(this.#session, paused)].join(" "));
    this.#paused = paused;
    const begun = this.#countdown;
    this.#countdown = undefined;
    if (paused) fill(this.#heading, icon("pause"), t("Paused"));
    else if (countdown) this.#countdown = begun ?? (countdown > BRIEF_MS ? "counting" : "brief");
    this.element.className = `pause-overlay ${this.#countdown ?? ""}`;
    if (countdown && this.#countdown === "counting") this.#countDown(received + countdown);
    if (this.#countdown !== "brief") return;
    fill(this.#heading);
    const detail = !begun && matching(this.#session);
    if (detail) this.#call({ kind: "plain", sign: "bot", detail, lasting: true });
  }

  refresh() {
    const paused = this.#paused;
    const canResume = this.#session.isHost && paused !== undefined && paused !== "empty";
    this.#resume.hidden = !canResume;
    this.#partyNote?.toggleAttribute("hidden", !paused);
    const waiting = this.#countdown === "brief" ? "" : matching(this.#session) || t("Get ready");
    const reason = paused ? reasonsFor(this.#session, paused).join(" ") : waiting;
    this.#reason.hidden = !reason;
    setText(this.#reason, reason);
  }

  /** @param {number} end */
  #countDown(end) {
    const left = end - performance.now();
    const seconds = Math.max(1, Math.ceil(left / 1000));
    if (this.#heading.textContent !== String(seconds)) {
      this.#heading.textContent = String(seconds);
      announce(String(seconds), { urgent: true });
      if (!this.#session.bigScreen.following) playSound("tick");
    }
    if (seconds > 1) this.#timer = setTimeout(() => this.#countDown(end), (left % 1000) + 5);
  }
}
