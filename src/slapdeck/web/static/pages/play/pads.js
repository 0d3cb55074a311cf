// The Flip and Slap buttons of the players on this device. Around a tablet, each pad lies along
// one edge and faces its player.

import { el, fill, measure, reducedMotion } from "../../core/dom.js";
import { prefs } from "../../core/prefs.js";
import { t } from "../../core/text.js";
import { ownWait, queueList } from "../../ui/people/queue.js";
import { keysOf, shareKeyboard } from "../../ui/presses/keys.js";
import { Pad } from "../../ui/presses/pad.js";
import { edgesOf, sharingOf } from "../../ui/presses/places.js";
import { sayNotLoaded } from "../../ui/widgets/announce.js";
import { button } from "../../ui/widgets/controls.js";
import { handsOff } from "../../ui/widgets/hands-off.js";
import { icon } from "../../ui/widgets/icons.js";

/** @import { Play } from "#protocol" */
/** @import { Action } from "../../ui/presses/keys.js" */
/** @import { Session } from "../../core/table/session.js" */

const MOST_ON_A_BUTTON = 2;

export { willJoin } from "../../ui/people/queue.js";

export class Pads {
  #session;
  /** @type {Map<number, Pad>} */
  #pads = new Map();
  #arranged = "";
  #queue;
  /** Seats that are not worth taking over. @type {number[]} */
  #out = [];
  /** The game in which only bots are left playing. @type {string | null} */
  #lostGame = null;

  element = el("div", { class: "pads" });
  zones = el("div", { class: "zones" });

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#queue = queueList(session.connection);
  }

  arrange() {
    const session = this.#session;
    const { table, isScreen, connection } = session;
    const lost = table.game === this.#lostGame;
    const mine = lost ? [] : session.mine;
    const sharing = lost ? undefined : sharingOf(session);
    shareKeyboard(sharing?.places);
    const keys = mine.map((_, player) => keysOf(player));
    const edges = sharing && edgesOf(sharing);
    // Somebody else's arrival must not take a button from under a finger, or from the focus.
    const owners = mine.map((seat) => [session.nameOf(seat), session.animalOf(seat)]);
    const { deck, young } = table.options;
    const examples = table.rules.patterns.map(({ example }) => example);
    const target = young && examples.find((cards) => cards.length <= MOST_ON_A_BUTTON);
    const looks = [deck, target, prefs.swapButtons];
    const waiting = !mine.length && [ownWait(table, connection.member), this.#seatOnOffer()];
    if (isScreen) this.#queue.update(table);
    const queued = isScreen && table.waiting.length > 0;
    const arranged = JSON.stringify([
      mine,
      owners,
      keys,
      edges,
      waiting,
      queued,
      table.game,
      lost,
      looks,
    ]);
    if (arranged === this.#arranged) return;
    this.#arranged = arranged;

    const shared = sharing !== undefined;
    this.#pads = new Map(
      mine.map((seat, player) => [
        seat,
        new Pad(seat, keys[player], sharing && table.seats[seat], deck, target || undefined),
      ]),
    );
    for (const { slap } of this.#pads.values()) slap.hidden = !table.rules.patterns.length;
    const pads = [...this.#pads.values()].map((pad) => pad.element);
    const row = sharing?.places.map((place, player) => ({ place, pad: pads[player] }));
    row?.sort((a, b) => a.place - b.place);
    const alone = mine.length === 1 && !shared;
    const stage = this.element.closest(".stage");
    stage?.classList.toggle("one-pad", alone);
    stage?.classList.toggle("many-pads", shared);
    this.element.classList.toggle("alone", alone);
    this.element.classList.toggle("shared", shared && !edges);
    fill(
      this.zones,
      edges?.map((edge, player) => {
        const zone = el("div", { class: `zone ${edge}` }, pads[player]);
        measure(zone, "zone");
        return zone;
      }),
    );
    if (lost) fill(this.element, this.#playAgain());
    else if (mine.length) fill(this.element, !edges && (row?.map(({ pad }) => pad) ?? pads));
    else fill(this.element, isScreen ? queued && this.#queue.element : this.#watching());
  }

  /** @param {Play} play */
  draw(play) {
    const { table, mine, isOwner } = this.#session;
    const onlyBots = table.seats.every(({ bot }, seat) => bot || play.out?.includes(seat));
    const lostGame = onlyBots && isOwner && mine.length ? table.game : null;
    const { out = [] } = play;
    if (lostGame !== this.#lostGame || out.length !== this.#out.length) {
      this.#lostGame = lostGame;
      this.#out = out;
      this.arrange();
    }
    for (const [seat, pad] of this.#pads) pad.draw(play, seat);
  }

  /**
   * @param {number} seat
   * @param {Action} action
   */
  pressed(seat, action) {
    const dip = reducedMotion() ? { opacity: [0.7, 1] } : { transform: ["scale(.94)", "none"] };
    const pad = this.#pads.get(seat);
    pad?.[action].animate(dip, 160);
    // An early flip waits for the pace, so its button stays down. A slap takes it back.
    pad?.flip.classList.toggle("waiting", action === "flip" && pad.flip.matches(".ready"));
  }

  /** @param {number} seat */
  padOf(seat) {
    return this.#pads.get(seat)?.element;
  }

  /**
   * Tell a player, on their own button, how their slap went.
   * @param {number} seat
   * @param {import("../../ui/widgets/icons.js").IconName} name
   * @param {string} text
   */
  note(seat, name, text) {
    this.#pads.get(seat)?.note(icon(name), text);
  }

  #playAgain() {
    const { connection, table } = this.#session;
    const deal = () => connection.send({ type: "start", game: table.game });
    const again = el(
      "button",
      { class: "button primary", onclick: deal },
      icon("again"),
      t("Play again"),
    );
    handsOff(again);
    return el("div", { class: "watching" }, el("p", {}, t("You are out")), again);
  }

  /** A bot's, for somebody who waits. */
  #seatOnOffer() {
    const { table, waiting } = this.#session;
    const seat = table.seats.find(({ bot }, index) => bot && !this.#out.includes(index));
    return waiting.length && seat ? { player: seat.player, name: seat.name } : undefined;
  }

  #watching() {
    const session = this.#session;
    const wait = ownWait(session.table, session.connection.member);
    const bot = this.#seatOnOffer();
    const joining = () => import("../../ui/people/join-in.js").catch(sayNotLoaded);
    const join = async () => (await joining())?.openJoin(session);
    const take = async () => bot && (await joining())?.takeSeat(session, bot.player);
    return el(
      "div",
      { class: bot ? "watching seat-on-offer" : "watching" },
      !bot && icon("eye"),
      el("p", {}, wait || t("You are watching")),
      bot && button(t("Take {name}’s seat", { name: bot.name }), take, { look: "primary" }),
      button(wait ? t("Change") : t("Join in"), join, { look: wait ? "quiet" : "primary" }),
    );
  }
}
