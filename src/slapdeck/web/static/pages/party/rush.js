// A party's rush on a phone.

import { el, setText } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { prepareDeck } from "../../ui/cards/cards.js";
import { RushBoard } from "../../ui/rush/rush-board.js";
import { playSound } from "../../ui/widgets/sound.js";
import { countdown, deckOf, roundOf } from "./parts.js";

/** @import { PartyView } from "#protocol" */

/**
 * @param {import("../../core/table/connection.js").Connection} connection
 * @param {HTMLElement} hostButtons
 * @returns {import("./parts.js").View}
 */
export function rush(connection, hostButtons) {
  const title = el("h1");
  const board = new RushBoard({
    bar: [title, hostButtons],
    slap: (card, ms) => connection.send({ type: "rush_slap", card, ms }),
  });
  const element = el("div", {}, board.element);
  /** @type {PartyView | undefined} */
  let latest;

  const countIn = countdown((seconds) => {
    if (!seconds) return board.stage.remark();
    board.stage.board.call.show({
      kind: "plain",
      sign: "clock",
      headline: String(seconds),
      detail: t("Get ready"),
    });
    playSound("tick");
  });

  connection.on("party", (party) => {
    if (party.stage === "intro") prepareDeck(deckOf(party));
    if (party.stage === "rush") return;
    countIn();
    board.stop();
  });
  connection.on("rush_card", (flip) => {
    if (element.hidden || !latest?.round) return;
    const { patterns, window_ms } = latest.round;
    countIn();
    // No card follows the last to name its pattern, but with only one there is no doubt.
    const named = flip.time_left < window_ms && patterns.length === 1;
    board.flip(flip, () => named && board.awaitSlap(flip.card, [patterns[0].name]));
  });
  connection.on("rush_answer", (answer) => element.hidden || board.answer(answer));

  return {
    element,
    update(party, fresh) {
      const { round, you, paused, ends_in = 0 } = party;
      if (round && you && (fresh || party.step !== latest?.step)) {
        setText(title, roundOf(party));
        board.stage.pile.deck = deckOf(party);
        board.begin(round.patterns, round.window_ms, you.animal);
      } else if (latest?.paused && !paused) {
        // The time left has grown by the wait for the next card.
        countIn(Math.max(0, ends_in - (latest.ends_in ?? 0)));
      }
      if (paused) {
        countIn();
        board.stage.remark();
      }
      latest = party;
    },
  };
}
