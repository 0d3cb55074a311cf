// What just happened, told every way at once: the call, movement, sound, vibration and speech.

import { el } from "../../core/dom.js";
import { tell } from "../../core/events.js";
import { prefs } from "../../core/prefs.js";
import { t } from "../../core/text.js";
import { colourOf } from "../../ui/cards/avatars.js";
import { cryOf, eventNews, lastChanceNews } from "../../ui/table/news.js";
import { readCard, readNews, readNow } from "../../ui/table/reader.js";
import { timeOf, verdictNews } from "../../ui/table/verdict.js";
import { icon } from "../../ui/widgets/icons.js";
import { playSound, vibrate } from "../../ui/widgets/sound.js";
import { speak } from "../../ui/widgets/speech.js";
import { Moments } from "./moments.js";

/** @import { Answer, GameEvent, Hand, Incoming, Play, Verdict } from "#protocol" */
/** @import { Board } from "../../ui/table/board.js" */
/** @import { News } from "../../ui/table/call.js" */
/** @import { Pads } from "./pads.js" */
/** @import { Session } from "../../core/table/session.js" */

const CHANGE_MS = 1400;

export class Commentary {
  #session;
  #board;
  #pads;
  #moments;
  /** @type {Play | undefined} */
  #play;
  /** The race that the call is about. @type {{showing: number, verdict: Verdict} | undefined} */
  #race;
  /** The showing on which each seat's hand last came down. @type {Map<number, number>} */
  #slammed = new Map();

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {Pads} pads
   */
  constructor(session, board, pads) {
    this.#pads = pads;
    this.#session = session;
    this.#board = board;
    this.#moments = new Moments(board, this.#sound);
  }

  /** A new game has begun. */
  clear() {
    this.#moments.clear();
  }

  get #young() {
    return this.#session.table.options.young;
  }

  /**
   * Send a taken pile on its way, before the board draws the empty table.
   * @param {Play} play
   */
  before(play) {
    this.#board.sendPile(play);
    this.#moments.makeWay(play);
    if (play.showing !== this.#play?.showing) this.#board.call.withdraw("hint");
  }

  /** @param {Play} play */
  after(play) {
    const previous = this.#play;
    this.#play = play;
    this.#moments.follow(play);
    for (const event of play.events ?? []) this.#tell(event, play);
    if (previous) this.#showChanges(play, previous);
    this.#tellEmptyHands(play, previous);
    const known = previous?.verdict && previous.showing === play.showing;
    if (play.verdict && !known) {
      this.#tellVerdict(play.showing, play.verdict);
      this.#moments.verdict(play, play.verdict.winner);
    }

    const turn = flipperOf(play);
    if (turn === undefined) return;
    const changed = turn !== flipperOf(previous);
    if (changed) this.#tellTurn(turn);
    // In a challenge the turn stays, and each card must say so.
    const flipped = play.events?.some(({ event }) => event === "flipped");
    const flippedFor = prefs.flipForMe && this.#isYou(turn);
    if ((changed || flipped) && this.#session.mine.includes(turn) && !flippedFor)
      readNow(prefs.shortCalls ? this.#shortName(turn) : this.#whoseTurn(turn));
  }

  /** @param {number} seat */
  #isYou(seat) {
    return String(this.#session.mine) === String(seat);
  }

  /** @param {number} seat */
  #shortName(seat) {
    return this.#isYou(seat) ? t("You") : this.#session.nameOf(seat);
  }

  /** @param {number} seat */
  #whoseTurn(seat) {
    const name = this.#session.nameOf(seat);
    return this.#isYou(seat) ? t("Your turn.") : t("{name}’s turn.", { name });
  }

  /** @param {number} seat */
  #whosePile(seat) {
    const name = this.#session.nameOf(seat);
    // Translators: said by a screen reader between two cards, so as short as can be.
    return this.#isYou(seat) ? t("Your pile") : t("{name}’s pile", { name });
  }

  /** @param {number} seat */
  #tellTurn(seat) {
    const { mine, table, isScreen } = this.#session;
    const ours = mine.includes(seat);
    if (ours || (isScreen && !table.seats[seat].bot))
      this.#speak(this.#whoseTurn(seat), { ifQuiet: true });
    if (ours && this.#young) playSound("turn");
  }

  /**
   * Bring a seat's hand down, once for each showing.
   * @param {number} seat
   * @param {number} showing
   */
  slam(seat, showing) {
    if (this.#slammed.get(seat) === showing) return false;
    this.#slammed.set(seat, showing);
    this.#board.pile.slam(colourOf(this.#session.animalOf(seat)));
    return true;
  }

  /** @param {Incoming["times"]} times */
  times({ showing, slaps }) {
    if (this.#race?.showing !== showing) return;
    const { verdict } = this.#race;
    this.#race.verdict = { ...verdict, slaps };
    this.#board.call.show(this.#verdictNews(this.#race.verdict, verdict.slaps));
    if (this.#play?.showing === showing) for (const { seat } of slaps) this.slam(seat, showing);
  }

  /** @param {Incoming["hint"]} hint */
  hint({ showing, patterns }) {
    if (showing !== this.#play?.showing || this.#play.verdict) return;
    this.#board.pile.light(true);
    const headline = cryOf(this.#session.labelsOf(patterns));
    const detail = t("Slap it now.");
    this.#call({ kind: "hint", sign: "hand", headline, detail, topic: "hint" }, headline);
  }

  /** @param {Answer} answer */
  answer({ showing, seat, outcome, ms, why = "" }) {
    const pads = this.#pads;
    const { handicap } = this.#session.table.seats[seat] ?? {};
    const time = this.#young ? "" : timeOf({ ms, handicap });
    // A late hand in a race joins the finish line, and has a time like the others.
    const beaten = outcome === "lost" || (outcome === "late" && this.#race?.showing === showing);
    if (time && (beaten || outcome === "won") && this.#isYou(seat)) readNews(time);
    if (outcome === "won") {
      pads.note(seat, this.#young ? "star" : "check", time);
      vibrate([40, 40, 40]);
    } else if (beaten) {
      pads.note(seat, "clock", time);
    } else if (outcome === "fined") {
      pads.note(seat, "close", t("Fined"));
      vibrate(200);
    } else if (outcome === "late") {
      pads.note(seat, "clock", t("Too late"));
      const animal = this.#session.animalOf(seat);
      const headline = t("Too late!");
      this.#call({ kind: "plain", sign: "clock", animal, headline, detail: t("No fine.") });
    } else {
      // Translators: a note on the Slap button: that press did not count.
      pads.note(seat, "minus", t("No slap"));
      readNews(why, t("No slap"));
    }
  }

  /**
   * @param {number} showing
   * @param {Verdict} verdict
   */
  #tellVerdict(showing, verdict) {
    const { mine } = this.#session;
    const landed = verdict.slaps.filter(({ seat }) => this.slam(seat, showing));
    this.#board.pile.slam(colourOf(this.#session.animalOf(verdict.winner)), { won: true });
    if (landed.length) this.#sound("slap");
    this.#sound(!mine.length || mine.includes(verdict.winner) ? "right" : "taken");
    this.#board.seats.react(verdict.winner, "pleased");
    this.#call(this.#verdictNews(verdict), this.#whosePile(verdict.winner));
    this.#race = { showing, verdict };
    this.#speak(t("{name} gets the cards!", { name: this.#session.nameOf(verdict.winner) }));
  }

  /** @type {(verdict: Verdict, before?: Hand[]) => News} */
  #verdictNews(verdict, before) {
    const cry = this.#session.labelsOf(verdict.patterns);
    return verdictNews(verdict, this.#session.table.seats, cry, { young: this.#young, before });
  }

  /**
   * @param {GameEvent} event
   * @param {Play} play
   */
  #tell(event, play) {
    const { seats, rules } = this.#session.table;
    const sentence = () =>
      tell(
        event,
        seats.map(({ name }) => name),
      );
    switch (event.event) {
      case "flipped":
        this.#sound("flip", this.#moments.tension);
        this.#board.call.fade();
        this.#board.seats.nudge(event.seat);
        readCard(event.card);
        break;
      case "challenged":
        readNews(sentence());
        break;
      case "stopped":
        this.#call({ ...eventNews([event], seats), headline: sentence(), detail: "" });
        break;
      case "pile_taken":
        this.#sound("collect", Math.min(1, event.cards / 20));
        if (event.why === "collect") this.#moments.collected(event.cards);
        if (event.why === "collect") this.#board.seats.react(event.seat, "pleased");
        // A slap is told by its verdict, and a forfeit by its fine.
        if (event.why === "slap" || event.why === "forfeit") readNews(sentence());
        else
          this.#call(
            { ...eventNews([event], seats), headline: sentence(), detail: "" },
            this.#whosePile(event.seat),
          );
        break;
      case "fined":
        this.#sound("wrong");
        this.#speak(t("Oops!"));
        this.#board.pile.shake();
        this.#board.seats.react(event.seat, "sorry");
        if (event.why === "no_pattern") this.slam(event.seat, play.showing);
        this.#callBeside(
          {
            ...eventNews([event], seats, {
              only: rules.patterns.length === 1 && rules.patterns[0].name,
            }),
            lasting: event.penalty === "out",
          },
          play,
          // Translators: a wrong slap, said by a screen reader between two cards.
          t("Wrong: {name}", { name: this.#shortName(event.seat) }),
        );
        break;
    }
  }

  /**
   * One badge for each hand, however many piles and fines have changed it.
   * @type {(play: Play, previous: Play) => void}
   */
  #showChanges({ counts, events = [] }, previous) {
    if (!events.some(({ event }) => event === "pile_taken" || event === "fined")) return;
    for (const [seat, count] of counts.entries()) {
      const flips = events.filter((each) => each.event === "flipped" && each.seat === seat);
      const change = count + flips.length - previous.counts[seat];
      if (change) this.#showChange(seat, change > 0 ? `+${change}` : `−${-change}`);
    }
  }

  /**
   * What running out of cards has done: lost a challenge, put somebody out, or left one chance.
   * @param {Play} play
   * @param {Play | undefined} previous
   */
  #tellEmptyHands(play, previous) {
    const players = this.#session.table.seats;
    /** @param {GameEvent[]} events */
    const callLasting = (events) =>
      this.#callBeside({ ...eventNews(events, players, { ran_out: true }), lasting: true }, play);
    const short = previous && shortChallenge(play, previous);
    if (short) callLasting([short]);

    // A fine says for itself that it has put somebody out.
    const outs = (play.events ?? [])
      .filter((event) => event.event === "went_out")
      .filter(({ why }) => why !== "wrong_slap");
    const seats = play.last_chance ?? [];
    const changed = String(seats) !== String(previous?.last_chance ?? []);
    if (changed) this.#board.call.withdraw("last-chance");
    if (outs.length) callLasting(outs);
    if (changed && seats.length)
      this.#callBeside(lastChanceNews(seats.map((seat) => players[seat])), play);
  }

  /**
   * @param {News} news
   * @param {string} [short] for a screen reader's short calls
   */
  #call(news, short) {
    this.#race = undefined;
    readNews(this.#board.call.show(news), short);
  }

  /**
   * Tell news that may come with a verdict or a fine, without taking that down.
   * @param {News} news
   * @param {Play} play
   * @param {string} [short]
   */
  #callBeside(news, play, short = news.headline) {
    const slapTaken = play.events?.some(
      (event) => event.event === "pile_taken" && event.why === "slap",
    );
    const fined = news.kind !== "wrong" && play.events?.some(({ event }) => event === "fined");
    if (!play.verdict && !slapTaken && !fined) return this.#call(news, short);
    readNews(this.#board.call.showAbove(news), short);
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  #showChange(seat, text) {
    const kind = text.startsWith("+") ? "gain" : "loss";
    const shown = this.#young ? icon(kind === "gain" ? "star" : "cards") : text;
    const change = el("b", { class: `change ${kind}`, "aria-hidden": true }, shown);
    this.#board.seats.plateOf(seat)?.append(change);
    setTimeout(() => change.remove(), CHANGE_MS);
  }

  /**
   * With a big screen in the room, phones would only echo it.
   * @type {typeof playSound}
   */
  #sound = (name, level) => {
    if (!this.#session.bigScreen.following) playSound(name, level);
  };

  /** @type {typeof speak} */
  #speak = (words, options) => {
    if (this.#young && !this.#session.bigScreen.following) speak(words, options);
  };
}

/**
 * The end of a challenge that has just failed for lack of cards, with chances to spare.
 * @param {Play} play
 * @param {Play} previous
 */
function shortChallenge({ events = [] }, { chances = 0 }) {
  const owed = events.find((event) => event.event === "pile_owed");
  if (owed?.why !== "challenge_failed") return undefined;
  const flipped = events.find((event) => event.event === "flipped");
  return flipped?.seat === owed.seat || chances > (flipped ? 1 : 0) ? owed : undefined;
}

/** @param {Play | undefined} play */
function flipperOf(play) {
  return play?.paused || play?.countdown || play?.verdict ? undefined : play?.turn;
}
