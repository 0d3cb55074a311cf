// Inviting over the internet: the owner's part of the invitation.

import { el } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { button } from "../widgets/controls.js";
import { ask, makeDialog, showOnce } from "../widgets/dialog.js";

/** @import { Share } from "#protocol" */

/** @typedef {(path: string, body?: object) => Promise<void>} Act */

const DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases";

function sayWhatToInstall() {
  const dialog = makeDialog(
    t("Invite over the internet"),
    el(
      "p",
      {},
      t(
        "This needs cloudflared, a free program from Cloudflare. Install it, then start Slapdeck again.",
      ),
    ),
    el("a", { class: "button primary", href: DOWNLOADS, target: "_blank" }, t("Get cloudflared")),
  );
  showOnce(dialog);
}

/** @type {(carrier: string | null, act: Act) => Promise<void>} */
async function start(carrier, act) {
  if (!carrier) return sayWhatToInstall();
  const detail = t(
    "Your friends’ traffic will go through {carrier}, which can see it: names, cards and internet addresses. Anybody with the link can reach the game, and nothing else on this computer.",
    { carrier },
  );
  const agreed = await ask(t("Invite over the internet?"), { detail, yes: t("Get a link") });
  if (agreed) await act("/api/share", { carrier });
}

/** @type {(share: Share, act: Act) => Promise<void>} */
async function stop({ state }, act) {
  const detail = t("The link stops working, and friends who came by it are cut off.");
  const options = { detail, yes: t("Stop sharing"), danger: true };
  if (state === "starting" || (await ask(t("Stop sharing?"), options)))
    await act("/api/share/stop");
}

/** @param {Share} share */
export function shareNews({ state, carrier, moved, stranded }) {
  return {
    off: "",
    starting: t("Asking {carrier} for a link…", { carrier }),
    on:
      moved || stranded
        ? t("The link has changed. Send your friends the new one.")
        : t("Friends anywhere can join, through {carrier}.", { carrier }),
    restarting: t("The internet link is down. Restarting it…"),
    failed: t("{carrier} gave no link. Check the internet connection and try again.", { carrier }),
  }[state];
}

/** @param {Share} share */
export const shareIsWrong = ({ trouble, moved, stranded }) => !!(trouble || moved || stranded);

/**
 * @param {Share} share
 * @param {Act} act
 */
export function shareControls(share, act) {
  const { state, carrier, trouble } = share;
  const wrong = shareIsWrong(share);
  return el(
    "div",
    { class: "invite invite-share" },
    state !== "off" && el("p", { class: wrong ? "notice" : "muted" }, shareNews(share)),
    trouble && el("small", { lang: "en" }, trouble),
    state === "off" || state === "failed"
      ? button(t("Invite over the internet"), () => start(carrier, act), { icon: "globe" })
      : button(t("Stop sharing"), () => stop(share, act), { look: "small" }),
  );
}
