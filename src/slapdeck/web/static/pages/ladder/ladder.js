// The ladder page: the rivals along a climb, and the card of the one to challenge.

import { reasonOf } from "../../core/api.js";
import { el, fill, find, measure, whenShown } from "../../core/dom.js";
import { catchUp } from "../../core/mine.js";
import { ownPlayer } from "../../core/people/players.js";
import { entriesOf } from "../../core/people/progress.js";
import { t } from "../../core/text.js";
import { cardsStyled, rivalCard, stars } from "../../rules/ladder/cards.js";
import { loadLadder, nextRival, rungsOf } from "../../rules/ladder/rungs.js";
import { avatar, usualAnimal } from "../../ui/cards/avatars.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { showPlayingAs } from "../../ui/people/playing-as.js";
import { button } from "../../ui/widgets/controls.js";
import { coverIn, scenery } from "./scenery.js";

/** @import { Rung } from "../../rules/ladder/rungs.js" */

const chosen = find("#chosen");
const climb = find("#climb");
const map = find("#map");
/** @type {Rung[]} */
let rungs = [];
/** Where the player stands. @type {Rung | undefined} */
let here;
/** @type {Rung | undefined} */
let picked;

/** @param {Rung} rung */
function choose(rung) {
  picked = rung;
  fill(chosen, rivalCard(rung, rungs));
  for (const each of map.querySelectorAll("button")) {
    each.setAttribute("aria-pressed", String(each.dataset.rival === rung.id));
  }
}

/** @param {Rung} rung */
function you({ stars: onTop }) {
  const mood = onTop ? "triumphant" : undefined;
  const words = onTop ? t("Champion!") : t("You");
  const face = avatar(ownPlayer().animal || usualAnimal(0), { mood });
  return el("span", { class: "climber" }, face, el("strong", {}, words));
}

/** @type {(rung: Rung, spot: ReturnType<typeof scenery>["spots"][number]) => HTMLElement} */
function stand(rung, { x, y, place, first }) {
  function onclick() {
    choose(rung);
    find("button", chosen).focus();
  }
  const { id, name, open, stars: won } = rung;
  const rival = [avatar(id, { mood: won ? "sorry" : undefined }), el("strong", {}, name)];
  const attributes = { type: "button", "data-rival": id, "aria-pressed": rung === picked, onclick };
  const later = el("span", { class: "visually-hidden" }, t("Not reached yet"));
  const item = el(
    "li",
    { class: x > 0 ? "on-right" : "on-left", "aria-current": rung === here ? "step" : null },
    first && el("span", { class: "signpost" }, place.name),
    open
      ? el("button", attributes, rival, won > 0 && stars(won))
      : el("div", { class: "hiding" }, rival, coverIn(place), later),
    rung === here && you(rung),
  );
  item.style.setProperty("--x", String(x));
  item.style.setProperty("--y", String(y));
  return item;
}

function drawMap() {
  if (!rungs.length) return;
  const em = Number.parseFloat(getComputedStyle(map).fontSize);
  const { art, spots } = scenery(rungs.length, (map.clientWidth * 16) / em);
  const items = rungs.map((rung, index) => stand(rung, spots[index]));
  fill(map, art, el("ol", { class: "rungs", "aria-label": t("Rivals") }, items));
  // A little below the middle, to show who is ahead.
  climb.scrollTop = find("[aria-current]", map).offsetTop - climb.clientHeight * 0.72;
}

async function draw() {
  try {
    const [ladder] = await Promise.all([loadLadder(), cardsStyled, catchUp()]);
    const entries = entriesOf(ownPlayer().id);
    rungs = rungsOf(ladder, entries);
    const top = rungs[rungs.length - 1];
    const next = nextRival(rungs, entries) ?? top;
    here = top.stars ? top : next;
    choose(next);
    drawMap();
  } catch (error) {
    const retry = button(t("Try again"), draw);
    fill(chosen, el("p", { class: "notice row", role: "alert" }, reasonOf(error), retry));
  }
}

drawArt();
let drawnWidth = 0;
measure(climb, "climb", (width) => {
  if (width !== drawnWidth) drawMap();
  drawnWidth = width;
});
// After the Back button, a duel may have been won.
whenShown(() => {
  showPlayingAs(find("#playing-as"), draw);
  draw();
});
