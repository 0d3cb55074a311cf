// The cards. A card is "10H", "QS" or "JK"; in examples "7" is any seven and "*" any card.
// A deck is "classic" or "easy". Size cards with the CSS variable --card, their width.

import { drawing, el } from "../../core/dom.js";
import { cardName } from "../../core/events.js";
import { say } from "../../core/text.js";
import { INK, RANK_STROKES, SUIT_SHAPES } from "./card-art.js";
import { classic } from "./classic-deck.js";
import { easy } from "./easy-deck.js";
import "../../core/prefs.js";

export { cardName };

/** @type {Map<string, SVGSVGElement>} */
const drawn = new Map();

/** @param {string} card */
function split(card) {
  const suit = card.slice(-1) in SUIT_SHAPES ? card.slice(-1) : "";
  const rank = suit ? card.slice(0, -1) : card;
  // The letter of this language's decks, if there is a stroke for it.
  const local = say({ key: `letter.${rank}` });
  return { rank, suit, letter: local in RANK_STROKES ? local : rank };
}

/**
 * Each picture is drawn once and then copied, since a race starts when it shows.
 * @type {(deck: string, view: "full" | "covered" | "small" | "back", card?: string) => SVGSVGElement}
 */
function sheet(deck, view, card = "") {
  const parts = split(card);
  const key = [deck, view, card, parts.letter].join();
  const art = deck === "easy" ? easy : classic;
  const picture =
    drawn.get(key) ??
    drawing(
      card ? "card" : "card card-back",
      "0 0 100 140",
      `<rect x=".8" y=".8" width="98.4" height="138.4" rx="9" stroke="${INK}" ${art.paper(parts.rank)}/>
       <g fill="currentColor" stroke-linecap="round" stroke-linejoin="round">${art[view](parts)}</g>`,
    );
  picture.dataset.deck = deck;
  drawn.set(key, picture);
  return /** @type {SVGSVGElement} */ (picture.cloneNode(true));
}

/**
 * A face-up card. `small` suits one under about 60 px wide. `covered` puts the rank and suit in
 * the left third, for a card that lies under another.
 * @param {string} card
 * @param {{small?: boolean, covered?: boolean, deck?: string}} [options]
 */
export function cardFace(card, { small = false, covered = false, deck = "classic" } = {}) {
  const open = small ? "small" : "full";
  const picture = sheet(deck, covered ? "covered" : open, card);
  picture.removeAttribute("aria-hidden");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", cardName(card));
  picture.dataset.card = card;
  picture.dataset.suit = split(card).suit;
  return picture;
}

/** @type {Map<string, SVGSVGElement>} */
const ready = new Map();

/**
 * A card for the pile. The same one is used again and again, unless it is in the page already.
 * @type {(card: string, deck: string, covered?: boolean) => SVGSVGElement}
 */
export function pileFace(card, deck, covered = false) {
  const key = `${card} ${deck} ${covered}`;
  const kept = ready.get(key);
  if (kept && !kept.parentNode) return kept;
  const face = cardFace(card, { covered, deck });
  ready.set(key, face);
  return face;
}

/**
 * Draw a whole deck ahead of the game, a rank at a time, so that no card is late for being new.
 * @param {string} deck
 */
export function prepareDeck(deck) {
  for (const [index, rank] of "K Q J A 10 9 8 7 6 5 4 3 2".split(" ").entries()) {
    const draw = () => Object.keys(SUIT_SHAPES).map((suit) => pileFace(rank + suit, deck));
    setTimeout(draw, index * 50);
  }
}

export function cardBack(deck = "classic") {
  return sheet(deck, "back");
}

/**
 * A few small cards side by side, such as a pattern's example.
 * @param {string[] | string} cards a list, or "7 * 7"
 * @param {string} [deck]
 */
export function cardRow(cards, deck = "classic") {
  const list = typeof cards === "string" ? cards.split(" ") : cards;
  return el(
    "span",
    {
      class: list.length > 4 ? "card-row long" : "card-row",
      role: "img",
      "aria-label": list.map(cardName).join(", "),
    },
    list.map((card) => cardFace(card, { small: true, deck })),
  );
}
