// The pile: its top few cards, hands slamming down on it, and its flight to the winner.

import { drawing, el, measure, reducedMotion } from "../../core/dom.js";
import { handShape, INK } from "./card-art.js";
import { cardBack, pileFace } from "./cards.js";

/** @typedef {[x: number, y: number]} Side a direction from the pile, of length 1 at most */

/** How much of a covered card stays in view, in card widths: its strip with rank and suit. */
const STEP = 0.33;
/** This many fit at full size. With more, up to the longest pattern, the cards are smaller. */
export const USUALLY_SHOWN = 4;
const MOST_SHOWN = 8;
const HEAP_TILTS = [-11, 8, -5];
const HAND_MS = 900;
export const FLIGHT_MS = 420;
const LANDING = { duration: 150, easing: "cubic-bezier(.15, .8, .3, 1)" };
/** Where hands land across the pile, in hand widths, so that each stays in view. */
const HAND_SPOTS = [0.64, -0.64, 1.06, -1.06, 0.3, -0.3, 0.85, -0.85];
const BURST = `<path d="M50 0 58 24 77 6 74 31 99 27 81 46 100 60 77 65 86 89 62 78 55 100 44 79 22 94 26 69 1 68 20 51 2 32 27 32 23 7 42 24Z"
  fill="#ffc933" stroke="${INK}" stroke-width="1.5" stroke-linejoin="round"/>`;

/**
 * Steady untidiness between -1 and 1: a card keeps its tilt while others land on it.
 * @param {number} position
 */
function wobble(position) {
  return Math.sin(position * 2.4 + 1);
}

/**
 * Move a piece from the middle, by its own width and height. Setting variables would restyle its
 * every stroke.
 * @type {(piece: SVGElement, x: number, y: number, tilt: number, size?: number) => SVGElement}
 */
function lay(piece, x, y, tilt, size = 1) {
  piece.style.transform = `translate(${x * 100}%, ${y * 100}%) rotate(${tilt}deg) scale(${size})`;
  return piece;
}

/**
 * Bring a piece down through these sizes to where it lies.
 * @type {(piece: SVGElement, sizes: number[], ms: number) => void}
 */
function drop(piece, sizes, ms) {
  if (reducedMotion()) return;
  const transform = [...sizes, 1].map((size) => `${piece.style.transform} scale(${size})`);
  piece.animate({ transform }, ms);
}

/**
 * Slide a card in from its player's side. It starts nearly there and face up, to be read at once.
 * @type {(card: SVGElement, from: Side) => void}
 */
function land(card, [x, y]) {
  if (reducedMotion()) return;
  const rest = card.style.transform;
  // From the left it would pass over the cards that it must be compared with.
  const across = x * (x < 0 ? 12 : 30);
  const start = `${rest} translate(${across}%, ${y * 20}%) rotate(${x * 7}deg) scale(1.07)`;
  card.animate({ transform: [start, `${rest} translate(0, 0) rotate(0) scale(1)`] }, LANDING);
}

export class Pile {
  #cards = el("div", { class: "pile-cards" });
  #hands = el("div", { "aria-hidden": true });
  /** The cards in the page, bottom first. @type {Map<string, SVGElement>} */
  #laid = new Map();
  #top = "";

  deck = "classic";

  /** Put this in a box that has a width and a height. */
  element = el(
    "div",
    { class: "pile" },
    this.#cards,
    el("div", { class: "pile-spot" }),
    this.#hands,
  );

  constructor() {
    measure(this.element, "pile");
  }

  /**
   * Draw the pile. The top card is readable in its first frame.
   * @param {string[]} cards face up, the top one last; at most the last eight show
   * @param {number} [size] all the cards in the pile, those not shown included
   * @param {Side} [from] where a new top card comes from
   */
  show(cards, size = cards.length, from = [0, 0]) {
    const { deck } = this;
    const shown = cards.slice(-MOST_SHOWN);
    const below = size - shown.length;
    const extra = Math.max(0, shown.length - USUALLY_SHOWN) * STEP;
    this.element.style.setProperty("--extra-spread", String(extra));
    const before = this.#laid;
    this.#laid = new Map();
    for (const tilt of HEAP_TILTS.slice(0, Math.max(0, below))) {
      const key = `heap ${tilt} ${deck}`;
      this.#laid.set(key, before.get(key) ?? lay(cardBack(deck), tilt / 90, 0, tilt, 0.94));
    }
    for (const [index, card] of shown.entries()) {
      // A classic card has its corner, and need not be drawn again when it is covered.
      const covered = deck === "easy" && index < shown.length - 1;
      const key = `${below + index} ${card} ${covered} ${deck}`;
      const face = before.get(key) ?? pileFace(card, deck, covered);
      const untidy = wobble(below + index);
      const x = (index - (shown.length - 1) / 2) * STEP;
      this.#laid.set(key, lay(face, x, untidy * 0.018, untidy * 1.5 + (x * 5) / (1 + extra)));
    }

    // Cards that stay are left in the page: building them again would make the new one late.
    for (const [key, piece] of before) if (!this.#laid.has(key)) piece.remove();
    const pieces = [...this.#laid.values()];
    for (const [index, piece] of pieces.entries()) {
      if (!piece.parentNode) this.#cards.insertBefore(piece, this.#cards.children[index] ?? null);
    }

    const top = shown.join(" ");
    if (top !== this.#top) {
      this.#hands.replaceChildren();
      if (top) land(pieces[pieces.length - 1], from);
    }
    this.#top = top;
  }

  /**
   * Light the pile up, as a hint.
   * @param {boolean} lit
   */
  light(lit) {
    this.element.classList.toggle("lit", lit);
  }

  /**
   * Slam a hand down. It lifts by itself, or when the next card lands.
   * @param {string} [colour]
   * @param {{won?: boolean}} [options] the winning hand lands in the middle, with a bang
   */
  slam(colour = "#ffc933", { won = false } = {}) {
    this.#hands.querySelector(`[data-colour="${colour}"]`)?.remove();
    const side = won ? 0 : HAND_SPOTS[this.#hands.childElementCount % HAND_SPOTS.length];
    const bang = won ? `<g transform="translate(-22 -14) scale(1.36)">${BURST}</g>` : "";
    const hand = drawing("pile-hand", "0 0 100 100", bang + handShape(colour));
    hand.classList.toggle("won", won);
    hand.dataset.colour = colour;
    this.#hands.append(lay(hand, side, 0, side * -30));
    drop(hand, [1.7, 0.94], 130);
    setTimeout(() => hand.remove(), won ? 2 * HAND_MS : HAND_MS);
  }

  /**
   * Empty the pile at once, while a copy of it flies to the winner.
   * @param {Element | null} [target]
   */
  flyTo(target) {
    if (target && !reducedMotion()) {
      // Measured first, while the page still needs no laying out.
      const [x, y] = offset(this.element, target);
      const flying = el("div", { class: "pile-cards", "aria-hidden": true }, [
        ...this.#cards.children,
      ]);
      flying.style.cssText = this.element.style.cssText;
      this.#laid.clear();
      this.#cards.before(flying);
      const flight = flying.animate(
        {
          transform: ["none", `translate(${x}px, ${y}px) scale(0.12)`],
        },
        { duration: FLIGHT_MS, easing: "cubic-bezier(.5, 0, .7, 1)" },
      );
      flight.onfinish = flight.oncancel = () => {
        flying.replaceChildren();
        flying.remove();
      };
    }
    this.light(false);
    this.show([]);
  }

  /** Shake the pile, for a wrong slap. */
  shake() {
    const transform = [0, -2, 2, -1, 0].map((share) => `translateX(${share}%)`);
    if (!reducedMotion()) this.#cards.animate({ transform }, 240);
  }
}

/**
 * From one element's centre to another's, in pixels.
 * @param {Element} from
 * @param {Element} to
 */
export function offset(from, to) {
  const start = from.getBoundingClientRect();
  const end = to.getBoundingClientRect();
  const x = end.x + end.width / 2 - start.x - start.width / 2;
  const y = end.y + end.height / 2 - start.y - start.height / 2;
  return [x, y];
}
