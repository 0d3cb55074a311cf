// Getting a seat back in another browser: a player says who they were, and somebody entitled agrees.

import { el } from "../core/dom.js";
import { absentDevices, deviceName, ownMember } from "../core/table/seating.js";
import { listed, t } from "../core/text.js";
import { announce } from "../ui/widgets/announce.js";
import { button } from "../ui/widgets/controls.js";
import { makeDialog, showOnce } from "../ui/widgets/dialog.js";
import { banner } from "./banners.js";

/** @import { MemberView, TableView } from "#protocol" */
/** @import { Connection } from "../core/table/connection.js" */

/** @typedef {[label: string, act: () => unknown]} Answer */
/** @typedef {{text: string, about: unknown, yes?: Answer, no: Answer}} Question */

/** @type {(table: TableView, member: number | null) => string[]} */
function playersOn({ seats, members }, member) {
  const seated = seats.filter((seat) => seat.member === member).map(({ name }) => name);
  return [...seated, ...(members.find(({ id }) => id === member)?.waiting ?? [])];
}

/** @type {(table: TableView, member: number | null) => string[]} */
function namesOn(table, member) {
  const players = playersOn(table, member);
  return players.length ? players : [deviceName(table, member)];
}

/** @param {Connection} connection */
export function mountSeatClaims(connection) {
  // Somebody else is waiting for a judge's answer, and nobody for a newcomer's.
  const [asJudge, asNewcomer] = [0, 1].map((patience) =>
    banner(t("Getting a seat back"), patience),
  );
  /** The absent devices that this one has said it is not. @type {Set<number>} */
  const notUs = new Set();
  /** @type {TableView} */
  let table;
  /** The device that we have asked for. It is no longer claimed if the answer was no. */
  let asked = 0;
  let shown = "";

  /** @returns {Question | undefined} */
  function forJudge() {
    const isOursToSay = (/** @type {MemberView} */ { claims }) => {
      const claimed = table.members.find(({ id }) => id === claims);
      if (!claimed || claimed.id === connection.member) return !!claimed;
      return !claimed.present && table.doorkeepers.includes(connection.member);
    };
    const back = table.members.find((each) => each.id !== connection.member && isOursToSay(each));
    if (!back) return;
    const answer = (/** @type {boolean} */ yes) => () =>
      connection.send({ type: "answer_claim", member: back.id, yes });
    const names = namesOn(table, back.claims);
    const text =
      back.claims === connection.member
        ? t("Another browser asks for your place. Is that you?")
        : back.claims === table.owner
          ? t("Let another browser be {names}, the host?", { names })
          : t("Let another browser play as {names}?", { names });
    return { text, about: back.id, yes: [t("Yes"), answer(true)], no: [t("No"), answer(false)] };
  }

  /** @param {number} member */
  function claim(member) {
    // A seat taken here in the meantime was taken by mistake.
    for (const { player, member: holder } of table.seats) {
      if (holder === connection.member) connection.send({ type: "stand", player });
    }
    connection.send({ type: "claim", member });
  }

  /** @param {MemberView[]} absent */
  function choose(absent) {
    const choices = absent.map(({ id }) =>
      button(listed(namesOn(table, id)), () => {
        claim(id);
        dialog.close();
      }),
    );
    const dialog = makeDialog(t("Who were you?"), el("div", { class: "row" }, choices));
    showOnce(dialog);
  }

  /** Somebody who has sat down is asked only if the table had to call them "Ben 2". */
  function couldBeUs(/** @type {MemberView} */ { id }) {
    const ours = playersOn(table, connection.member);
    const twin = ours.length === 1 && playersOn(table, id).includes(ours[0].replace(/ \d$/, ""));
    return !notUs.has(id) && (twin || !ours.length);
  }

  /** @returns {Question | undefined} */
  function forNewcomer() {
    const claims = ownMember(table, connection)?.claims;
    if (claims) {
      asked = claims;
      const text = table.doorkeepers.length
        ? t("Asking the host, and your other browser…")
        : t("Say yes in your other browser, or on the computer that runs Slapdeck.");
      const takeBack = () => {
        asked = 0;
        connection.send({ type: "claim", member: null });
      };
      return { text, about: claims, no: [t("Cancel"), takeBack] };
    }
    const absent = absentDevices(table, connection).filter(couldBeUs);
    if (!absent.length || table.owner === connection.member) return;
    const about = absent.map(({ id }) => id);
    const pass = () => {
      for (const id of about) notUs.add(id);
      update(table);
    };
    if (about.includes(asked)) {
      /** @type {Answer} */
      const again = [t("Ask again"), () => claim(asked)];
      return { text: t("The answer was no."), about, yes: again, no: [t("Cancel"), pass] };
    }
    const [{ id, screen }, another] = absent;
    const text = screen
      ? t("Was this the host’s big screen?")
      : another
        ? t("Were you already playing here?")
        : t("Were you playing as {names}?", { names: namesOn(table, id) });
    const yes = () => (another ? choose(absent) : claim(id));
    return { text, about, yes: [t("Yes"), yes], no: [t("No"), pass] };
  }

  function hide() {
    asJudge.hide();
    asNewcomer.hide();
  }

  /** @param {TableView} latest */
  function update(latest) {
    table = latest;
    const judging = forJudge();
    const question = judging ?? forNewcomer();
    const asking = JSON.stringify([question?.text, question?.about]);
    if (asking === shown) return;
    shown = asking;
    hide();
    if (!question) return;
    const { text, yes, no } = question;
    (judging ? asJudge : asNewcomer).show(
      text,
      yes && button(...yes, { look: "primary small" }),
      button(...no, { look: "small" }),
    );
    announce(text);
  }

  connection.on("bye", () => {
    shown = "";
    hide();
  });
  return update;
}
