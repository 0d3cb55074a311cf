// Why the party stands still, and the button that makes it go on.

import { el, setText } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { announce } from "../../ui/widgets/announce.js";
import { button } from "../../ui/widgets/controls.js";
import { handsOff } from "../../ui/widgets/hands-off.js";
import { icon } from "../../ui/widgets/icons.js";

/** @import { PartyView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/** @param {PartyView} party */
function reasonFor({ paused, may_resume }) {
  if (paused === "empty") return t("Waiting for a player to come back.");
  const why =
    paused === "restart" &&
    t("The server has restarted or been asleep. Every finished round is kept.");
  return [why, !may_resume && t("Waiting for the host.")].filter(Boolean).join(" ");
}

/** @param {Connection} connection */
export function pauseNote(connection) {
  const reason = el("p");
  const resume = button(t("Resume"), () => connection.send({ type: "resume" }), {
    look: "primary big",
    icon: "play",
  });
  connection.on("party", (party) => {
    setText(reason, party.paused ? reasonFor(party) : "");
    resume.hidden = !party.may_resume || party.paused === "empty";
  });
  return el("div", { class: "party-pause-note" }, reason, resume);
}

/**
 * For every view but a game in play, whose board has its own.
 * @param {Connection} connection
 */
export function pauseBanner(connection) {
  const heading = el("h2", {}, icon("pause"), t("Paused"));
  const element = el(
    "div",
    { class: "panel party-paused", hidden: true },
    heading,
    pauseNote(connection),
  );
  return {
    element,
    /** @param {PartyView | undefined} party */
    show(party) {
      const paused = party?.paused && (party.you || party.screen || party.host);
      if (paused && element.hidden) {
        announce(t("Paused."));
        // On a phone, Resume appears where Slap was.
        if (!party.screen) handsOff(element);
      }
      element.hidden = !paused;
    },
  };
}
