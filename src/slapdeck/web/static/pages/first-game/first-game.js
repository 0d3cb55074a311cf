// What a device's first game adds to the table: Skip, and one stop at the first face card.

import { find } from "../../core/dom.js";
import { setDismissed } from "../../core/tables.js";
import { t } from "../../core/text.js";
import { markGiven, wasGiven } from "../../core/tips.js";
import { firstGameAt } from "../../rules/first-game.js";
import { setHomePrefs } from "../../rules/quick-play-prefs.js";
import { dialogIsOpen } from "../../ui/presses/input.js";
import { button } from "../../ui/widgets/controls.js";

/** @import { Challenged, Play } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

const TIP = "face-card";

/** @param {Session} session */
export function guide(session) {
  const { code, connection } = session;
  /** What is explained once the table has stopped. @type {[string, Challenged] | undefined} */
  let due;

  function skip() {
    setDismissed(code, true);
    firstGameAt(code)?.go();
  }
  // Translators: a short button beside the clock, which leaves the first game for the real one.
  const skipButton = button(t("Skip"), skip, {
    look: "small quiet",
    name: t("Skip to the real game"),
  });
  find(".stage .bar-chips").append(skipButton);

  function resume() {
    const { game, phase } = session.table;
    if (phase === "playing" && !dialogIsOpen()) connection.send({ type: "resume", game });
  }

  /**
   * The table settles any race before it stops, so nothing covers the pile until it says so.
   * @param {Play} play
   */
  function follow({ events = [], pile, paused }) {
    if (wasGiven(TIP) || !firstGameAt(code) || session.hasCompany) return;
    const challenge = events.find((each) => each.event === "challenged");
    if (challenge && !due && connection.send({ type: "pause", game: session.table.game })) {
      due = [pile[pile.length - 1], challenge];
    }
    if (!(due && paused)) return;
    const [card, challenged] = due;
    markGiven(TIP);
    import("./face-card.js")
      .then((it) => it.explainFaceCard(session, card, challenged, skip))
      .then(resume, resume);
  }

  connection.on("play", follow);
  connection.on("table", ({ phase }) => {
    if (phase !== "lobby") return;
    // Whoever sets the table up afresh has a game of their own.
    setHomePrefs({ firstTable: "" });
    skipButton.remove();
  });
}
