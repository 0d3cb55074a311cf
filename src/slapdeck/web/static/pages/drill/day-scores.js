// Scores in the daily drill: everybody's today, and one player's on their last days.

import { el } from "../../core/dom.js";
import { household, ownPlayer } from "../../core/people/players.js";
import { bestByDay, dayOf, entriesOf } from "../../core/people/progress.js";
import { dayAndMonth, inDigits, t } from "../../core/text.js";
import { faceOf, labelOf } from "../../ui/people/regulars.js";

const DAYS_SHOWN = 6;

/**
 * Everybody on this device who has played on that day, with their best.
 * @param {string} day
 */
export function scoresOn(day) {
  const rows = household()
    .people.map((person) => ({ person, score: bestByDay(entriesOf(person.id)).get(day) ?? -1 }))
    .filter(({ score }) => score >= 0)
    .sort((one, other) => other.score - one.score)
    .map(({ person, score }) =>
      el("li", {}, faceOf(person), el("bdi", {}, labelOf(person)), el("b", {}, inDigits(score))),
    );
  const title = day === dayOf() ? t("Best today") : t("Best that day");
  return (
    rows.length > 0 && el("div", {}, el("h3", {}, title), el("ol", { class: "day-scores" }, rows))
  );
}

/**
 * Only days that were played have a bar, so a missed one leaves no gap.
 * @param {string} today
 */
export function lastDays(today) {
  const days = [...bestByDay(entriesOf(ownPlayer().id))].slice(-DAYS_SHOWN);
  if (days.every(([day]) => day === today)) return false;
  const most = Math.max(1, ...days.map(([, score]) => score));
  const bars = days.map(([day, score]) => {
    const bar = el(
      "li",
      { "aria-current": day === today && "date" },
      el("time", { datetime: day }, dayAndMonth().format(Date.parse(day))),
      el("b", {}, inDigits(score)),
    );
    bar.style.setProperty("--share", String(score / most));
    return bar;
  });
  // Translators: above the player's scores on the days when they last played the daily drill.
  return el("div", {}, el("h3", {}, t("Your recent days")), el("ol", { class: "last-days" }, bars));
}
