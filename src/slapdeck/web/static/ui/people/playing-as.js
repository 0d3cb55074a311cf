// Whose name goes on a one-click game, and whose progress it is.
// A newcomer is asked only after their first.

import { el, fill, find, useStyles } from "../../core/dom.js";
import { household, ownPlayer, playAs } from "../../core/people/players.js";
import { NAME_FIELD } from "../../core/table/seating.js";
import { knownTables } from "../../core/tables.js";
import { t } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { sayNotLoaded } from "../widgets/announce.js";
import { button, entry, form } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

useStyles(new URL("./regulars.css", import.meta.url));

/**
 * @param {string} typed
 * @returns {Promise<import("../../core/people/players.js").Person | undefined>}
 */
async function playAsTyped(typed) {
  const naming = await import("./naming.js").catch(sayNotLoaded);
  const person = await naming?.personMeant(typed, ownPlayer());
  return person && playAs(person);
}

/** @type {(label: string, onDone: () => void) => HTMLElement} */
function nameForm(label, onDone) {
  const field = { ...NAME_FIELD, required: true, autocomplete: "nickname" };
  const { element, input } = entry(label, field);
  const submit = async () => (await playAsTyped(input.value))?.name && onDone();
  return form("entry-row", submit, element, el("button", { class: "button" }, t("Save")));
}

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
  const open = async () =>
    (await import("./change-player.js").catch(sayNotLoaded))?.changePlayer(nameForm, redraw);
  const change = button(t("Change"), open, { look: "quiet", name: t("Change who is playing") });
  const own = ownPlayer();
  const others = household().people.length > 1;
  if (own.name) {
    const face = own.animal ? avatar(own.animal) : icon("person");
    fill(root, face, el("p", {}, t("Playing as {name}", { name: own.name })), change);
  } else if (others || knownTables().length > 0) {
    fill(root, nameForm(t("What shall we call you?"), redraw), others && change);
  } else {
    fill(root);
  }
}

/**
 * A name that was typed but not saved counts too, when its owner goes straight on to a game.
 * @param {() => unknown} start
 */
export function withTypedName(start) {
  return async () => {
    const typed = find("#playing-as").querySelector("input")?.value;
    if (typed) await playAsTyped(typed);
    start();
  };
}
