// A name first matters when a friend sits down. Guests are asked as they do; this asks the host.

import { el } from "../core/dom.js";
import { personAt } from "../core/table/persons.js";
import { NAME_FIELD } from "../core/table/seating.js";
import { t } from "../core/text.js";
import { markGiven, wasGiven } from "../core/tips.js";
import { retypeName } from "../ui/people/regulars.js";
import { button, entry, form } from "../ui/widgets/controls.js";
import { makeDialog, showOnce } from "../ui/widgets/dialog.js";
import { banner } from "./banners.js";

/** @import { Session } from "../core/table/session.js" */

const TIP = "name";

/** @param {Session} session */
export function askHostsName(session) {
  const note = banner(t("Your name"), 2);

  function namelessSeat() {
    const { table, mine, isOwner, hasCompany } = session;
    const seat = table.seats[mine[0]];
    const matters = table.phase === "lobby" && isOwner && hasCompany && !table.options.nicknames;
    return matters && seat && personAt(table, seat)?.name === "" ? seat : undefined;
  }

  function open() {
    const field = { ...NAME_FIELD, required: true, autofocus: true, autocomplete: "nickname" };
    const { element, input } = entry(t("Your name"), field);
    async function save() {
      const seat = namelessSeat();
      if (!seat || (await retypeName(session.connection, session.table, seat, input.value)))
        dialog.close();
    }
    const saving = el("button", { class: "button primary" }, t("Save"));
    const dialog = makeDialog(
      t("What shall we call you?"),
      form("entry-row", save, element, saving),
    );
    showOnce(dialog);
  }

  function follow() {
    const seat = namelessSeat();
    if (!seat) return note.hide();
    if (wasGiven(TIP)) return;
    markGiven(TIP);
    note.show(
      t("Your friends see you as {name}.", { name: seat.name }),
      button(t("Give a name"), open, { look: "small" }),
      button("", note.hide, { look: "small round", icon: "close", name: t("Dismiss") }),
    );
  }

  session.connection.on("table", follow);
  follow();
}
