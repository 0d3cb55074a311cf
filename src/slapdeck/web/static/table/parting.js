// The page of a tab that is not at the table: another tab is, or the table has said goodbye.

import { el, fill } from "../common/dom.js";

/** @import { Session } from "./session.js" */

/** @type {Record<string, string>} */
const HEADINGS = {
  replaced: "This table is open in another tab",
  locked: "This table is locked",
  full: "This table is full",
  closed: "This table has closed",
};

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {{why: string, message: string}} bye
 */
export function showParting(root, { link, identity, isScreen }, { why, message }) {
  const replaced = why === "replaced";
  const comeBack = () => link.connect();
  const joinAsAnother = () => {
    identity.becomeAnother();
    link.connect();
  };
  const buttons = [
    why !== "closed" &&
      el(
        "button",
        { class: "button primary", onclick: comeBack },
        replaced ? "Play here" : "Try again",
      ),
    replaced &&
      !isScreen &&
      el("button", { class: "button", onclick: joinAsAnother }, "Join as another player"),
    el("a", { class: "button quiet", href: "/" }, "Home"),
  ];
  fill(
    root,
    el(
      "section",
      { class: "panel stack parting" },
      el("h1", {}, HEADINGS[why] ?? "You are not at the table"),
      el("p", {}, replaced ? "Move your place to this tab, or join as somebody else." : message),
      el("div", { class: "row" }, buttons),
    ),
  );
}
