// The big screen before the deal: the same lobby, with what to slap for the whole room to learn.

import { el, fill, useStyles } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { cardRow } from "../../ui/cards/cards.js";
import { fillScreen, stopBeingScreen } from "../../ui/people/become-screen.js";
import { button, liveList } from "../../ui/widgets/controls.js";
import { mountLobby } from "./lobby.js";

/** @import { PatternCard, TableView } from "#protocol" */

const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.42, 0.35, 0.28];

/**
 * Nobody can scroll a TV, so what is in the box gets smaller until it fits.
 * @param {HTMLElement} box
 */
function shrinkToFit(box) {
  for (const scale of SCALES) {
    box.style.setProperty("--scale", String(scale));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

function whatToSlap() {
  const element = el("ul", { class: "screen-lobby-patterns", "aria-label": t("What to slap") });
  const patterns = liveList(element, (/** @type {PatternCard} */ { label, example }) =>
    el("li", {}, cardRow(example), label),
  );
  addEventListener("resize", () => shrinkToFit(element));
  return {
    element,
    /** @param {TableView} table */
    update(table) {
      patterns.show(table.rules.patterns);
      // The lobby may not be in view until this turn is over.
      requestAnimationFrame(() => shrinkToFit(element));
    },
  };
}

/**
 * @param {HTMLElement} root
 * @param {import("../../core/table/session.js").Session} session
 */
export async function mountBigScreenLobby(root, session) {
  await useStyles(new URL("./big-screen-lobby.css", import.meta.url));
  const lobby = el("div", { class: "screen-lobby" });
  const foot = el(
    "div",
    { class: "row screen-lobby-foot" },
    el("p", { class: "muted" }, t("Your phone is your controller.")),
    button(t("Full screen, with sound"), fillScreen, { look: "quiet small", icon: "screen" }),
    stopBeingScreen(session),
  );
  fill(root, lobby, foot);
  return mountLobby(lobby, session, undefined, [whatToSlap()]);
}
