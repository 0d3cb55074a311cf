// The first five, as bars that grow and change places.

import { el, fill, reducedMotion } from "../../core/dom.js";
import { inDigits, t } from "../../core/text.js";
import { avatar, colourOf } from "../../ui/cards/avatars.js";

/** @typedef {{member: number, name: string, animal: string, points: number, place?: number, gained?: number}} Leader */

const MOVE = { duration: 500, easing: "cubic-bezier(0.2, 0.9, 0.3, 1)" };

export function leaders() {
  const element = el("ol", { class: "party-leaders", "aria-label": t("The leaders") });
  /** @type {Leader[]} */
  let before = [];

  /** @type {(leader: Leader, row: number, all: Leader[]) => HTMLElement} */
  function draw({ member, name, animal, points, place, gained }, row, all) {
    const share = (/** @type {number} */ own) => `scaleX(${own / (all[0].points || 1)})`;
    const bar = el("i");
    Object.assign(bar.style, { transform: share(points), background: colourOf(animal) });
    const item = el(
      "li",
      {},
      place !== undefined && el("b", { class: "party-rank" }, inDigits(place)),
      avatar(animal, { mood: points && points === all[0].points ? "triumphant" : "pleased" }),
      el(
        "div",
        {},
        el("bdi", {}, name),
        !!gained && gained < points && el("small", {}, `+${inDigits(gained)}`),
        el("b", {}, inDigits(points)),
        bar,
      ),
    );
    if (reducedMotion()) return item;
    const was = before.findIndex((each) => each.member === member);
    const rows = was < 0 ? all.length - row : was - row;
    item.animate({ transform: [`translateY(${rows * 100}%)`, "none"] }, MOVE);
    const had = before[was]?.points ?? points - (gained ?? 0);
    bar.animate({ transform: [share(Math.min(had, all[0].points)), share(points)] }, MOVE);
    return item;
  }

  return {
    element,
    /** @type {(now: Leader[], fresh?: boolean) => void} */
    show(now, fresh) {
      if (fresh) before = [];
      fill(element, now.map(draw));
      before = now;
    },
  };
}
