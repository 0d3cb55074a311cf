// The dialog in which somebody else takes over the device, or is renamed or forgotten.

import { ownPlayer, playAs } from "../../core/people/players.js";
import { t } from "../../core/text.js";
import { makeDialog, showOnce } from "../widgets/dialog.js";
import { forgetting, regulars } from "./regulars.js";

/**
 * @param {(label: string, onDone: () => void) => HTMLElement} nameForm
 * @param {() => void} onClose
 */
export function changePlayer(nameForm, onClose) {
  const known = regulars({
    one: (person) => playAs(person) && dialog.close(),
    says: (name) => t("Play as {name}", { name }),
  });
  const remembered = forgetting(() => known.show([]));
  known.show([]);
  remembered.refresh();
  const dialog = makeDialog(
    t("Who is playing?"),
    known.element,
    nameForm(ownPlayer().name ? t("Another name") : t("Your name"), () => dialog.close()),
    remembered.element,
  );
  dialog.addEventListener("close", onClose);
  showOnce(dialog);
}
