// Prizes, shown one at a time. A screen reader has the whole list from the start.

import { el, useStyles } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { icon } from "../widgets/icons.js";

/**
 * @typedef {object} Prize
 * @property {import("../widgets/icons.js").IconName} sign
 * @property {string} title
 * @property {string} detail
 * @property {string} [name]
 * @property {string} [animal]
 */

export const prizesStyled = useStyles(new URL("./prizes.css", import.meta.url));

const EACH_MS = 3200;

/** @param {Prize} prize */
function draw({ sign, title, detail, name, animal }) {
  return el(
    "li",
    {},
    animal && avatar(animal, { mood: "pleased" }),
    el(
      "p",
      {},
      el("strong", {}, icon(sign), " ", title),
      el("span", {}, name && el("bdi", {}, name), name && " · ", detail),
    ),
  );
}

/**
 * They go round once and rest on the first, or until somebody turns them by hand.
 * @param {{after: number, forEver?: boolean}} options `after` milliseconds;
 *   `forEver` on a screen that nobody can tap
 */
export function prizeShow({ after, forEver = false }) {
  const list = el("ul", { class: "awards", "aria-label": t("Awards") });
  const dots = el("span", { class: "dots" });
  const onclick = () => {
    clearTimeout(timer);
    turnTo(shown + 1);
  };
  const next = el(
    "button",
    { type: "button", "aria-label": t("Next award"), hidden: true, onclick },
    icon("next"),
    dots,
  );
  const element = el("div", { class: "prizes" }, list, next);
  const due = performance.now() + after;
  let shown = -1;
  let timer = 0;

  /** @param {number} index */
  function turnTo(index) {
    shown = index % list.childElementCount;
    for (const { children } of [list, dots]) {
      for (const [at, each] of [...children].entries()) each.classList.toggle("now", at === shown);
    }
  }

  function turnByItself() {
    if (!element.offsetParent) return;
    const wasLast = shown === list.childElementCount - 1;
    turnTo(shown + 1);
    next.hidden = forEver || list.childElementCount < 2;
    timer = forEver || !wasLast ? setTimeout(turnByItself, EACH_MS) : 0;
  }

  return {
    element,
    /** @param {Prize[]} prizes */
    add(prizes) {
      if (!prizes.length) return;
      list.append(...prizes.map(draw));
      dots.append(...prizes.map(() => el("i")));
      timer ||= setTimeout(turnByItself, due - performance.now());
    },
  };
}
