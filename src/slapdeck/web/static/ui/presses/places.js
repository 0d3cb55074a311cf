// Where the players of a shared device are. Each has a place, which gives them their keys and their
// edge of the screen, and which stays theirs when others leave or the seats are reordered.

import { prefs } from "../../core/prefs.js";
import { load, save } from "../../core/storage.js";

/** @import { Session } from "../../core/table/session.js" */

/**
 * @typedef {object} Sharing
 * @property {number[]} places of this device's players, in seat order
 * @property {number} laid how many places there are, the empty ones included
 */

/** The edges of two, three and four places, clockwise. @type {Record<number, string[]>} */
const EDGES = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "top"],
  4: ["bottom", "left", "top", "right"],
};
/** Two players take the short edges, which leaves more room for the pile. */
const TWO_ACROSS_A_WIDE_SCREEN = ["left", "right"];
const landscape = matchMedia("(orientation: landscape)");

/** The last game that this device was shared in. It is stored, so that a reload moves nobody. */
let last = load("places", { device: "", game: "", laid: 0 });

/** @param {number} players */
export function canSitAround(players) {
  return players in EDGES;
}

/** Whether players sit around this screen; unless they have said, they do if it is a touch one. */
export function sitAround() {
  return prefs.sitAround ?? matchMedia("(pointer: coarse)").matches;
}

/**
 * How this device is shared, if it is. The last player left keeps their place until the next deal.
 * @param {Session} session
 * @returns {Sharing | undefined}
 */
export function sharingOf({ table, mine, connection }) {
  const places = mine.map((seat) => table.seats[seat].place);
  const device = `${table.code} ${connection.member}`;
  const game = table.game ?? "";
  const before = last.device === device ? last : undefined;
  if (places.length < (before?.game === game ? 1 : 2)) return undefined;
  const laid = Math.max(before?.laid ?? 0, ...places.map((place) => place + 1));
  if (before?.game !== game || before.laid !== laid) {
    last = { device, game, laid };
    save("places", last);
  }
  return { places, laid };
}

/**
 * Each player's edge, if they sit around the screen.
 * @param {Sharing} sharing
 */
export function edgesOf({ places, laid }) {
  if (!sitAround()) return undefined;
  /** @param {number} count */
  const edges = (count) =>
    count === 2 && landscape.matches ? TWO_ACROSS_A_WIDE_SCREEN : EDGES[count];
  if (canSitAround(laid)) return places.map((place) => edges(laid)[place]);
  if (!canSitAround(places.length)) return undefined;
  // There were once too many for the edges, so those who are left close up.
  return places.map((place) => edges(places.length)[places.filter((each) => each < place).length]);
}
