// Scores in the daily challenge: everybody's on one day, and one player's on their last days.

import { el } from "../../core/dom.js";
import { household, ownPlayer } from "../../core/people/players.js";
import { dailiesOf, dayOf } from "../../core/people/progress.js";
import { dayAndMonth, inDigits, t } from "../../core/text.js";
import { faceOf, labelOf } from "../../ui/people/regulars.js";
import { medal, medalName } from "../../ui/rush/medals.js";

const DAYS_SHOWN = 6;

/** @param {string} [kind] */
const badge = (kind) =>
  medalName(kind) && el("span", { role: "img", "aria-label": medalName(kind) }, medal(kind));

/**
 * Everybody on this device who has played on that day, unless that is only whoever is playing.
 * @param {string} day
 */
export function scoresOn(day) {
  const played = household()
    .people.map((person) => ({ person, points: -1, ...dailiesOf(person.id).get(day) }))
    .filter(({ points }) => points >= 0)
    .sort((one, other) => other.points - one.points);
  if (played.every(({ person }) => person.id === ownPlayer().id)) return false;
  const rows = played.map(({ person, points, medal: kind }) =>
    el(
      "li",
      {},
      faceOf(person),
      el("bdi", {}, labelOf(person)),
      badge(kind),
      el("b", {}, inDigits(points)),
    ),
  );
  const title = day === dayOf() ? t("Best today") : t("Best that day");
  return el("div", {}, el("h3", {}, title), el("ol", { class: "day-scores" }, rows));
}

/**
 * Only days that were played have a bar, so a missed one leaves no gap.
 * @param {string} today
 */
export function lastDays(today) {
  const days = [...dailiesOf(ownPlayer().id)].slice(-DAYS_SHOWN);
  if (days.every(([day]) => day === today)) return false;
  const most = Math.max(1, ...days.map(([, { points = 0 }]) => points));
  const bars = days.map(([day, { points = 0, medal: kind }]) => {
    const bar = el(
      "li",
      { "aria-current": day === today && "date" },
      el("time", { datetime: day }, dayAndMonth().format(Date.parse(day))),
      el("b", {}, inDigits(points)),
      badge(kind),
    );
    bar.style.setProperty("--share", String(points / most));
    return bar;
  });
  // Translators: above the player's scores on the days when they last played the daily challenge.
  return el("div", {}, el("h3", {}, t("Your recent days")), el("ol", { class: "last-days" }, bars));
}
