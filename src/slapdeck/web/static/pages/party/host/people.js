// The host's list of everybody at the party.

import { el } from "../../../core/dom.js";
import { t } from "../../../core/text.js";
import { avatar } from "../../../ui/cards/avatars.js";
import { button, liveList } from "../../../ui/widgets/controls.js";
import { ask } from "../../../ui/widgets/dialog.js";

/** @import { GuestView } from "#protocol" */

/** @param {import("../../../core/table/connection.js").Connection} connection */
export function people(connection) {
  /** @param {GuestView} guest */
  async function remove({ member, name }) {
    const options = {
      detail: t("You can let them back in, with their points."),
      yes: t("Remove"),
      danger: true,
    };
    if (await ask(t("Remove {name}?", { name }), options))
      connection.send({ type: "remove", member });
  }

  /** @param {GuestView} guest */
  async function makeHost({ member, name }) {
    const detail = t("They will be able to do all that you can, and you stay a host too.");
    if (await ask(t("Give {name} the controls?", { name }), { detail }))
      connection.send({ type: "make_host", member });
  }

  /** @param {GuestView} guest */
  function actions(guest) {
    const { member, name, present, host, removed } = guest;
    if (member === connection.member) return [];
    const letIn = () => connection.send({ type: "let_in", member });
    if (removed)
      return [button(t("Let in"), letIn, { look: "small", name: t("Let {name} in", { name }) })];
    const look = "quiet round";
    return [
      present &&
        !host &&
        button("", () => makeHost(guest), {
          look,
          icon: "crown",
          name: t("Give {name} the controls", { name }),
        }),
      button("", () => remove(guest), { look, icon: "close", name: t("Remove {name}", { name }) }),
    ];
  }

  /** @param {GuestView} guest */
  function draw(guest) {
    const { name, animal, present, host, removed } = guest;
    const note = removed ? t("Removed") : (host && t("host")) || (!present && t("Away"));
    const words = el(
      "span",
      {},
      el("bdi", {}, name),
      note && el("small", { class: "muted" }, note),
    );
    return el("li", {}, avatar(animal), words, actions(guest));
  }

  const element = el("ul", { class: "party-people", "aria-label": t("Players") });
  return { element, show: liveList(element, draw).show };
}
