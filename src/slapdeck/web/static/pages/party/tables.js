// What a party adds to the board in a round of tables.

import { el, fill, setText } from "../../core/dom.js";
import { listed, t, tn } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { icon } from "../../ui/widgets/icons.js";
import { pauseNote } from "./pause.js";

/** @import { Result } from "#protocol" */

/** @param {Result} result */
function whoWon({ winners, players, why }) {
  const won = why === "draw" ? [] : winners.map((seat) => players[seat]);
  const names = listed(won.map(({ name }) => name));
  return [
    el(
      "div",
      {},
      won.map(({ animal }) => avatar(animal, { mood: "triumphant" })),
    ),
    el(
      "h2",
      {},
      won.length ? tn("{names} won", "{names} won", won.length, { names }) : t("A draw"),
    ),
    el("p", {}, t("The party goes on in a moment.")),
  ];
}

/**
 * @param {import("../../core/table/session.js").Session} session
 * @param {HTMLElement} buttons the host's
 * @param {HTMLElement} code
 */
export function tableParts({ connection, isScreen }, buttons, code) {
  const which = el("b", { class: "chip party-which", hidden: !isScreen });
  const stakes = el("span", { class: "chip" });
  const words = el("p");
  const watching = el(
    "div",
    { class: "pads", hidden: true },
    el("div", { class: "watching" }, icon("eye"), words),
  );
  const ending = el("div", { class: "pause-overlay party-ending", role: "status", hidden: true });

  connection.on("party", ({ round, rounds, seated }) => {
    const last = round?.number === rounds;
    setText(which, last ? t("The top table") : t("The closest table"));
    stakes.hidden = !last || isScreen;
    setText(stakes, t("Points × {count}", { count: round?.stakes ?? 1 }));
    setText(
      words,
      last
        ? t("You are watching the last round.")
        : t("You are watching, and will play in the next round."),
    );
    watching.hidden = isScreen || Boolean(seated);
  });
  connection.on("table", ({ phase, result }) => {
    ending.hidden = phase !== "over";
    fill(ending, result && phase === "over" && whoWon(result));
  });
  const chips = el("span", { class: "bar-notes" }, which, stakes, code);
  return { chips, buttons, watching, ending, paused: pauseNote(connection) };
}
