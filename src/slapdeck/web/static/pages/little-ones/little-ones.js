// Setting up Little ones with no reading: an animal and a size for each player, and Play.

import { reasonOf } from "../../core/api.js";
import { el, fill, find, whenShown } from "../../core/dom.js";
import { ANIMAL_NAMES, animalName } from "../../core/people/animals.js";
import { household } from "../../core/people/players.js";
import { MOST_SEATS } from "../../core/table/seating.js";
import { t, tc } from "../../core/text.js";
import { loadCatalogue } from "../../rules/catalogue.js";
import { openTable } from "../../rules/new-table.js";
import { avatar } from "../../ui/cards/avatars.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { labelOf } from "../../ui/people/regulars.js";
import { toast } from "../../ui/widgets/announce.js";
import { markChecked } from "../../ui/widgets/controls.js";
import { icon } from "../../ui/widgets/icons.js";
import { speak } from "../../ui/widgets/speech.js";
import { figure } from "./figure.js";
import { AGES, change, lineUp, seated, toggle } from "./line-up.js";

/** @import { Chosen } from "./line-up.js" */

const AGE_NAMES = {
  little: tc("age", "Little"),
  big: tc("age", "Big"),
  grown_up: tc("age", "Grown-up"),
};
const [herd, list, go] = [find("#herd"), find("#line-up"), find("#go")];

/** @param {string} animal */
function animalButton(animal) {
  const name = animalName(animal);
  function onclick() {
    toggle(animal);
    draw();
    speak(name);
  }
  const about = { type: "button", "data-animal": animal, "aria-label": name, onclick };
  return el("button", about, avatar(animal), icon("check"));
}

/**
 * Where the device knows people by name, a grown-up can say whose game this is.
 * @param {Chosen} chosen
 */
function whose({ animal, who }) {
  const name = animalName(animal);
  const people = household().people.filter((person) => person.name);
  if (!people.length) return null;
  function onchange() {
    change(animal, { who: select.value });
    for (const each of list.querySelectorAll("select")) {
      if (each !== select && each.value === select.value) each.value = "";
    }
  }
  const select = el(
    "select",
    { "aria-label": t("Who is {name}?", { name }), onchange },
    el("option", { value: "" }, name),
    people.map((each) =>
      el("option", { value: each.id, selected: each.id === who }, labelOf(each)),
    ),
  );
  return select;
}

/** @param {Chosen} chosen */
function playerCard(chosen) {
  const { animal } = chosen;
  const sizes = AGES.map((age) => {
    function onchange() {
      change(animal, { age });
      markChecked(list);
      speak(AGE_NAMES[age]);
    }
    const radio = { type: "radio", name: animal, checked: age === chosen.age, onchange };
    const input = el("input", { ...radio, "aria-label": AGE_NAMES[age] });
    return el("label", { title: AGE_NAMES[age] }, input, figure(animal, age));
  });
  const group = { class: "sizes", role: "radiogroup", "aria-label": animalName(animal) };
  return el("li", {}, el("div", group, sizes), whose(chosen));
}

function draw() {
  const chosen = lineUp();
  for (const each of herd.querySelectorAll("button")) {
    const plays = chosen.some(({ animal }) => animal === each.dataset.animal);
    each.setAttribute("aria-pressed", String(plays));
    each.disabled = !plays && chosen.length >= MOST_SEATS;
  }
  const empty = el("li", { class: "empty" }, icon("hand"), t("Tap each player’s animal"));
  fill(list, chosen.length ? chosen.map(playerCard) : empty);
  markChecked(list);
  go.toggleAttribute("disabled", chosen.length === 0);
}

async function play() {
  try {
    const { rules, options } = (await loadCatalogue()).young;
    await openTable({ rules, options, start: true }, { quick: true, seated: seated() });
  } catch (error) {
    toast(reasonOf(error));
  }
}

drawArt();
fill(herd, Object.keys(ANIMAL_NAMES).map(animalButton));
go.onclick = play;
whenShown(draw);
