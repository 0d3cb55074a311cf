// The questions that settle who is meant by a name that was typed.

import { el } from "../../core/dom.js";
import { whoIsMeant } from "../../core/people/household.js";
import { t } from "../../core/text.js";
import { button } from "../widgets/controls.js";
import { makeDialog, showOnce } from "../widgets/dialog.js";

/** @import { Person } from "../../core/people/players.js" */

/**
 * Whether it is the same person, or undefined if the question is closed.
 * @type {(question: string, detail: string, yes: string) => Promise<boolean | undefined>}
 */
function askIfSame(question, detail, yes) {
  const answers = el(
    "div",
    { class: "row answers" },
    button(yes, () => dialog.close("same")),
    button(t("Somebody else"), () => dialog.close("other")),
  );
  const dialog = makeDialog(question, el("p", {}, detail), answers);
  showOnce(dialog);
  return new Promise((resolve) => {
    const answer = () => (dialog.returnValue ? dialog.returnValue === "same" : undefined);
    dialog.addEventListener("close", () => resolve(answer()));
  });
}

/** @type {(typed: string, was?: Person, seated?: Person[]) => Promise<Person | undefined>} */
export function personMeant(typed, was, seated = []) {
  return whoIsMeant(typed, was, seated, (person, name) =>
    person.id === was?.id
      ? askIfSame(
          t("Is {name} a new name for {old}?", { name, old: person.name }),
          t("A new name keeps the stars and bests. Somebody else has their own."),
          t("Rename"),
        )
      : askIfSame(
          t("Has {name} played on this device before?", { name }),
          t("Somebody of that name is remembered here, with their stars and bests."),
          t("The same {name}", { name }),
        ),
  );
}
