// The questions that settle who is meant by a name that was typed.

import { el } from "../../core/dom.js";
import { rememberedPlayers, sameName, whoIsMeant } from "../../core/people/household.js";
import { ownPlayer, playAs } from "../../core/people/players.js";
import { NAME_FIELD } from "../../core/table/seating.js";
import { t } from "../../core/text.js";
import { button, entry, form } from "../widgets/controls.js";
import { makeDialog, showOnce } from "../widgets/dialog.js";

/** @import { Person } from "../../core/people/players.js" */

/** A question that opened under a finger would take its tap. @type {Promise<unknown> | undefined} */
let choiceMade;
addEventListener(
  "mousedown",
  ({ target }) => {
    if (!(target instanceof Element && target.closest("[aria-pressed]:enabled"))) return;
    choiceMade = new Promise((done) =>
      addEventListener("mouseup", () => setTimeout(done), { once: true, capture: true }),
    );
  },
  true,
);

/**
 * Whether it is the same person, or undefined if the question is closed.
 * @type {(question: string, detail: string, yes: string, warning?: HTMLElement) => Promise<boolean | undefined>}
 */
async function askIfSame(question, detail, yes, warning) {
  await choiceMade;
  const answers = el(
    "div",
    { class: "row answers" },
    button(yes, () => dialog.close("same")),
    button(t("Somebody else"), () => dialog.close("other")),
  );
  const dialog = makeDialog(question, el("p", {}, detail), warning, answers);
  showOnce(dialog);
  return new Promise((resolve) => {
    const answer = () => (dialog.returnValue ? dialog.returnValue === "same" : undefined);
    dialog.addEventListener("close", () => resolve(answer()));
  });
}

/** @type {(person: Person, name: string) => HTMLElement | undefined} */
function warningIfTaken({ id }, name) {
  if (!rememberedPlayers().some((each) => each.id !== id && sameName(each.name, name))) return;
  const words = t("Somebody on this device is already called {name}. Renaming makes two.", {
    name,
  });
  return el("p", { class: "notice" }, words);
}

/** @type {(typed: string, was?: Person, seated?: Person[]) => Promise<Person | undefined>} */
export function personMeant(typed, was, seated = []) {
  return whoIsMeant(typed, was, seated, (person, name) =>
    person.id === was?.id
      ? askIfSame(
          t("Is {name} a new name for {old}?", { name, old: person.name }),
          t("A new name keeps the stars and bests. Somebody else has their own."),
          t("Rename"),
          warningIfTaken(person, name),
        )
      : askIfSame(
          t("Has {name} played on this device before?", { name }),
          t("Somebody of that name is remembered here, with their stars and bests."),
          t("The same {name}", { name }),
        ),
  );
}

/**
 * Whoever's name is saved in this form is then the one who is playing.
 * @type {(label: string, onDone: () => void) => HTMLElement}
 */
export function nameForm(label, onDone) {
  const field = { ...NAME_FIELD, required: true, autocomplete: "nickname" };
  const { element, input } = entry(label, field);
  async function submit() {
    const person = await personMeant(input.value, ownPlayer());
    if (person && playAs(person).name) onDone();
  }
  return form("entry-row", submit, element, el("button", { class: "button" }, t("Save")));
}
