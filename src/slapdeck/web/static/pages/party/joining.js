// Joining with one tap, and changing one's animal or name afterwards.

import { el, fill } from "../../core/dom.js";
import { changePerson, cleanName } from "../../core/people/household.js";
import { ownPlayer } from "../../core/people/players.js";
import { NAME_FIELD } from "../../core/table/seating.js";
import { say, t } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { ANIMALS, animalPicker } from "../../ui/people/animal-picker.js";
import { button, entry, form } from "../../ui/widgets/controls.js";
import { makeDialog } from "../../ui/widgets/dialog.js";

/** @import { PartyView } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

/**
 * @param {Session} session
 * @param {string} label
 * @param {() => void} [sent]
 */
function whoForm({ connection }, label, sent) {
  let [[animal]] = ANIMALS;
  const face = el("div", { class: "party-face" });
  const name = entry(t("Your name"), { ...NAME_FIELD, autocomplete: "nickname" });
  const picker = animalPicker(choose);

  /** @param {string | undefined} wanted */
  function choose(wanted) {
    // Those who have never chosen one must not all be foxes.
    const place = ANIMALS.findIndex(([each]) => each === wanted);
    const chosen = place < 0 ? connection.member % ANIMALS.length : place;
    [animal] = ANIMALS[chosen];
    for (const [index, each] of picker.element.querySelectorAll("button").entries()) {
      each.setAttribute("aria-pressed", String(index === chosen));
    }
    fill(face, avatar(animal, { mood: "pleased" }));
  }

  function submit() {
    const typed = name.element.hidden ? "" : name.input.value.trim();
    if (!connection.send({ type: "sit", name: typed, animal })) return;
    // Nobody is asked for their name twice.
    const { id, name: known } = ownPlayer();
    if (typed && !known) changePerson(id, { name: cleanName(typed), animal });
    sent?.();
  }

  const go = el("button", { class: "button primary big" }, label);
  return {
    face,
    element: form("stack party-self", submit, name.element, picker.element, go),
    /** @param {{name: string, animal?: string}} person */
    begin(person) {
      name.input.value = person.name;
      choose(person.animal);
    },
    /** @param {PartyView} party */
    update({ nicknames }) {
      name.element.hidden = nicknames;
    },
  };
}

/**
 * @param {Session} session
 * @returns {import("./parts.js").View}
 */
export function joining(session) {
  const who = whoForm(session, t("Join the party"));
  const title = el("h1");
  const head = el("div", { class: "party-hero" }, title, who.face);
  return {
    element: el(
      "section",
      { class: "party-view party-joining" },
      head,
      el("div", { class: "panel" }, who.element),
    ),
    update(party, fresh) {
      title.textContent = say(party.title);
      if (fresh) who.begin(ownPlayer());
      who.update(party);
    },
  };
}

/** @param {Session} session */
export function ownDialog(session) {
  const { connection } = session;
  /** @type {PartyView["you"]} */
  let you;
  const who = whoForm(session, t("Done"), () => dialog.close());
  const leave = button(t("Leave the party"), () => connection.send({ type: "stand" }), {
    look: "quiet",
  });
  const dialog = makeDialog(t("You"), who.element, leave);

  function open() {
    if (!you || dialog.open) return;
    who.begin(you);
    dialog.showModal();
  }

  const opener = button("", open, { look: "quiet round party-you", name: t("Change or leave") });
  opener.hidden = true;
  connection.on("party", (party) => {
    if (party.you && party.you.animal !== you?.animal) fill(opener, avatar(party.you.animal));
    you = party.you;
    opener.hidden = !you || party.stage === "lobby";
    who.update(party);
  });
  return { open, button: opener };
}
