// The players and the watchers, in the lobby and in the host's panel.

import { el } from "../../core/dom.js";
import { firstPlayerOn, watchersOf } from "../../core/table/seating.js";
import { t, tn } from "../../core/text.js";
import { avatar, colourOf } from "../cards/avatars.js";
import { passHost, removeDevice } from "../hosting/host-powers.js";
import { button, liveList } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { LEVELS } from "./bot-levels.js";
import { seatDialog } from "./seat-dialog.js";

/** @import { MemberView, TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/**
 * @param {TableView} table
 * @param {Connection} connection
 * @param {number} seat
 */
function describeSeat(table, connection, seat) {
  const { player, name, animal, member, bot, present, handicap, rival, matched, tally } =
    table.seats[seat];
  const level = LEVELS.find(({ value }) => value === bot);
  const hosting = table.owner === connection.member;
  const own = member === connection.member;
  const inLobby = table.phase === "lobby";
  const notes = [
    own && t("You"),
    !bot && player === firstPlayerOn(table, table.owner) && t("Host"),
    bot && (matched === null ? !rival && level?.bot : t("Match me")),
    // Translators: this player's device is not connected.
    !bot && !present && t("Away"),
    inLobby && table.options.dealer === seat && t("Dealer"),
    inLobby && tally > 0 && tn("{count} win", "{count} wins", tally),
  ];
  return {
    player,
    name,
    animal,
    handicap,
    bot: !!bot,
    notes: notes.filter(Boolean).join(" · "),
    editable: hosting || own,
    own,
    away: !bot && !present,
  };
}

/** @param {Connection} connection */
export function seatList(connection) {
  const dialog = seatDialog(connection);
  /** A tile is drawn again at each change, but its player arrives once. @type {Set<number>} */
  const arrived = new Set();

  /** @param {ReturnType<typeof describeSeat>} tile */
  function draw({ player, name, animal, handicap, bot, notes, editable, own, away }) {
    const face = [
      avatar(animal, { bot, mood: away ? undefined : "pleased" }),
      own && icon("edit"),
      el("strong", {}, el("bdi", {}, name)),
      el("small", {}, notes),
      handicap > 0 && el("small", { class: "place-handicap" }, t("+{ms} ms", { ms: handicap })),
    ];
    const open = { type: "button", "aria-haspopup": "dialog", onclick: () => dialog.open(player) };
    const tile = el(
      "li",
      { class: "place" },
      el(editable ? "button" : "div", { class: "place-face", ...(editable && open) }, face),
    );
    tile.classList.toggle("own", own);
    tile.classList.toggle("away", away);
    tile.classList.toggle("arriving", !arrived.has(player));
    arrived.add(player);
    tile.style.setProperty("--tint", colourOf(animal));
    return tile;
  }

  const element = el("ul", { class: "places", "aria-label": t("Players") });
  const tiles = liveList(element, draw);
  return {
    element,
    /** @param {TableView} table */
    update(table) {
      tiles.show(table.seats.map((_, seat) => describeSeat(table, connection, seat)));
      dialog.update(table);
    },
  };
}

/** @param {MemberView} member */
function watcherName(member) {
  const names = member.waiting;
  return names.length ? t("{names} (waiting)", { names }) : member.name;
}

/**
 * @param {Connection} connection
 * @param {{managed?: boolean}} [options] if not, it names only others who are not in the queue
 */
export function watcherList(connection, { managed = true } = {}) {
  /** @type {TableView} */
  let table;

  /** @param {{member: number, name: string, screen: boolean, host: boolean, editable: boolean}} watcher */
  function draw({ member, name, screen, host, editable }) {
    const remove = () => removeDevice(connection, table, name, { member });
    const makeHost = () => passHost(connection, member, name);
    return el(
      "li",
      { class: "chip" },
      icon(screen ? "screen" : "eye"),
      host ? t("{name} · Host", { name }) : name,
      editable && [
        button("", makeHost, {
          look: "quiet round",
          icon: "crown",
          name: t("Make {name} the host", { name }),
        }),
        button("", remove, {
          look: "quiet round",
          icon: "close",
          name: t("Remove {name}", { name }),
        }),
      ],
    );
  }

  const list = el("ul", { class: "chips", "aria-label": t("Watching") });
  const chips = liveList(list, draw);
  const element = el("div", { class: "row" }, el("strong", {}, t("Watching")), list);
  return {
    element,
    /** @param {TableView} latest */
    update(latest) {
      table = latest;
      const { owner } = table;
      const leftOut = table.members.filter(({ present, waiting }) => !present && waiting.length);
      const watchers = [...watchersOf(table), ...leftOut].filter(
        ({ id, waiting }) => managed || (id !== connection.member && !waiting.length),
      );
      element.hidden = watchers.length === 0;
      chips.show(
        watchers.map((watcher) => ({
          member: watcher.id,
          name: watcher.id === connection.member ? t("You") : watcherName(watcher),
          screen: watcher.screen,
          host: watcher.id === owner,
          editable: managed && owner === connection.member && watcher.id !== owner,
        })),
      );
    },
  };
}
