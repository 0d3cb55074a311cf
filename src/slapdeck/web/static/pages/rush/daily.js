// The daily challenge: today's cards, one try that counts, and three medals.

import { postJson, reasonOf } from "../../core/api.js";
import { el, fill, find, whenShown } from "../../core/dom.js";
import { ownPlayer } from "../../core/people/players.js";
import { dayOf } from "../../core/people/progress.js";
import { t } from "../../core/text.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { showPlayingAs } from "../../ui/people/playing-as.js";
import { button } from "../../ui/widgets/controls.js";
import { show, views } from "../../ui/widgets/views.js";
import { Attempt } from "./attempt.js";
import { lastDays, scoresOn } from "./day-scores.js";
import { firstTryAt, scoreLeftovers, signature } from "./first-try.js";
import { Minute } from "./minute.js";
import { dayInWords, inPoints, medalTrack, pictureOf, whatToSlap } from "./parts.js";
import { sending } from "./sending.js";

/** @import { DealtRush } from "#protocol" */

const minute = new Minute(t("Daily challenge"));
/** The day whose cards are on offer, which midnight does not change during a run. */
let day = dayOf();

/** @param {DealtRush} rush */
function start(rush) {
  if (!turnTheDay()) new Attempt(rush, { minute, back }).start();
}

function back() {
  fill(find("#offer"));
  show(views.setup);
  drawToday();
}

/** @param {DealtRush} rush */
function offer(rush) {
  const first = firstTryAt(rush, ownPlayer().id);
  const run = {
    ...signature(ownPlayer().id, true),
    score: first?.points ?? 0,
    link: first?.link ?? "",
  };
  const send = run.link ? sending(t("Challenge a friend"), run, () => pictureOf(rush, run)) : null;
  const label = first ? t("Practise these cards") : t("Start the minute");
  const about = first
    ? t("That is your score for the day. More tries are practice.")
    : t("Everybody gets the same cards today, and your first try counts.");
  return [
    el(
      "div",
      { class: "hero" },
      el("h2", {}, dayInWords(day)),
      first && el("p", { class: "day-score" }, inPoints(run.score)),
      el("p", {}, about),
      medalTrack(rush, first && run.score),
    ),
    el(
      "section",
      { class: "panel stack" },
      send?.link,
      whatToSlap(rush),
      button(label, () => start(rush), { look: send ? "" : "primary big", icon: "bolt" }),
      send?.picture ?? el("small", {}, t("Quicker slaps score more, and wrong ones cost points.")),
      scoresOn(day),
      lastDays(day),
    ),
  ];
}

async function drawToday() {
  try {
    const wanted = dayOf();
    const [rush] = await Promise.all([postJson("/api/daily", { day: wanted }), scoreLeftovers()]);
    day = wanted;
    fill(find("#offer"), offer(rush));
  } catch (error) {
    const retry = button(t("Try again"), drawToday);
    fill(find("#offer"), el("p", { class: "notice row", role: "alert" }, reasonOf(error), retry));
  }
}

/** @returns {boolean} whether the page was still offering an earlier day's cards */
function turnTheDay() {
  const stale = !views.setup.hidden && day !== dayOf();
  if (stale) drawToday();
  return stale;
}

drawArt();
views.run.append(minute.board.element);
whenShown(() => {
  showPlayingAs(find("#playing-as"), drawToday);
  drawToday();
});
// The page may be left open overnight.
document.addEventListener("visibilitychange", turnTheDay);
setInterval(turnTheDay, 60_000);
