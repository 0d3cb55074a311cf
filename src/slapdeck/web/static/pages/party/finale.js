// The end: the podium, and on each phone an award and a score to pass on.

import { at, serverOf } from "../../core/addresses.js";
import { el, fill, setText } from "../../core/dom.js";
import { inDigits, listed, t, tn } from "../../core/text.js";
import { getInvitation } from "../../ui/hosting/invite.js";
import { podium } from "../../ui/podium/podium.js";
import { toast } from "../../ui/widgets/announce.js";
import { button } from "../../ui/widgets/controls.js";
import { linkToCopy } from "../../ui/widgets/copy.js";
import { makeDialog, showOnce } from "../../ui/widgets/dialog.js";
import { icon } from "../../ui/widgets/icons.js";
import { playSound } from "../../ui/widgets/sound.js";
import { awardInWords } from "./awards.js";
import { resultsButton } from "./host/controls.js";
import { changeWatcher, inPoints } from "./parts.js";
import { placeOf } from "./standings.js";

/** @import { PartyView } from "#protocol" */

const STEPS = 3;

/** @param {string} url */
async function passOn(url) {
  try {
    if (navigator.share) return await navigator.share({ text: t("Can you beat my score?"), url });
    await navigator.clipboard.writeText(url);
    toast(t("Link copied."));
  } catch (error) {
    // A home network is plain http, where a browser offers neither.
    if (error instanceof DOMException && error.name === "AbortError") return;
    showOnce(makeDialog(t("Beat my score"), linkToCopy(t("Link to your best rush"), url)));
  }
}

/** @param {PartyView} party */
function ownResult({ you, of = 0, award }) {
  if (!you || !award) return [];
  const { sign, title, text } = awardInWords(award);
  return [
    el(
      "div",
      { class: "party-award" },
      icon(sign),
      el("div", {}, el("h2", {}, title), el("p", {}, text)),
    ),
    el(
      "p",
      { class: "party-result" },
      el("span", {}, placeOf(you, of)),
      el("span", {}, inPoints(you.points)),
    ),
  ];
}

/** @param {PartyView} party */
function headline({ top = [], you }) {
  const winners = top.filter(({ place }) => place === 1);
  if (winners.length === 1 && winners[0].member === you?.member) return t("You win!");
  if (!winners.length || winners.length > STEPS) return t("A draw");
  return tn("{names} won", "{names} won", winners.length, {
    names: listed(winners.map(({ name }) => name)),
  });
}

/**
 * @param {import("../../core/table/session.js").Session} session
 * @returns {import("./parts.js").View}
 */
export function finale(session) {
  const { connection, code, isScreen } = session;
  const [title, steps] = [el("h1"), el("div", { class: "party-podium" })];
  const own = el("div", { class: "panel party-own", hidden: isScreen });
  let [server, link] = [location.origin + at(""), ""];
  const share = button(t("Beat my score"), () => passOn(`${server}/beat#${link}`), {
    look: "primary big",
    icon: "share",
  });
  const again = button(t("Play again"), () => connection.send({ type: "to_lobby" }), {
    look: isScreen ? "primary big" : "",
    icon: "again",
  });
  const hosts = el(
    "div",
    { class: "party-start" },
    isScreen && resultsButton(session, "quiet"),
    again,
  );
  const changed = changeWatcher();

  /** A browser shares only straight after a tap, so the address is found beforehand. */
  async function findAddress() {
    const invitation = await getInvitation(code).catch(() => null);
    if (invitation?.url) server = serverOf(invitation.url);
  }

  return {
    element: el(
      "section",
      { class: "party-view party-finale" },
      el("div", { class: "party-hero" }, title, steps),
      el("div", { class: "party-side" }, own, share, hosts),
    ),
    update(party, fresh) {
      link = party.link ?? "";
      share.hidden = !link;
      hosts.hidden = !party.host;
      fill(own, ownResult(party));
      if (fresh && link) findAddress();
      const top = (party.top ?? []).filter(({ place }) => isScreen || place <= STEPS);
      if (!changed(party.step, top)) return;
      setText(title, headline(party));
      const places = top.map(({ place, name, animal, points }) => ({
        rank: place,
        name,
        animal,
        figure: inDigits(points),
      }));
      fill(steps, places.length > 0 && podium(places, { partial: true }).element);
      if (fresh && (isScreen || party.you?.place === 1)) playSound("win");
    },
  };
}
