// The table of a game's figures.

import { el, useStyles } from "../../core/dom.js";
import { rich, t, tc } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { figureTable } from "./figures.js";

/**
 * `cards` is null for somebody who left.
 * @typedef {Pick<import("#protocol").Standing, "name" | "animal" | "bot" | "slaps_won" | "fines" | "fastest_ms" | "median_ms"> & {cards: number | null}} Figures
 */

export const standingsStyled = useStyles(new URL("./standings.css", import.meta.url));

/** @param {number | null} ms */
const time = (ms) =>
  ms === null ? "–" : el("small", {}, rich(t("{ms} ms"), { ms: el("b", {}, ms) }));

/** @param {Figures} player */
function row({ name, animal, bot, cards, slaps_won, fines, fastest_ms, median_ms }) {
  const left = cards === null && el("small", { class: "muted" }, t("Left the game"));
  const who = el("div", {}, avatar(animal, { bot }), el("span", {}, el("bdi", {}, name), left));
  const figures = [cards ?? "–", slaps_won, fines, time(fastest_ms), time(median_ms)];
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, who),
    figures.map((figure) => el("td", {}, figure)),
  );
}

/** @param {Figures[]} players */
export function standings(players) {
  const heads = [
    // Translators: this and the next five head narrow columns. Words of seven letters fit.
    tc("column", "Player"),
    tc("column", "Cards"),
    tc("column", "Slaps"),
    tc("column", "Wrong slaps"),
    tc("column", "Fastest"),
    tc("column", "Typical"),
  ];
  const rows = [...players].sort((one, other) => (other.cards ?? -1) - (one.cards ?? -1)).map(row);
  return figureTable({ class: "standings", "aria-label": t("Results") }, heads, rows);
}
