// The rules as the host last asked for them.
//
// `set_rules` replaces every setting, so a second change must build on the first even when the
// table has not answered yet. Only the host changes rules, so the last ones sent stand until they
// are refused.

import { same } from "./catalogue.js";

/** @typedef {import("./catalogue.js").Settings} Settings */

export class RulesDraft {
  #link;
  /** @type {Settings} What the table last said. */
  agreed = {};
  /** @type {Settings | null} */
  #asked = null;
  /** @type {(() => void)[]} */
  #watchers = [];

  /** Why the last change was refused, if it was. */
  refusal = "";

  /** @type {Settings | null} House rules that choosing a game has replaced, for a way back. */
  setAside = null;

  /** @param {import("../common/protocol.js").Link} link */
  constructor(link) {
    this.#link = link;
    link.on("error", ({ about, message }) => {
      if (about !== "set_rules") return;
      this.#asked = null;
      this.refuse(`Not changed: ${message}`);
    });
    link.on("welcome", () => {
      this.#asked = null;
    });
  }

  get settings() {
    return this.#asked ?? this.agreed;
  }

  /** @param {import("../common/protocol.js").Table} table */
  update({ rules, host }) {
    this.agreed = rules.settings;
    if (host !== this.#link.member || same(this.#asked, this.agreed)) this.#asked = null;
    this.#tell();
  }

  /** @param {Settings} changes */
  change(changes) {
    this.replace({ ...this.settings, ...changes });
  }

  /** @param {Settings} rules every setting */
  replace(rules) {
    this.#asked = rules;
    this.refusal = "";
    this.#link.send({ type: "set_rules", rules });
    this.#tell();
  }

  /** @param {string} reason */
  refuse(reason) {
    this.refusal = reason;
    this.#tell();
  }

  /** @param {() => void} watcher called now, and whenever the settings or the refusal change */
  watch(watcher) {
    this.#watchers.push(watcher);
    if ("base" in this.settings) watcher();
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }
}
