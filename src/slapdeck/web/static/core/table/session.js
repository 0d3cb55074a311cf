// What this page knows about its table, for every view to read.

import { Connection } from "./connection.js";
import { Following } from "./following.js";
import { Identity } from "./identity.js";

/** @import { Incoming, TableView } from "#protocol" */

export class Session {
  /** @type {TableView | undefined} */
  #table;
  /** @type {Incoming["links"]} */
  lastPings = { type: "links", pings: [], slow: [] };

  /**
   * @param {string} code
   * @param {boolean} isScreen
   * @param {boolean} [isParty] if so, `table` is whichever of its tables this device was last shown
   */
  constructor(code, isScreen, isParty = false) {
    this.code = code;
    this.isScreen = isScreen;
    this.isParty = isParty;
    this.identity = new Identity(code, isScreen);
    this.connection = new Connection(code, isScreen, this.identity, isParty);
    this.bigScreen = new Following(this.connection, isScreen);

    this.connection.on("table", (table) => {
      this.#table = table;
    });
    this.connection.on("links", (lastPings) => {
      this.lastPings = lastPings;
    });
    this.connection.on("handicaps", ({ handicaps }) => {
      for (const [index, seat] of this.table.seats.entries()) seat.handicap = handicaps[index];
    });
  }

  get table() {
    if (!this.#table) throw new Error("The table has not been heard from yet");
    return this.#table;
  }

  /** The seats played on this device. */
  get mine() {
    const { member } = this.connection;
    return this.table.seats.flatMap((seat, index) => (seat.member === member ? [index] : []));
  }

  /** Those on this device who join the next deal. */
  get waiting() {
    return this.table.members.find(({ id }) => id === this.connection.member)?.waiting ?? [];
  }

  /** Whether all the host's powers are ours. */
  get isOwner() {
    return this.table.owner === this.connection.member;
  }

  /** Whether we may deal, pause and resume, if only as a stand-in. */
  get isHost() {
    return this.table.host === this.connection.member;
  }

  /** Whether people play on any other device. */
  get hasCompany() {
    return this.table.seats.some(({ bot, member }) => !bot && member !== this.connection.member);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.table.seats[seat]?.name ?? "";
  }

  /** @param {number} seat */
  animalOf(seat) {
    return this.table.seats[seat]?.animal ?? "";
  }

  /**
   * "Double + Tens".
   * @param {string[]} names
   */
  labelsOf(names) {
    const { patterns } = this.table.rules;
    return names
      .map((name) => patterns.find((each) => each.name === name)?.label ?? name)
      .join(" + ");
  }
}
