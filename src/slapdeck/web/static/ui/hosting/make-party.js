// Turning a table into a party. The table then says goodbye, and every page comes back to the party.

import { postJson, reasonOf } from "../../core/api.js";
import { el, setText } from "../../core/dom.js";
import { closeUnless, firstPlayerOn } from "../../core/table/seating.js";
import { t, tn } from "../../core/text.js";
import { button } from "../widgets/controls.js";
import { makeDialog, showOnce } from "../widgets/dialog.js";
import { lengthTiles, tilesStyled, USUAL_MINUTES } from "./party-tiles.js";

/** @import { TableView } from "#protocol" */

/**
 * A device comes along as the first of its players, so these do not.
 * @param {TableView} table
 */
function sharingADevice(table) {
  return [...table.seats.filter(({ bot }) => !bot), ...table.waiting]
    .filter(({ player, member }) => player !== firstPlayerOn(table, member))
    .map(({ name }) => name);
}

/** @param {import("../../core/table/session.js").Session} session */
export async function openMakeParty({ code, connection, identity, table }) {
  await tilesStyled;
  // Both halves of a double tap may have waited for the styles.
  if (document.querySelector("#make-party[open]")) return;
  let minutes = USUAL_MINUTES;
  const problem = el("p", { class: "error", role: "alert" });

  async function make() {
    go.disabled = true;
    try {
      await postJson(`/t/${code}/party`, { token: identity.token, minutes });
    } catch (error) {
      go.disabled = false;
      setText(problem, reasonOf(error));
    }
  }
  const go = button(t("Start the party"), make, { look: "primary big" });

  const names = sharingADevice(table);
  const warning = tn(
    "{names} shares a device, and will need a phone of their own to join.",
    "{names} share devices, and will each need a phone of their own to join.",
    names.length,
    { names },
  );
  const dialog = makeDialog(
    t("Make it a party"),
    el("p", {}, t("Everybody here comes along, and all play at once. This table’s score ends.")),
    names.length > 0 && el("p", { class: "notice" }, warning),
    lengthTiles(minutes, (chosen) => (minutes = chosen)),
    problem,
    go,
  );
  dialog.id = "make-party";
  closeUnless(
    dialog,
    connection,
    ({ phase, owner }) => phase !== "playing" && owner === connection.member,
  );
  showOnce(dialog);
}
