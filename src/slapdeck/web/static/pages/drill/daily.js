// The daily drill: today's cards, one minute and a score.

import { at } from "../../core/addresses.js";
import { postJson, reasonOf } from "../../core/api.js";
import { el, fill, find } from "../../core/dom.js";
import { ownPlayer } from "../../core/people/players.js";
import { dayOf } from "../../core/people/progress.js";
import { dateFormat, inDigits, t, tn } from "../../core/text.js";
import { cardFace, cardRow } from "../../ui/cards/cards.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { newBest } from "../../ui/people/bests.js";
import { showPlayingAs } from "../../ui/people/playing-as.js";
import { shareButton } from "../../ui/share/picture.js";
import { inMs } from "../../ui/summary/figures.js";
import { button } from "../../ui/widgets/controls.js";
import { handsOff } from "../../ui/widgets/hands-off.js";
import { playSound } from "../../ui/widgets/sound.js";
import { lastDays, scoresOn } from "./day-scores.js";
import { keepRun, noteRun } from "./history.js";
import { PACES } from "./paces.js";
import { headlines } from "./results.js";
import { Run } from "./run.js";
import { medianMs, pointsOf } from "./score.js";
import { show, views } from "./views.js";

/** @import { Daily } from "#protocol" */

const DATES = dateFormat({
  dateStyle: "full",
  timeZone: "UTC",
});
const run = new Run(showResults, showSetup);
/** The day whose cards are being played, which midnight does not change. */
let day = dayOf();

const dayInWords = () => DATES.format(Date.parse(day));
/** @param {number} points */
const inPoints = (points) =>
  tn("{points} point", "{points} points", points, { points: inDigits(points) });

/** @param {Daily} daily */
function start({ patterns, drill }) {
  if (turnTheDay()) return;
  const { value: pace, cardMs } = PACES[1];
  show(views.run);
  // A run uses up its list of piles.
  run.begin({ patterns, custom: {}, pace, cardMs }, { ...drill, piles: [...drill.piles] });
}

async function drawToday() {
  try {
    const wanted = dayOf();
    /** @type {Daily} */
    const daily = await postJson("/api/daily", { day: wanted });
    day = wanted;
    const slaps = daily.patterns.map(({ label, example }) => el("li", {}, cardRow(example), label));
    fill(
      find("#today"),
      el(
        "section",
        { class: "panel stack" },
        el("h2", {}, dayInWords()),
        el("ul", { class: "day-slaps", "aria-label": t("What to slap") }, slaps),
        button(t("Start the minute"), () => start(daily), { look: "primary big", icon: "bolt" }),
        scoresOn(day),
        lastDays(day),
      ),
    );
  } catch (error) {
    const retry = button(t("Try again"), drawToday);
    fill(find("#today"), el("p", { class: "notice row", role: "alert" }, reasonOf(error), retry));
  }
}

/** @returns {boolean} whether the page was still offering an earlier day's cards */
function turnTheDay() {
  const stale = !views.setup.hidden && day !== dayOf();
  if (stale) drawToday();
  return stale;
}

function showSetup() {
  run.stop();
  show(views.setup);
  drawToday();
}

/** @type {(plan: import("./setup.js").Plan, score: import("./score.js").Score) => void} */
function showResults(plan, score) {
  const points = pointsOf(score.total);
  keepRun(plan, score);
  const bests = noteRun(plan, score, { day, score: points });
  const picture = () => ({
    file: `slapdeck-${day}`,
    art: plan.patterns[0].example.map((card) => cardFace(card)),
    headline: inPoints(points),
    line: `${t("Daily drill")} · ${dayInWords()}`,
    rows: [
      {
        ...ownPlayer(),
        name: ownPlayer().name || t("You"),
        note: t("Typical time"),
        figure: inMs(medianMs(score.total)),
      },
    ],
  });
  playSound("win");
  fill(
    views.results,
    el("h1", { class: "day-score", tabindex: -1 }, inPoints(points)),
    bests.includes("score") && newBest("score", points),
    el(
      "section",
      { class: "panel stack results day-results", "aria-label": t("This run") },
      headlines(score.total),
      el(
        "div",
        { class: "row" },
        button(t("Go again"), showSetup, { look: "primary", icon: "again" }),
        shareButton(picture),
        el("a", { class: "button small", href: at("/ladder") }, t("The ladder")),
      ),
      scoresOn(day),
      lastDays(day),
    ),
  );
  show(views.results);
  handsOff(views.results);
}

drawArt();
views.run.append(run.element);
showPlayingAs(find("#playing-as"), drawToday);
drawToday();
// The page may be left open overnight.
document.addEventListener("visibilitychange", turnTheDay);
setInterval(turnTheDay, 60_000);
