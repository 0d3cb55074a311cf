// The progress page: one player's next step, totals, bests and times.

import { reasonOf } from "../../core/api.js";
import { el, fill, find, whenShown } from "../../core/dom.js";
import { catchUp } from "../../core/mine.js";
import { isFinished } from "../../core/people/lessons.js";
import { ownPlayer } from "../../core/people/players.js";
import { entriesOf, totalOf } from "../../core/people/progress.js";
import { t } from "../../core/text.js";
import { cardsStyled, stepCard } from "../../rules/ladder/cards.js";
import { loadLadder, nextStep, rungsOf } from "../../rules/ladder/rungs.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { BESTS } from "../../ui/people/bests.js";
import { showPlayingAs } from "../../ui/people/playing-as.js";
import { button } from "../../ui/widgets/controls.js";
import { oldDrills } from "./old-drills.js";
import { byWeek } from "./weeks.js";

const weeks = find("#weeks");

/** @type {(total: import("../../core/people/progress.js").Totals, rungs: {stars: number}[]) => HTMLElement[]} */
function totals(total, rungs) {
  const beaten = rungs.filter(({ stars }) => stars).length;
  const figures = [
    [t("Rivals beaten"), t("{right} of {all}", { right: beaten, all: rungs.length })],
    [t("Games won"), t("{right} of {all}", { right: total.wins ?? 0, all: total.games ?? 0 })],
    ...Object.entries(BESTS).map(([best, { label, shown }]) => {
      const figure = Reflect.get(total, best);
      return [label, figure === undefined ? "–" : shown(figure)];
    }),
  ];
  return figures.map(([label, figure]) => el("div", {}, el("dt", {}, label), el("dd", {}, figure)));
}

async function draw() {
  await catchUp();
  const entries = entriesOf(ownPlayer().id);
  fill(weeks, byWeek(entries, JSON.parse(weeks.dataset.patterns ?? "")));
  fill(find("#old-drills"), oldDrills(entries));
  try {
    const [ladder] = await Promise.all([loadLadder(), cardsStyled]);
    const rungs = rungsOf(ladder, entries);
    fill(find("#next"), stepCard(nextStep(rungs, entries, isFinished), rungs));
    fill(find("#totals"), totals(totalOf(entries), rungs));
  } catch (error) {
    const retry = button(t("Try again"), draw);
    fill(find("#next"), el("p", { class: "notice row", role: "alert" }, reasonOf(error), retry));
  }
}

drawArt();
whenShown(() => {
  showPlayingAs(find("#playing-as"), draw);
  draw();
});
