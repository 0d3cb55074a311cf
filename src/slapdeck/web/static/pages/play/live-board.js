// The board at a real table, with this device's bar, pause overlay and pads.

import { el } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { offset } from "../../ui/cards/pile.js";
import { Board } from "../../ui/table/board.js";
import { Pads } from "./pads.js";
import { PauseOverlay } from "./pause-overlay.js";
import { Bar } from "./top-bar.js";

/** @import { Play, Reacted } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */
/** @import { TagsOf } from "../../ui/table/seats.js" */

/**
 * @typedef {object} PartyParts what a party puts on the board of one of its tables
 * @property {Element} chips
 * @property {Element} buttons
 * @property {HTMLElement} paused who can end a pause
 * @property {Element} watching in place of the pads, on a device with no seat
 * @property {Element} ending over the pile, between two games
 */

export class LiveBoard {
  #session;
  bar;
  #pauseOverlay;
  /** @type {Play | undefined} */
  #play;
  /** A child looking for a jack sees one large card. */
  #oneCard = false;
  /** Each seat's, measured between cards. @type {import("../../ui/cards/pile.js").Side[]} */
  #sides = [];
  /** @type {ReturnType<typeof import("./banter.js").banterInPlay> | undefined} */
  #banter;

  /**
   * @param {Session} session
   * @param {() => void} openMenu
   * @param {PartyParts} [party]
   */
  constructor(session, openMenu, party) {
    this.#session = session;
    this.bar = new Bar(session, openMenu, party);
    this.#pauseOverlay = new PauseOverlay(
      session,
      (news) => this.board.call.show(news),
      party?.paused,
    );
    this.pads = new Pads(session);
    this.board = new Board({
      above: this.bar.element,
      below: [
        this.#pauseOverlay.element,
        this.pads.element,
        ...(party ? [party.watching, party.ending] : []),
      ],
    });
    this.board.centre.append(el("p", { class: "look-up" }, t("Watch the big screen")));
    this.element = el(
      "section",
      { class: "stage live", tabindex: -1, "aria-label": t("The game") },
      this.board.element,
      this.pads.zones,
    );
  }

  /** Wipe the last game away. */
  clear() {
    this.#play = undefined;
    delete this.element.dataset.showing;
    this.board.pile.flyTo(null);
    this.board.call.clear();
  }

  /** Lay out whatever depends on the table: who sits where, and what may be slapped. */
  arrange() {
    const { table, mine, bigScreen } = this.#session;
    const { patterns, settings } = table.rules;
    const { young, top_card_only, deck } = table.options;
    const { centre, pile } = this.board;
    pile.deck = deck;
    this.element.classList.toggle("young", young);
    this.element.classList.toggle("controller", bigScreen.following && mine.length > 0);
    this.#oneCard = young && patterns.every(({ example }) => example.length === 1);
    pile.element.classList.toggle("one-card", this.#oneCard || top_card_only);

    // On a shared device, a touch on the pile could be anybody's.
    const you = mine.length === 1 ? mine[0] : undefined;
    if (you === undefined) delete centre.dataset.action;
    else centre.dataset.action = patterns.length ? "slap" : "flip";
    centre.dataset.seat = String(you ?? "");

    const players = table.seats.map(({ name, animal, bot, wins }, seat) => ({
      name,
      animal,
      bot: bot !== null,
      badge: seat === you ? t("You") : undefined,
      wins: settings.match_to > 1 ? wins : undefined,
    }));
    this.board.seat(players, { you, young });
    this.board.remind(patterns);
    this.pads.arrange();
    this.pads.element.hidden = this.#session.isParty && !mine.length;
    this.bar.arrange();
    this.refresh();
    this.#sides = [];
    const teasing = this.#session.hasCompany || table.seats.some(({ rival }) => rival);
    if (teasing && !this.#banter) this.#loadBanter();
  }

  async #loadBanter() {
    // The game is whole without it.
    const loaded = await import("./banter.js").catch(() => null);
    this.#banter ??= loaded?.banterInPlay(this.#session, this.board);
  }

  /** @param {Reacted} reacted */
  showReaction(reacted) {
    this.#banter?.show(reacted);
  }

  /** @param {Play} play */
  drawPile(play) {
    const { pile } = this.board;
    const showing = String(play.showing);
    const still = Boolean(play.paused || play.countdown);
    if (showing !== this.element.dataset.showing) pile.light(false);
    this.element.dataset.showing = showing;
    const flipper = play.events?.find((event) => event.event === "flipped")?.seat ?? -1;
    const cards = this.#oneCard ? play.pile.slice(-1) : play.pile;
    pile.show(cards, still ? 0 : play.size, this.#sides[flipper]);
    this.#pauseOverlay.show(still);
  }

  /**
   * @param {Play} play
   * @param {number} received when it arrived, for the clocks
   */
  drawTheRest(play, received) {
    this.#play = play;
    this.bar.draw(play, received);
    this.#pauseOverlay.draw(play, received);
    this.board.drawFacts(play);
    this.#drawPlayers(play);
    this.#banter?.follow(play);
    if (!play.size || !this.#sides.length) this.#measureSides();
  }

  #measureSides() {
    const { pile, seats } = this.board;
    this.#sides = this.#session.table.seats.map((_, seat) => {
      const side = this.pads.padOf(seat) ?? seats.plateOf(seat);
      const [x, y] = side ? offset(pile.element, side) : [0, 0];
      const length = Math.hypot(x, y) || 1;
      return [x / length, y / length];
    });
  }

  /** Draw again what changes between cards: names, links, handicaps. */
  refresh() {
    if (this.#session.table.phase !== "playing" && !this.#session.isParty) return;
    this.bar.drawLink();
    if (this.#play) this.#drawPlayers(this.#play);
  }

  /** @param {Play} play */
  #drawPlayers(play) {
    this.#pauseOverlay.refresh();
    this.pads.draw(play);
    this.board.drawPlayers(play, this.#tagsOf);
  }

  /** @type {TagsOf} */
  #tagsOf = (seat) => {
    const { table, connection, lastPings } = this.#session;
    const { bot, present, handicap } = table.seats[seat] ?? {};
    const { young } = table.options;
    const slow = connection.online && lastPings.slow.includes(seat);
    return [
      !bot && !present && { sign: "moon", text: t("Away"), kind: "alert" },
      handicap > 0 &&
        !young && {
          sign: "clock",
          text: t("{ms} ms", { ms: `+${handicap}` }),
          kind: "handicap",
          label: t("Handicap"),
        },
      slow && !young && { sign: "signal", text: t("Weak signal"), kind: "alert" },
    ];
  };
}
