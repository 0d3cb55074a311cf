// The ladder page: the next rival, and every rung.

import { reasonOf } from "../../core/api.js";
import { el, fill, find } from "../../core/dom.js";
import { catchUp } from "../../core/mine.js";
import { ownPlayer } from "../../core/people/players.js";
import { entriesOf } from "../../core/people/progress.js";
import { t } from "../../core/text.js";
import { cardsStyled, rivalCard, stars } from "../../rules/ladder/cards.js";
import { loadLadder, nextRival, rungsOf } from "../../rules/ladder/rungs.js";
import { avatar } from "../../ui/cards/avatars.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { showPlayingAs } from "../../ui/people/playing-as.js";
import { button } from "../../ui/widgets/controls.js";
import { icon } from "../../ui/widgets/icons.js";

/** @import { Rung } from "../../rules/ladder/rungs.js" */

const chosen = find("#chosen");
const list = find("#rungs");

/** @param {Rung} rung */
function choose(rung) {
  fill(chosen, rivalCard(rung));
  for (const each of list.querySelectorAll("button")) {
    each.setAttribute("aria-pressed", String(each.dataset.rival === rung.id));
  }
}

/** @param {Rung} rung */
function tile(rung) {
  function onclick() {
    choose(rung);
    chosen.scrollIntoView({ block: "nearest" });
    find("button", chosen).focus({ preventScroll: true });
  }
  const { id, name, number, open } = rung;
  return el(
    "li",
    {},
    el(
      "button",
      { type: "button", "data-rival": id, disabled: !open, onclick },
      el("small", {}, number),
      avatar(id),
      el("strong", {}, name),
      open ? stars(rung.stars) : icon("lock"),
    ),
  );
}

async function draw() {
  try {
    const [ladder] = await Promise.all([loadLadder(), cardsStyled, catchUp()]);
    const entries = entriesOf(ownPlayer().id);
    const rungs = rungsOf(ladder, entries);
    const next = nextRival(rungs, entries);
    find("#champion").hidden = !rungs[rungs.length - 1].stars;
    fill(list, rungs.map(tile));
    choose(next ?? rungs[rungs.length - 1]);
  } catch (error) {
    const retry = button(t("Try again"), draw);
    fill(chosen, el("p", { class: "notice row", role: "alert" }, reasonOf(error), retry));
  }
}

drawArt();
// `pageshow` also comes after the Back button, when a duel may have been won.
addEventListener("pageshow", () => {
  showPlayingAs(find("#playing-as"), draw);
  draw();
});
