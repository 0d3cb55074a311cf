// Getting into a game that has begun: take over a bot's hand, or wait for the next deal.

import { el } from "../../core/dom.js";
import { personWith, playAs } from "../../core/people/players.js";
import { nextToSit, peopleHere } from "../../core/table/persons.js";
import { closeUnless, NAME_FIELD, tableHasRoom } from "../../core/table/seating.js";
import { t } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { button, form } from "../widgets/controls.js";
import { makeDialog, showOnce } from "../widgets/dialog.js";
import { personMeant } from "./naming.js";
import { followGroup, labelOf, regulars, seatPeople } from "./regulars.js";

/** @import { Session } from "../../core/table/session.js" */

/**
 * The first on this device who waits takes over a bot's hand.
 * @type {(session: Session, bot: number) => void}
 */
export function takeSeat({ connection, table }, bot) {
  seatPeople(connection, table, peopleHere(table, connection).slice(0, 1), { player: bot });
}

/** @param {Session} session */
export function openJoin(session) {
  // On a slow connection, both halves of a double tap wait for this module to load.
  if (document.querySelector("#join[open]")) return;
  const { connection, table, mine, waiting } = session;
  const here = peopleHere(table, connection);
  const first = !mine.length;
  followGroup(connection);

  const name = el("input", { ...NAME_FIELD, autocomplete: "nickname" });
  const field = el("label", { class: "field" }, t("Name"), name);
  /** Whose name is in the field, or nobody for a newcomer. */
  let chosen = first ? (here[0] ?? nextToSit(table, connection)) : undefined;
  const known = regulars({
    one(person) {
      chosen = person;
      showChosen();
    },
    all: (people) => seatPeople(connection, session.table, people) && dialog.close(),
    says: (called) => t("Join as {name}", { name: called }),
  });
  const { nicknames } = table.options;
  function showChosen() {
    if (nicknames) name.value = chosen?.animal ? labelOf(chosen, true) : t("Somebody new");
    else name.value = chosen?.name ?? "";
  }
  showChosen();
  name.disabled = nicknames;
  known.show(here, nicknames);
  field.hidden = nicknames && !known.element.childElementCount;
  // A phone's keyboard would cover the names.
  name.autofocus = !known.element.childElementCount;

  /** @param {{player: number}} [bot] */
  async function sit(bot) {
    const person = await personMeant(nicknames ? "" : name.value, personWith(chosen?.id), here);
    if (!person) return;
    chosen = here.length ? person : playAs(person);
    if (seatPeople(connection, session.table, [person], bot)) dialog.close();
  }

  function stopWaiting() {
    if (connection.send({ type: "stand" })) dialog.close();
  }

  const takeovers = table.seats.map(
    ({ bot, player, animal, name: called }) =>
      bot &&
      el(
        "button",
        { class: "button takeover", type: "button", onclick: () => sit({ player }) },
        avatar(animal, { bot: true }),
        t("Take {name}’s seat", { name: called }),
      ),
  );
  const dialog = makeDialog(
    first ? t("Join in") : t("Add a player on this device"),
    known.element,
    form(
      "stack",
      () => sit(),
      field,
      takeovers,
      el(
        "button",
        { class: "button primary" },
        tableHasRoom(table) ? t("Join the next deal") : t("Join the queue"),
      ),
      waiting.length > 0 &&
        button(
          first ? t("Just watch") : t("Deal without {names}", { names: waiting }),
          stopWaiting,
          {
            look: "quiet",
          },
        ),
    ),
  );
  dialog.id = "join";
  closeUnless(dialog, connection, ({ options }) => options.nicknames === nicknames);
  showOnce(dialog);
}
