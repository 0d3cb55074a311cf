// Turning this device into the big screen, and back. It stays the same device at the table, and so
// stays the host if it was.

import { t, tn } from "../../core/text.js";
import { toast } from "../widgets/announce.js";
import { button } from "../widgets/controls.js";
import { ask } from "../widgets/dialog.js";

/** @import { Session } from "../../core/table/session.js" */

/** @type {(session: Session, screen: boolean) => void} */
function beScreen({ connection }, screen) {
  if (!connection.send({ type: "be_screen", screen }))
    toast(t("Not connected. Try again in a moment."));
}

/** @param {Session} session */
export async function becomeScreen(session) {
  const names = session.mine.map((seat) => session.nameOf(seat));
  const leaving = tn(
    "{names} will give up their seat, and can join again from another device.",
    "{names} will give up their seats, and can join again from other devices.",
    names.length,
    { names },
  );
  const detail = session.isOwner ? [leaving, t("This device stays the host.")].join(" ") : leaving;
  const question = { detail, yes: t("Become the big screen") };
  if (!names.length || (await ask(t("Make this device the big screen?"), question))) {
    beScreen(session, true);
  }
}

/** @param {Session} session */
export function stopBeingScreen(session) {
  const back = () => beScreen(session, false);
  return button(t("Play on this device"), back, { look: "quiet small", icon: "hand" });
}

/** The click also lets the browser play sound. */
export function fillScreen() {
  /** @type {HTMLElement & {webkitRequestFullscreen?: () => void}} */
  const page = document.documentElement;
  if (page.requestFullscreen) page.requestFullscreen().catch(() => {});
  else page.webkitRequestFullscreen?.();
}
