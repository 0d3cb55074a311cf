// The score between games: everybody's wins at this table and in the match, seated or not.

import { el, useStyles } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { button, liveList } from "../widgets/controls.js";
import { ask } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";

/** @import { TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/** @typedef {ReturnType<typeof scoresAt>[number]} Score */

/**
 * Most wins first.
 * @param {TableView} table
 */
function scoresAt({ seats, resting, waiting, rules, match_winners: matchWinners }) {
  const matchTo = rules.settings.match_to;
  const everybody = [
    ...seats.map((seat) => ({ ...seat, bot: !!seat.bot, seated: true })),
    ...[...resting, ...waiting].map((each) => ({ ...each, bot: false, seated: false })),
  ];
  return everybody
    .filter(({ seated, tally }) => seated || tally > 0)
    .sort((a, b) => b.tally - a.tally)
    .map(({ player, name, animal, bot, seated, tally, wins }) => {
      // Translators: games won, out of those needed to win the match.
      const soFar = wins > 0 ? t("{wins} of {goal}", { wins, goal: matchTo }) : "";
      const won = matchWinners.includes(player) ? t("Won the match") : "";
      // Once it is won, the next deal begins another, so nobody's wins count towards anything.
      const match = matchTo === 1 ? "" : matchWinners.length ? won : soFar;
      return { name, animal, bot, seated, tally, match };
    });
}

/** @param {Score} score */
function draw({ name, animal, bot, seated, tally, match }) {
  return el(
    "li",
    { class: "chip" },
    avatar(animal, { bot }),
    el("span", {}, el("bdi", {}, name), !seated && el("small", {}, t("Sitting out"))),
    el("b", {}, tally),
    match && el("span", { class: "in-match" }, icon("trophy"), match),
  );
}

/** @param {Connection} connection */
export function scoreboard(connection) {
  useStyles(new URL("./score.css", import.meta.url));

  async function clearScore() {
    const detail = t("Everybody goes back to no wins, at this table and in the match.");
    const sure = await ask(t("Clear the score?"), { detail, yes: t("Clear it"), danger: true });
    if (sure) connection.send({ type: "clear_score" });
  }

  const list = el("ul");
  const chips = liveList(list, draw);
  const clear = button(t("Clear the score"), clearScore, { look: "quiet small" });
  const element = el(
    "section",
    { class: "tally", "aria-label": t("Games won") },
    el("h2", {}, t("Games won")),
    list,
    clear,
  );
  return {
    element,
    /** @param {TableView} table */
    update(table) {
      const scores = scoresAt(table);
      element.hidden = !scores.some(({ tally, match }) => tally > 0 || match);
      clear.hidden = table.owner !== connection.member;
      chips.show(element.hidden ? [] : scores);
    },
  };
}
