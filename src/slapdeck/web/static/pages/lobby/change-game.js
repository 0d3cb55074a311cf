// The host's choice of game, and the few settings that most tables want.

import { el, setText } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { duration } from "../../rules/duration.js";
import { gamePicker } from "../../rules/game-picker.js";
import { PACES } from "../../ui/hosting/options.js";
import { button, dropdown, radios, toggle } from "../../ui/widgets/controls.js";

/** @typedef {import("../../rules/game-picker.js").Setup} Setup */

/**
 * The usual values of a setting, and the present one if it is not among them.
 * @param {Setup} setup
 * @param {"time_limit" | "match_to"} key
 * @param {(value: number) => string} describe
 */
function usualValues({ catalogue, draft }, key, describe) {
  const setting = catalogue.settings.find((each) => each.key === key);
  const usual = setting?.choices ?? [];
  const control = dropdown(setting?.label ?? key, (value) => draft.change({ [key]: value }));
  draft.watch(() => {
    const value = draft.settings[key];
    const isUsual = usual.some((choice) => choice.value === value);
    control.set(
      value,
      isUsual || value === null ? usual : [...usual, { value, label: describe(value) }],
    );
  });
  return control.element;
}

/** @param {Setup} setup */
function extraPatterns({ catalogue: { advanced, patterns }, draft }) {
  /** @param {boolean} on */
  function change(on) {
    const others = draft.settings.slaps.filter((name) => !advanced.includes(name));
    draft.change({ slaps: on ? [...others, ...advanced] : others });
  }
  const labels = patterns.filter(({ name }) => advanced.includes(name)).map(({ label }) => label);
  // Translators: a switch that adds three harder patterns to slap.
  const control = toggle(
    t("Extra patterns"),
    change,
    t("More to slap: {patterns}", { patterns: labels.join(", ") }),
  );
  draft.watch(() => {
    control.set(advanced.every((name) => draft.settings.slaps.includes(name)));
    control.element.hidden = draft.settings.base !== "ratscrew";
  });
  return control.element;
}

/**
 * @param {import("../../rules/game-picker.js").GameSetup} setup
 * @param {HTMLElement} limitOffer
 */
export function changeGame(setup, limitOffer) {
  const { draft } = setup;
  const pace = radios(t("Pace"), PACES, (value) => draft.changeOptions({ pace: value }));
  const refusal = el("p", { class: "error", role: "alert" });
  draft.watch(() => setText(refusal, draft.notice));
  draft.watch(() => pace.set(draft.options.pace));

  /** @type {Promise<HTMLDialogElement> | undefined} */
  let editor;
  async function openEditor() {
    editor ??= import("../../rules/editor/editor.js").then(({ makeEditor }) => makeEditor(setup));
    const dialog = await editor.catch(() => null);
    if (!dialog)
      draft.refuse(t("The editor did not load. Check the connection, and reload the page."));
    // The cards may have been dealt while it loaded.
    else if (opener.offsetParent && !dialog.open) dialog.showModal();
  }
  const opener = button(t("House rules"), openEditor, { icon: "edit" });

  return el(
    "div",
    { class: "stack" },
    gamePicker(setup),
    refusal,
    pace.element,
    el(
      "div",
      { class: "pair" },
      usualValues(setup, "time_limit", duration),
      usualValues(setup, "match_to", (games) => t("First to {games}", { games })),
    ),
    limitOffer,
    extraPatterns(setup),
    opener,
  );
}
