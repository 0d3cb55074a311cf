// The host's dialog: skipping on, the door, the people, the results and ending early.

import { reasonOf, request } from "../../../core/api.js";
import { el } from "../../../core/dom.js";
import { t } from "../../../core/text.js";
import { toast } from "../../../ui/widgets/announce.js";
import { button, toggle } from "../../../ui/widgets/controls.js";
import { ask, makeDialog } from "../../../ui/widgets/dialog.js";
import { saveFile } from "../../../ui/widgets/save-file.js";
import { notTwice } from "../../../ui/widgets/second-tap.js";
import { underWay } from "./buttons.js";
import { people } from "./people.js";

/** @import { PartyView } from "#protocol" */
/** @import { Session } from "../../../core/table/session.js" */

/** @type {(session: Session, look?: string) => HTMLElement} */
export function resultsButton({ code, identity }, look) {
  async function download() {
    const body = JSON.stringify({ token: identity.token });
    const headers = { "Content-Type": "application/json" };
    try {
      const response = await request(`/t/${code}/results`, { method: "POST", headers, body });
      // Read as text, it would lose the mark by which Excel knows its encoding.
      saveFile(`slapdeck-party-${code}.csv`, await response.blob());
    } catch (error) {
      toast(reasonOf(error));
    }
  }
  return button(t("Download the results"), notTwice(download), { look, icon: "download" });
}

/**
 * @param {Session} session
 * @returns {() => void} opens it
 */
export function hostControls(session) {
  const { connection } = session;
  /** @type {PartyView} */
  let latest;

  function skipOn() {
    connection.send({ type: "skip", step: latest.step });
    dialog.close();
  }

  async function endEarly() {
    const detail = t(
      "Everybody goes back to the lobby. The results so far can be downloaded until you start again.",
    );
    if (!(await ask(t("End the party?"), { detail, yes: t("End the party"), danger: true })))
      return;
    connection.send({ type: "to_lobby" });
    dialog.close();
  }

  const skip = button(t("Skip"), skipOn, { icon: "stepOn" });
  const end = button(t("End the party"), endEarly, { icon: "close" });
  const results = resultsButton(session);
  const lock = toggle(
    t("Lock the party"),
    (locked) => connection.send({ type: "lock", locked }) || draw(),
    t("Nobody new can join."),
  );
  const list = people(connection);
  const actions = el("div", { class: "pair" }, skip, end, results);
  const dialog = makeDialog(t("Host’s controls"), actions, lock.element, list.element);

  function draw() {
    skip.hidden = end.hidden = !underWay(latest);
    results.hidden = !latest.has_results;
    actions.hidden = skip.hidden && results.hidden;
    lock.set(Boolean(latest.locked));
    list.show(latest.guests ?? []);
  }

  connection.on("party", (party) => {
    latest = party;
    if (!party.host) dialog.close();
    if (dialog.open) draw();
  });
  return () => {
    draw();
    if (!dialog.open) dialog.showModal();
  };
}
