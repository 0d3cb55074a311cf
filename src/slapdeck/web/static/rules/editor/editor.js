// The house-rules editor. Every change goes straight to the table, which may refuse it.

import { el, setText, useStyles } from "../../core/dom.js";
import { closeUnlessSettingUp } from "../../core/table/seating.js";
import { t } from "../../core/text.js";
import { button, fold } from "../../ui/widgets/controls.js";
import { makeDialog } from "../../ui/widgets/dialog.js";
import { notTwice } from "../../ui/widgets/second-tap.js";
import { wayBack } from "../game-picker.js";
import { keeping } from "./keeping.js";
import { patternMaker } from "./pattern-maker.js";
import { patternChoices } from "./patterns.js";
import { settingFolds } from "./settings.js";

/**
 * @param {string} heading
 * @param {...(HTMLElement | HTMLElement[])} children
 */
function part(heading, ...children) {
  return el("section", { class: "stack" }, el("h3", {}, heading), ...children);
}

/** @param {import("../game-picker.js").GameSetup} setup */
function wellKnown({ catalogue, draft, choice }) {
  const buttons = catalogue.well_known.map(({ title, settings }) => {
    const pick = button(title, () => choice.choose(settings), { look: "small" });
    draft.watch(() =>
      pick.setAttribute("aria-pressed", `${draft.settings.name === settings.name}`),
    );
    return pick;
  });
  return fold(t("Start from well-known rules"), buttons);
}

/** @param {import("../game-picker.js").GameSetup} setup */
export async function makeEditor(setup) {
  await useStyles(new URL("./editor.css", import.meta.url));
  const { connection, draft } = setup;
  const { kept, tools } = keeping(setup);
  const refusal = el("p", { class: "notice", role: "alert" });
  draft.watch(() => setText(refusal, draft.notice));

  const maker = patternMaker(draft);
  const finish = notTwice(() => maker.finish(() => dialog.close()));
  const done = button(t("Done"), finish, { look: "primary" });
  const dialog = makeDialog(
    t("House rules"),
    wellKnown(setup),
    part(t("What can be slapped"), patternChoices(setup), maker.element),
    part(t("The details"), el("div", {}, settingFolds(setup))),
    part(
      t("Keep and share"),
      kept,
      tools,
      wayBack(setup, () => done.focus()),
    ),
    el("div", { class: "editor-foot" }, refusal, maker.addButton, done),
  );
  dialog.classList.add("editor");
  dialog.addEventListener("close", () => draft.refuse(""));
  closeUnlessSettingUp(dialog, connection);
  return dialog;
}
