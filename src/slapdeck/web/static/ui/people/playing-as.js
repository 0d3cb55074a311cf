// Whose name goes on a one-click game, and whose progress it is. It asks nobody for a name:
// that waits until they sit down with friends, or choose to give one.

import { el, fill, useStyles } from "../../core/dom.js";
import { animalOf, knownAs } from "../../core/people/animals.js";
import { household, ownPlayer } from "../../core/people/players.js";
import { knownTables } from "../../core/tables.js";
import { t } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { sayNotLoaded } from "../widgets/announce.js";
import { button } from "../widgets/controls.js";

/**
 * @param {HTMLElement} root
 * @param {() => void} onChange
 */
export function showPlayingAs(root, onChange) {
  function redraw() {
    showPlayingAs(root, onChange);
    onChange();
    root.querySelector("button")?.focus();
  }
  async function open() {
    const parts = Promise.all([import("./change-player.js"), import("./naming.js")]);
    const [dialog, naming] = (await parts.catch(sayNotLoaded)) ?? [];
    if (naming) dialog?.changePlayer(naming.nameForm, redraw);
  }
  const own = ownPlayer();
  if (!own.name && household().people.length === 1 && !knownTables().length) return fill(root);
  useStyles(new URL("./regulars.css", import.meta.url));
  fill(
    root,
    avatar(animalOf(own)),
    el("p", {}, t("Playing as {name}", { name: knownAs(own) })),
    button("", open, { look: "quiet round", icon: "edit", name: t("Change who is playing") }),
  );
}
