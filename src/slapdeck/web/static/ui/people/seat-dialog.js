// One player, close up: name and animal and, for the host, the handicap and who holds the seat.

import { el, fill, setText } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { changePerson } from "../../core/people/household.js";
import { personAt } from "../../core/table/persons.js";
import { closeUnless, deviceName, NAME_FIELD } from "../../core/table/seating.js";
import { t, tc, tn } from "../../core/text.js";
import { avatar } from "../cards/avatars.js";
import { passHost, removeDevice } from "../hosting/host-powers.js";
import { button, entry, fold, liveList } from "../widgets/controls.js";
import { ask, makeDialog } from "../widgets/dialog.js";
import { animalPicker } from "./animal-picker.js";
import { retypeName } from "./regulars.js";

/** @import { SeatView, SetAnimal, TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

const MOST_HANDICAP_MS = 2000;

/** @param {(ms: number) => void} onChange */
function handicapSlider(onChange) {
  const amount = el("span", { class: "chip", "aria-hidden": true });
  const slider = entry(
    el("span", { class: "row" }, t("Handicap"), amount),
    { type: "range", min: 0, max: MOST_HANDICAP_MS, step: 10 },
    (ms) => onChange(Number(ms)),
  );
  function showAmount() {
    const ms = slider.input.valueAsNumber;
    setText(amount, ms > 0 ? t("+{ms} ms", { ms }) : tc("handicap", "None"));
    slider.input.setAttribute(
      "aria-valuetext",
      tn("{count} millisecond", "{count} milliseconds", ms),
    );
  }
  slider.input.addEventListener("input", showAmount);
  const about = t("Added to each of their slaps, for all to see. Setting one ends “Even it out”.");
  return {
    element: el("div", {}, slider.element, el("small", { class: "muted" }, about)),
    /** @param {number} ms */
    set(ms) {
      slider.set(ms);
      showAmount();
    },
  };
}

/**
 * The devices that could take a seat.
 * @param {TableView} table
 * @param {SeatView} seat
 */
function otherDevices(table, seat) {
  return table.members
    .filter(({ id, present, screen }) => present && !screen && id !== seat.member)
    .map(({ id }) => ({ member: id, name: deviceName(table, id) }));
}

/** @param {Connection} connection */
export function seatDialog(connection) {
  /** @type {TableView} */
  let table;
  /** @type {SeatView} */
  let seat;
  let openedIn = "";
  let choosingAnimal = false;

  /** @param {string} typed */
  async function rename(typed) {
    if (seat.member !== connection.member) {
      connection.send({ type: "rename", player: seat.player, name: typed });
      return;
    }
    // The question takes the tap that ended the typing. Unless that was for an animal, it was Done.
    const finished = personAt(table, seat)?.name && !choosingAnimal;
    if (!(await retypeName(connection, table, seat, typed))) name.set(seat.name);
    else if (finished) dialog.close();
  }

  /** @param {SetAnimal["animal"]} animal */
  function setAnimal(animal) {
    const person = seat.member === connection.member && personAt(table, seat);
    const sent = connection.send({ type: "set_animal", player: seat.player, animal });
    if (sent && person) changePerson(person.id, { animal });
  }

  /** @param {{member: number, name: string}} device */
  function handButton({ member, name }) {
    function hand() {
      connection.send({ type: "hand_seat", player: seat.player, member });
      dialog.close();
    }
    return button(name, hand, {
      look: "small",
      icon: "phone",
      name: t("Hand to {name}", { name }),
    });
  }

  async function removePlayer() {
    const { player, name, member, bot } = seat;
    const shared = table.seats.some((each) => each.member === member && each.player !== player);
    dialog.close();
    if (!bot && !shared) return removeDevice(connection, table, name, { player });
    const detail = t("The others on their device stay.");
    if (
      bot ||
      (await ask(t("Remove {name}?", { name }), { detail, yes: t("Remove"), danger: true }))
    ) {
      connection.send({ type: "remove", player });
    }
  }

  async function giveUpSeat() {
    const { player } = seat;
    dialog.close();
    const question = {
      detail: t("A bot takes over the cards."),
      yes: t("Give it up"),
      danger: true,
    };
    if (table.phase !== "playing" || (await ask(t("Give up this seat?"), question))) {
      connection.send({ type: "stand", player });
    }
  }

  function makeThemHost() {
    dialog.close();
    if (seat.member !== null) passHost(connection, seat.member, seat.name);
  }

  const portrait = el("span", { class: "portrait" });
  const name = entry(t("Name"), { ...NAME_FIELD, required: true }, rename);
  name.input.addEventListener("focus", () => name.input.select());
  const animals = animalPicker(setAnimal);
  animals.element.addEventListener("pointerdown", () => {
    choosingAnimal = true;
  });
  name.input.addEventListener("input", () => {
    choosingAnimal = false;
  });
  const handicap = handicapSlider((ms) =>
    connection.send({ type: "set_handicap", player: seat.player, ms }),
  );
  const deviceButtons = el("div", { class: "row" });
  const devices = liveList(deviceButtons, handButton);
  const noDevice = el("p", { class: "muted" }, t("Open the invitation on that device first."));
  const handOver = fold(t("Hand this seat to another device"), deviceButtons, noDevice);
  const makeHost = button(t("Make host"), makeThemHost, { icon: "crown" });
  const remove = button(t("Remove from the table"), removePlayer, { look: "danger" });
  const stand = button(t("Give up this seat"), giveUpSeat);
  const done = button(t("Done"), () => dialog.close(), { look: "primary" });
  const dialog = makeDialog(
    t("Player"),
    el("div", { class: "entry-row" }, portrait, name.element),
    animals.element,
    handicap.element,
    handOver,
    el("div", { class: "row ends" }, makeHost, remove, stand, done),
  );
  closeUnless(dialog, connection, ({ phase }) => phase === openedIn);

  function draw() {
    const hosting = table.owner === connection.member;
    const own = seat.member === connection.member;
    if (!hosting && !own) return dialog.close();
    const others = otherDevices(table, seat);
    fill(portrait, avatar(seat.animal, { bot: !!seat.bot }));
    name.set(seat.name);
    name.input.disabled = table.options.nicknames && !seat.bot;
    animals.show(seat, table.seats);
    handicap.set(seat.handicap);
    devices.show(others);
    noDevice.hidden = others.length > 0;
    handicap.element.hidden = !hosting;
    handOver.hidden = !hosting || !host.joinable;
    stand.hidden = !own;
    makeHost.hidden = own || !!seat.bot || !seat.present;
    remove.hidden = own || (!!seat.bot && table.phase === "playing");
  }

  /** @param {number} player */
  function show(player) {
    const found = table.seats.find((each) => each.player === player);
    if (!found) return dialog.close();
    seat = found;
    draw();
  }

  return {
    /** @param {number} player */
    open(player) {
      openedIn = table.phase;
      handOver.open = false;
      dialog.showModal();
      show(player);
    },
    /** @param {TableView} latest */
    update(latest) {
      table = latest;
      if (dialog.open) show(seat.player);
    },
  };
}
