// Changing the party's settings in the lobby.

import { t } from "../../../core/text.js";
import { sayNotLoaded } from "../../../ui/widgets/announce.js";
import { button } from "../../../ui/widgets/controls.js";
import { makeDialog, showOnce } from "../../../ui/widgets/dialog.js";

/**
 * @param {import("../../../core/table/connection.js").Connection} connection
 * @param {import("#protocol").PartyView} party
 */
export async function changeSettings(connection, { rules, minutes, gentle, nicknames }) {
  const loaded = await import("../../../rules/party-form.js").catch(sayNotLoaded);
  // The party may have started while this loaded, or a second tap may have got here first.
  if (!loaded || document.querySelector("dialog[open], body:not([data-view=lobby])")) return;
  const { element, read } = loaded.partyForm({ rules, minutes, gentle, nicknames });
  const save = () => connection.send({ type: "set_party", party: read() }) && dialog.close();
  const dialog = makeDialog(
    t("Settings"),
    element,
    button(t("Done"), save, { look: "primary big" }),
  );
  showOnce(dialog);
}
