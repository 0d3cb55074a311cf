// The page of a tab that is not at the party: another tab is, or the party has said goodbye.

import { at } from "../../core/addresses.js";
import { el, fill } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { button } from "../../ui/widgets/controls.js";

/** @import { Bye } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

/** @type {Partial<Record<Bye["why"], [heading: string, text: string]>>} */
const WORDS = {
  replaced: [t("This party is open in another tab"), t("You can use only one of them at a time.")],
  locked: [t("This party is locked"), t("You will come in if the host unlocks it.")],
  full: [t("This party is full"), t("You can join when somebody leaves.")],
  closed: [t("This party has closed"), t("Ask the host for the code of the next one.")],
  removed: [
    t("The host has removed you"),
    t("If they let you back in, you will have your points again."),
  ],
};

/** The host can undo these, and a child would not think of trying again. */
const FOR_NOW = ["removed", "locked", "full"];
const ASK_AGAIN_MS = 3000;

/** @param {Session} session */
export function notAtParty({ connection, identity, isScreen }) {
  const element = el("div", { class: "page" });
  let [shown, timer] = ["", 0];
  connection.on("welcome", () => {
    shown = "";
    clearTimeout(timer);
  });

  function joinAsAnother() {
    identity.becomeAnother();
    connection.connect();
  }

  /** @param {Bye} bye */
  function show({ why, message }) {
    clearTimeout(timer);
    if (FOR_NOW.includes(why)) timer = setTimeout(() => connection.connect(), ASK_AGAIN_MS);
    if (why === shown) return;
    shown = why;
    const [heading, text] = WORDS[why] ?? [t("You are not at the party"), message];
    const title = el("h1", { tabindex: -1 }, heading);
    const again = why === "replaced" ? t("Play here") : t("Try again");
    const actions = el(
      "div",
      { class: "row" },
      ![...FOR_NOW, "closed"].includes(why) &&
        button(again, () => connection.connect(), { look: "primary" }),
      why === "replaced" && !isScreen && button(t("Join as another player"), joinAsAnother),
      el("a", { class: "button quiet", href: at("/") }, t("Home")),
    );
    fill(
      element,
      el("section", { class: "panel stack not-at-table" }, title, el("p", {}, text), actions),
    );
    title.focus();
  }

  return { element, show, update() {} };
}
