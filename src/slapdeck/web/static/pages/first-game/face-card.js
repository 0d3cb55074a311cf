// What a face card means, shown with the one that has just been flipped.

import { el, useStyles } from "../../core/dom.js";
import { t, tn } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { cardBack, cardFace } from "../../ui/cards/cards.js";
import { button } from "../../ui/widgets/controls.js";
import { showOnce } from "../../ui/widgets/dialog.js";
import { handsOff } from "../../ui/widgets/hands-off.js";
import { icon } from "../../ui/widgets/icons.js";

/** @import { Challenged } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

const styled = useStyles(new URL("./face-card.css", import.meta.url));

/** @type {(card: string, chances: number, animal: string) => HTMLElement} */
function picture(card, chances, animal) {
  const backs = Array.from({ length: chances }, (_, index) =>
    el("span", { class: "chance" }, cardBack(), el("b", {}, index + 1)),
  );
  const answer = el("span", { class: "answer", "aria-hidden": true }, avatar(animal), backs);
  return el("div", { class: "picture" }, cardFace(card), icon("next"), answer);
}

/** @param {Record<string, number>} challenges */
function everyFaceCard(challenges) {
  const ranks = Object.entries(challenges).sort(([, one], [, other]) => one - other);
  const items = ranks.map(([rank, chances]) =>
    el("li", {}, cardFace(rank, { small: true }), el("b", {}, chances)),
  );
  return el("ul", { "aria-label": t("The chances that each face card gives") }, items);
}

/**
 * @param {Session} session
 * @param {string} card
 * @param {Challenged} challenge
 * @param {() => void} skip
 * @returns {Promise<unknown>} once it has been read
 */
export async function explainFaceCard(session, card, { seat, challenger, chances }, skip) {
  const ours = session.mine.includes(seat);
  const name = session.nameOf(ours ? challenger : seat);
  const heading = ours
    ? tn("You have {count} chance", "You have {count} chances", chances)
    : tn("{name} has {count} chance", "{name} has {count} chances", chances, { name });
  const meaning = ours
    ? t("Flip one of these, or {name} takes the pile.", { name })
    : t("Unless {name} flips one of these, the pile is yours.", { name });
  const goOn = button(t("Got it"), () => dialog.close(), { look: "primary big" });
  goOn.autofocus = true;
  const dialog = el(
    "dialog",
    { class: "face-card", "aria-label": heading, "aria-describedby": "face-card-means" },
    picture(card, chances, session.animalOf(seat)),
    el("h2", {}, heading),
    el("p", { id: "face-card-means" }, meaning),
    everyFaceCard(session.table.rules.settings.challenges),
    el(
      "div",
      { class: "row" },
      button(t("Skip"), skip, { look: "quiet", name: t("Skip to the real game") }),
      goOn,
    ),
  );
  await styled;
  document.body.append(dialog);
  showOnce(dialog);
  handsOff(dialog);
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
