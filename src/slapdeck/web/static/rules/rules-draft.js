// The rules as the host last asked for them.
//
// `set_rules` replaces every setting, so a second change must build on the first even when the
// table has not answered yet. Only the host changes rules, so the last ones asked for stand until
// the table shows them or refuses them. A line can stall without a sign, so whatever is still
// unanswered is sent again on each return.

import { same } from "../core/same.js";
import { catalogue, t } from "../core/text.js";
import { toast } from "../ui/widgets/announce.js";
import { checkRules } from "./catalogue.js";
import { note, notesOn } from "./set-up-notes.js";

/**
 * @import { Options, Rules, TableView } from "#protocol"
 * @import { Connection } from "../core/table/connection.js"
 * @typedef {{player: number, ms: number}[]} Handicaps
 * @typedef {{rules?: Rules, options?: Partial<Options>, handicaps?: Handicaps}} Asked
 */

const LATE_MS = 1000;
const WAITING = t(
  "Your changes have not reached the table yet. They will when the connection is back.",
);
const DEALT = t("Your last changes were not made: the cards were dealt before they arrived.");
const NOT_HOST = t("Your last changes were not made: somebody else is the host now.");

export class RulesDraft {
  #connection;
  /** @type {TableView | undefined} */
  #table;
  /** @type {Asked} */
  #asked = {};
  #justBack = true;
  #late = false;
  #timer = 0;
  /** @type {(() => void)[]} */
  #watchers = [];

  /** Why the last change was refused, if it was. */
  refusal = "";

  /** @type {(rules: Rules) => void} Given the rules that came too late to be used. */
  onMissed = () => {};

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    connection.on("error", ({ about, message }) => {
      if (about === "set_options") this.#keep({ rules: this.#asked.rules });
      if (about !== "set_rules") return;
      this.#keep({ ...this.#asked, rules: undefined });
      this.refuse(t("Not changed: {why}", { why: message }));
    });
    connection.on("welcome", () => {
      this.#justBack = true;
    });
    // The lobby passes on only its own news.
    connection.on("table", (table) => table.phase === "lobby" || this.update(table));
  }

  /** What the table last said. */
  get agreed() {
    if (!this.#table) throw new Error("The table has not been heard from yet");
    return this.#table.rules.settings;
  }

  get settings() {
    return this.#asked.rules ?? this.agreed;
  }

  /** The table's options, with those asked for. */
  get options() {
    return { ...this.#table?.options, ...this.#asked.options };
  }

  /** @returns {Handicaps} */
  get handicaps() {
    const held = this.#table?.seats.filter(({ handicap }) => handicap > 0) ?? [];
    return this.#asked.handicaps ?? held.map(({ player, handicap }) => ({ player, ms: handicap }));
  }

  /** What the host must know: a refusal, or that the table has not heard yet. */
  get notice() {
    return this.refusal || (this.#late ? WAITING : "");
  }

  get #unanswered() {
    return Boolean(this.#asked.rules || this.#asked.options);
  }

  /** @param {TableView} table */
  update(table) {
    if (!this.#table) this.#asked = notesOn(table.code).asked ?? {};
    this.#table = table;
    this.#settle();
    if (this.#unanswered) {
      if (table.phase !== "lobby") this.#giveUp(DEALT);
      else if (table.owner !== this.#connection.member) this.#giveUp(NOT_HOST);
      else if (this.#justBack) this.#send(this.#asked);
    }
    this.#justBack = false;
    this.#tell();
  }

  /** @param {Partial<Rules>} changes */
  change(changes) {
    const { settings } = this;
    // Well-known rules with another rule in them are no longer those. Their length is no rule.
    const { name, time_limit, match_to, ...rules } = changes;
    const wellKnown = `named.${settings.name}` in catalogue.phrases;
    const unnamed = wellKnown && !same(settings, { ...settings, ...rules });
    this.replace({ ...settings, ...(unnamed && { name: null }), ...changes });
  }

  /** @param {Rules} rules every setting */
  replace(rules) {
    this.#ask(same(rules, this.settings) ? {} : { rules });
  }

  /**
   * @param {Partial<Options>} changes
   * @param {Handicaps} [handicaps] to set once the options have changed
   */
  changeOptions(changes, handicaps) {
    const differ = !same(this.options, { ...this.options, ...changes });
    const options = { ...this.#asked.options, ...changes };
    this.#ask(differ ? { options, ...(handicaps && { handicaps }) } : {});
  }

  /** @param {string} reason */
  refuse(reason) {
    this.refusal = reason;
    this.#tell();
  }

  /** @param {() => void} watcher called now, and whenever the settings or the notice change */
  watch(watcher) {
    this.#watchers.push(watcher);
    if (this.#table) watcher();
  }

  /** @param {Asked} more */
  #ask(more) {
    this.refusal = "";
    this.#keep({ ...this.#asked, ...more });
    this.#send(more);
    this.#tell();
  }

  /** @param {Asked} asked */
  #send({ rules, options, handicaps = [] }) {
    if (rules) this.#connection.send({ type: "set_rules", rules });
    if (options) this.#connection.send({ type: "set_options", options });
    for (const handicap of handicaps) {
      const seated = this.#table?.seats.some(({ player }) => player === handicap.player);
      if (seated) this.#connection.send({ type: "set_handicap", ...handicap });
    }
    if (!this.#unanswered) return;
    this.#late ||= !this.#connection.online;
    this.#timer ||= setTimeout(() => this.#overdue(), LATE_MS);
  }

  async #overdue() {
    this.#timer = 0;
    this.#late = true;
    this.#tell();
    // The table may have answered after all, with a name tidied up.
    const { rules } = this.#asked;
    const tidied = rules && (await checkRules(rules).catch(() => null));
    if (!tidied || rules !== this.#asked.rules) return;
    this.#keep({ ...this.#asked, rules: tidied.settings });
    this.#settle();
    this.#tell();
  }

  /** Stop waiting for whatever the table now shows. */
  #settle() {
    if (!this.#unanswered) return;
    const { rules, options, handicaps } = this.#asked;
    this.#keep({
      rules: same(rules, this.agreed) ? undefined : rules,
      ...(same(this.options, this.#table?.options) ? {} : { options, handicaps }),
    });
  }

  /** @param {string} reason */
  #giveUp(reason) {
    const { rules } = this.#asked;
    this.#keep({});
    if (rules) this.onMissed(rules);
    // The host's controls, where refusals are shown, are out of sight by now.
    toast(reason);
  }

  /** @param {Asked} asked */
  #keep(asked) {
    if (this.#table && !same(asked, this.#asked)) note(this.#table.code, { asked });
    this.#asked = asked;
    if (this.#unanswered) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#late = false;
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }
}
