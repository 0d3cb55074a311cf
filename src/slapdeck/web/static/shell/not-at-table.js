// The page of a tab that is not at the table: another tab is, or the table has said goodbye.

import { at } from "../core/addresses.js";
import { el, fill } from "../core/dom.js";
import { ownPlayer } from "../core/people/players.js";
import { NAME_FIELD } from "../core/table/seating.js";
import { t } from "../core/text.js";
import { button, entry, form } from "../ui/widgets/controls.js";

/** @import { Bye } from "#protocol" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/table/session.js" */

/** @type {Partial<Record<Bye["why"], string>>} */
const HEADINGS = {
  replaced: t("This table is open in another tab"),
  locked: t("This table is locked"),
  full: t("This table is full"),
  closed: t("This table has closed"),
};
const TURNED_AWAY = t("The host has not let you in.");

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @returns {(bye: Bye) => void}
 */
export function mountNotAtTable(root, { connection, identity, isScreen }) {
  // The table may use nicknames, so a remembered name is sent without being shown.
  const required = !ownPlayer().name;
  const name = entry(t("Your name"), { ...NAME_FIELD, required, autocomplete: "nickname" });
  let asking = false;
  connection.on("welcome", () => {
    asking = false;
  });

  /** @type {(heading: string, text: string, ...actions: Child[]) => void} */
  function draw(heading, text, ...actions) {
    const title = el("h1", { tabindex: -1 }, heading);
    const home = el("a", { class: "button quiet", href: at("/") }, t("Home"));
    const row = el("div", { class: "row" }, actions, home);
    fill(root, el("section", { class: "panel stack not-at-table" }, title, el("p", {}, text), row));
    title.focus();
  }

  /** @param {Bye} bye */
  function askToJoin(bye) {
    function stop() {
      asking = false;
      connection.stopAsking();
      show(bye);
    }
    asking = true;
    connection.askToJoin(name.input.value.trim());
    draw(
      t("Asking the host…"),
      t("You will come in as soon as they say yes."),
      button(t("Stop asking"), stop),
    );
  }

  /** @param {Bye} bye */
  function askForm(bye) {
    const label = bye.why === "removed" ? t("Ask to come back") : t("Ask to join");
    return form(
      "row asking",
      () => askToJoin(bye),
      // The host knows a removed device by the name that it had.
      !isScreen && bye.why === "locked" && name.element,
      el("button", { class: "button primary" }, label),
    );
  }

  function joinAsAnother() {
    identity.becomeAnother();
    connection.connect();
  }

  /** @param {Bye} bye */
  function show(bye) {
    if (asking && bye.asking) return;
    const { why, message } = bye;
    const heading = HEADINGS[why] ?? t("You are not at the table");
    const connect = (/** @type {string} */ label) =>
      button(label, () => connection.connect(), { look: "primary" });
    if (why === "removed" || why === "locked") {
      draw(heading, asking ? TURNED_AWAY : message, askForm(bye));
    } else if (bye.fact?.key === "bye.moved") {
      draw(message, t("You can close this page."));
    } else if (why === "replaced") {
      const another = !isScreen && button(t("Join as another player"), joinAsAnother);
      const text = t("Move your place to this tab, or join as somebody else.");
      draw(heading, text, connect(t("Play here")), another);
    } else {
      draw(heading, message, why !== "closed" && connect(t("Try again")));
    }
    asking = false;
  }

  return show;
}
