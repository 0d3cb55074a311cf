// The host's round buttons, which are in reach on every view.

import { el } from "../../../core/dom.js";
import { t } from "../../../core/text.js";
import { roundButton } from "../../../ui/table/bar-buttons.js";
import { notTwice } from "../../../ui/widgets/second-tap.js";

/** @import { PartyView } from "#protocol" */

/** @param {PartyView} party */
export const underWay = ({ stage }) => stage !== "lobby" && stage !== "podium";

/**
 * @param {import("../../../core/table/session.js").Session} session
 * @param {() => void} openControls
 */
export function hostButtons({ connection, isScreen }, openControls) {
  let step = 0;
  const pause = roundButton(t("Pause"), "pause", () => connection.send({ type: "pause" }));
  const skip = roundButton(
    t("Skip"),
    "stepOn",
    notTwice(() => connection.send({ type: "skip", step })),
  );
  const controls = roundButton(t("Host’s controls"), "crown", openControls);
  const element = el("span", { class: "party-host-buttons", hidden: true }, pause, skip, controls);
  connection.on("party", (party) => {
    step = party.step;
    element.hidden = !party.host;
    pause.hidden = !underWay(party);
    pause.toggleAttribute("disabled", Boolean(party.paused) && party.paused !== "empty");
    // A phone has no room for it, and a slapping hand is too near.
    skip.hidden = !isScreen || !underWay(party);
  });
  return element;
}
