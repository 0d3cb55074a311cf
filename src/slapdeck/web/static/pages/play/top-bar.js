// The strip above the table: the game, its limits, a bad link, and the sound, pause and menu buttons.

import { el, fill, setText } from "../../core/dom.js";
import { clockTime, t, tn } from "../../core/text.js";
import { muteButton, roundButton } from "../../ui/table/bar-buttons.js";
import { icon } from "../../ui/widgets/icons.js";

/** @import { Play } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

const LAST_SECONDS = 30;

export class Bar {
  #session;
  #title = el("h1");
  #notes = el("span", { class: "bar-notes" });
  #clockText = el("span");
  #clock = el("span", { class: "chip time-left", role: "timer" }, icon("clock"), this.#clockText);
  #slapsLeft = el("span", { class: "chip slaps-left" });
  #offline = el("span", { class: "chip offline", hidden: true }, icon("warning"), t("Offline"));
  #warning = el("p", { class: "notice warning", role: "status", hidden: true });
  #mute = muteButton();
  #pause;
  #timer = 0;
  /** Pause has been pressed, and the table is finishing a race or a verdict first. */
  pausing = false;

  /**
   * @param {Session} session
   * @param {() => void} openMenu
   * @param {{chips: Element, buttons: Element}} [party]
   */
  constructor(session, openMenu, party) {
    this.#session = session;
    this.#pause = roundButton(t("Pause"), "pause", () => {
      this.pausing = session.connection.send({ type: "pause", game: session.table.game });
    });
    this.element = el(
      "div",
      { class: "bar" },
      this.#title,
      el(
        "div",
        { class: "bar-chips" },
        this.#clock,
        this.#slapsLeft,
        this.#notes,
        party?.chips,
        this.#offline,
      ),
      el(
        "div",
        { class: "bar-buttons" },
        this.#mute.element,
        party?.buttons ?? this.#pause,
        roundButton(t("Menu"), "menu", openMenu),
      ),
      this.#warning,
    );
  }

  arrange() {
    const { table, isHost, isScreen, isParty } = this.#session;
    const { match_to: matchTo } = table.rules.settings;
    this.#title.textContent = table.rules.title;
    this.#pause.hidden = !isHost;
    fill(
      this.#notes,
      matchTo > 1 &&
        el("span", { class: "chip" }, icon("trophy"), t("First to {games}", { games: matchTo })),
      table.options.hints && el("span", { class: "chip" }, icon("bulb"), t("Hints")),
      isScreen &&
        !isParty &&
        !table.locked &&
        el("span", { class: "chip" }, t("Join: {code}", { code: table.code })),
    );
    this.#mute.draw();
  }

  /**
   * @param {Play} play
   * @param {number} received
   */
  draw({ time_left: timeLeft, slaps_left: slapsLeft, paused, countdown }, received) {
    if (paused || countdown) this.pausing = false;
    this.#pause.toggleAttribute("disabled", Boolean(paused));
    this.#slapsLeft.hidden = slapsLeft === undefined;
    if (slapsLeft !== undefined)
      setText(this.#slapsLeft, tn("{count} slap left", "{count} slaps left", slapsLeft));

    clearTimeout(this.#timer);
    this.#clock.hidden = timeLeft === undefined;
    if (timeLeft === undefined) return;
    if (paused || countdown) this.#drawTime(timeLeft);
    else this.#runClock(received + timeLeft);
  }

  drawLink() {
    const { mine, connection, lastPings, table, isHost } = this.#session;
    const slow = connection.online && lastPings.slow.includes(mine[0]);
    this.#offline.hidden = connection.online;

    const { following } = this.#session.bigScreen;
    const tooSlow = following
      ? t("The big screen or your connection is too slow for slaps to be judged fairly.")
      : t("Your connection is too slow for slaps to be judged fairly.");
    const warnings = [
      slow && tooSlow,
      isHost && !table.saving && t("Slapdeck cannot save this game."),
    ];
    const text = warnings.filter(Boolean).join(" ");
    setText(this.#warning, text);
    this.#warning.hidden = !text;
  }

  /** @param {number} end */
  #runClock(end) {
    const left = Math.max(0, end - performance.now());
    this.#drawTime(left);
    if (left > 0) this.#timer = setTimeout(() => this.#runClock(end), (left % 1000) + 5);
  }

  /** @param {number} ms */
  #drawTime(ms) {
    const seconds = Math.ceil(ms / 1000);
    const limit = this.#session.table.rules.settings.time_limit ?? seconds;
    setText(this.#clockText, clockTime(seconds));
    this.#clock.setAttribute("aria-label", t("Time left {time}", { time: clockTime(seconds) }));
    this.#clock.classList.toggle("running-out", seconds <= LAST_SECONDS);
    this.#clock.style.setProperty("--left", `${(seconds / limit) * 100}%`);
  }
}
