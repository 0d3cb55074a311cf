// Everybody who has joined, as large as the box allows. Nobody can scroll a TV.

import { el, fill, measure } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { ANIMALS, avatar } from "../../ui/cards/avatars.js";
import { playSound } from "../../ui/widgets/sound.js";

/** @import { GuestView } from "#protocol" */

/** With more, a name goes beside its face, where it can be larger. */
const MOST_PORTRAITS = 32;
/** A place's width over its height. */
const SHAPES = { portrait: 1.15, label: 3.7 };
const FEWEST_PLACES = 6;

export function crowd() {
  const list = el("ul", { "aria-label": t("Players") });
  const nobody = el(
    "p",
    {},
    ANIMALS.slice(0, FEWEST_PLACES).map((each) => avatar(each)),
    el("b", {}, t("Waiting for players…")),
  );
  const element = el("div", { class: "party-crowd" }, list, nobody);
  /** @type {Map<number, {item: HTMLElement, look: string}>} */
  const drawn = new Map();
  let [width, height] = [0, 0];

  function fit() {
    const count = Math.max(FEWEST_PLACES, drawn.size);
    const shape = count > MOST_PORTRAITS ? "label" : "portrait";
    const options = Array.from({ length: count }, (_, index) => {
      const across = index + 1;
      const tall = Math.min(width / across / SHAPES[shape], height / Math.ceil(count / across));
      return { across, tall };
    });
    const [{ across, tall }] = options.sort((a, b) => b.tall - a.tall);
    list.className = shape;
    list.style.setProperty("--across", String(across));
    list.style.setProperty("--tall", `${Math.floor(tall)}px`);
  }

  measure(element, "crowd", (...size) => {
    [width, height] = size;
    fit();
  });

  /** @param {GuestView[]} guests */
  function show(guests) {
    for (const [id, { item }] of drawn) {
      if (guests.some(({ member }) => member === id)) continue;
      item.remove();
      drawn.delete(id);
    }
    const before = drawn.size;
    for (const { member, name, animal, present } of guests) {
      const place = drawn.get(member) ?? { item: list.appendChild(el("li")), look: "" };
      drawn.set(member, place);
      place.item.classList.toggle("away", !present);
      const look = `${animal} ${name}`;
      if (look !== place.look)
        fill(place.item, avatar(animal, { mood: "pleased" }), el("bdi", {}, name));
      place.item.style.setProperty("--letters", String([...name].length));
      place.look = look;
    }
    if (drawn.size > before) playSound("turn");
    nobody.hidden = drawn.size > 0;
    fit();
  }

  return { element, show };
}
