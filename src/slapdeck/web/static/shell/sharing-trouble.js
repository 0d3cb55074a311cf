// Telling the owner, in the middle of a game, that friends have gone because the shared link has.

import { t } from "../core/text.js";
import { getInvitation, mountInvite } from "../ui/hosting/invite.js";
import { shareNews } from "../ui/hosting/share.js";
import { announce } from "../ui/widgets/announce.js";
import { button } from "../ui/widgets/controls.js";
import { makeDialog, showOnce } from "../ui/widgets/dialog.js";
import { banner } from "./banners.js";

/** @import { TableView } from "#protocol" */

const LOOK_AGAIN_MS = 1000;
const WHILE_OFF_MS = 3000;

/** @param {string} code */
function showInvitation(code) {
  const invitation = document.createElement("div");
  mountInvite(invitation, code);
  const dialog = makeDialog(t("Invite friends"), invitation);
  showOnce(dialog);
}

export function mountSharingTrouble() {
  // It must not cover the question of somebody who has come by the new link.
  const note = banner(t("Invite over the internet"), 1);
  /** @type {TableView} */
  let table;
  let told = "";
  let timer = 0;

  const anybodyAway = () => table.seats.some(({ present }) => !present);

  async function look() {
    const invitation = await getInvitation(table.code).catch(() => undefined);
    clearTimeout(timer);
    const { url, share } = invitation ?? {};
    const moved = share?.state === "on";
    // The table says nothing when sharing starts again, so this goes on while it is off.
    if (anybodyAway() && (!invitation || share)) {
      timer = setTimeout(look, share?.state === "off" ? WHILE_OFF_MS : LOOK_AGAIN_MS);
    }
    const news = share?.stranded ? `${share.state} ${url}` : "";
    if (news === told) return;
    told = news;
    if (!share?.stranded) return note.hide();
    note.show(
      moved ? t("The link has changed.") : t("The internet link is down."),
      moved && button(t("New link"), () => showInvitation(table.code), { look: "primary small" }),
      button("", note.hide, { look: "round", icon: "close", name: t("Close") }),
    );
    announce(shareNews(share));
  }

  /** @param {TableView} latest */
  return (latest) => {
    const before = table && anybodyAway();
    table = latest;
    if (anybodyAway() !== before) look();
  };
}
