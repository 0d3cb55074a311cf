// The invitation: code, link and QR code. It never shows an address that friends cannot reach.

import { addressOf, at } from "../../core/addresses.js";
import { getJson, postJson, reasonOf } from "../../core/api.js";
import { el, fill, setText, useStyles } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { same } from "../../core/same.js";
import { rich, t } from "../../core/text.js";
import { announce } from "../widgets/announce.js";
import { button } from "../widgets/controls.js";
import { linkToCopy } from "../widgets/copy.js";
import { makeDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { shareControls, shareIsWrong, shareNews } from "./share.js";

/** @import { Invitation } from "#protocol" */
/** @import { Draft } from "../../core/host.js" */
/** @import { Act } from "./share.js" */

/**
 * @typedef {object} InviteOptions
 * @property {number | null} [screen] the member id of the big screen that shows it
 * @property {() => void} [becomeScreen]
 * @property {Draft} [draft]
 * @property {boolean} [party]
 */

const STYLES = ["../widgets/controls.css", "./invite.css"];
const LOOK_AGAIN_MS = 4000;
const LINK_COMING_MS = 500;
const LONG_ADDRESS = 24;
const NETWORK_HELP = t(
  "Phones must be on the same Wi-Fi, and not a guest network. If a firewall asks, allow Slapdeck (Python).",
);

/**
 * @param {string} code
 * @param {string} [query]
 * @returns {Promise<Invitation>}
 */
export function getInvitation(code, query = "") {
  return getJson(`/t/${code}/invite${query}`);
}

/** @param {string} url */
function addressToType(url) {
  const address = addressOf(url);
  const look = address.length > LONG_ADDRESS ? "invite-address long" : "invite-address";
  const [first, ...rest] = address.split(/(?=[./])/);
  return el("strong", { class: look }, first, ...rest.map((part) => [el("wbr"), part]));
}

/**
 * @param {string} code
 * @param {string} url
 * @param {string} query
 * @param {InviteOptions} options
 */
function howToJoin(code, url, query, { party }) {
  // The link is in the picture's address, so that a new link gets a new picture.
  const asked = new URLSearchParams(query);
  asked.set("of", url);
  const qr = el("img", {
    class: "invite-qr",
    src: at(`/t/${code}/qr.svg?${asked}`),
    alt: party ? t("QR code of the link to this party") : t("QR code of the link to this table"),
  });
  const words = rich(t("Scan this, or go to {address} and enter {code}"), {
    address: addressToType(url),
    code: el("strong", { class: "invite-code" }, code),
  });
  return el("div", { class: "invite-join" }, qr, el("p", {}, words));
}

/**
 * @param {string} code
 * @param {string | null} url
 */
function bigScreenLink(code, url) {
  const path = at(`/t/${code}/screen`);
  return el(
    "p",
    {},
    el("a", { href: path, target: "_blank" }, icon("screen"), " ", t("Open the big screen")),
    el(
      "small",
      {},
      url
        ? t("On a TV, go to {address}", { address: new URL(url).host + path })
        : t("For a TV or a laptop."),
    ),
  );
}

/** @type {(invitation: Invitation, code: string, query: string, act: Act, options: InviteOptions) => HTMLElement[]} */
function wayIn({ url, can_open }, code, query, act, options) {
  if (url) return [howToJoin(code, url, query, options)];
  const closed = can_open
    ? t("Only this computer can reach Slapdeck.")
    : t(
        "Only this computer can reach Slapdeck. To let friends in, start it with “slapdeck --lan”.",
      );
  const picture = el(
    "div",
    { class: "invite-closed" },
    icon("screen"),
    icon("signal"),
    icon("phone"),
  );
  const open = button(t("Open to my home network"), () => act("/api/lan"), { icon: "signal" });
  return [picture, el("p", {}, closed), ...(can_open ? [open] : [])];
}

/**
 * @param {Invitation} invitation
 * @param {string} code
 * @param {Act} act
 * @param {InviteOptions} options
 */
function otherWays({ url, can_open, share }, code, act, { screen = null, becomeScreen, party }) {
  // Plain http is a home network, where the firewall may be in the way.
  const needsHelp = url ? url.startsWith("http:") : can_open;
  return [
    url && linkToCopy(party ? t("Link to this party") : t("Link to this table"), url),
    needsHelp && el("small", {}, NETWORK_HELP),
    share && shareControls(share, act),
    screen === null && bigScreenLink(code, url),
    becomeScreen && button(t("Make this device the big screen"), becomeScreen, { look: "small" }),
  ];
}

/** A box for some of the invitation, with its own place to say what went wrong. */
function inviteBox() {
  const body = el("div", { class: "invite", tabindex: -1 });
  return { body, problem: el("p", { class: "error", role: "alert" }) };
}

/**
 * The whole invitation in one piece.
 * @type {(root: HTMLElement, code: string, options?: InviteOptions) => void}
 */
export function mountInvite(root, code, options = {}) {
  if (host.inviteElsewhere) return host.inviteElsewhere(root, options.draft);
  for (const file of STYLES) useStyles(new URL(file, import.meta.url));
  const box = inviteBox();
  fill(root, box.body, box.problem);
  followInvitation(code, "", box.body, (invitation, actIn) => {
    const act = actIn(box);
    fill(
      box.body,
      wayIn(invitation, code, "", act, options),
      otherWays(invitation, code, act, options),
    );
  });
}

/**
 * The lobby's card with the code and the QR code. The rest of the invitation is in a dialog.
 * @type {(code: string, options: InviteOptions) => HTMLElement}
 */
export function joinCard(code, options) {
  const [face, rest] = [inviteBox(), inviteBox()];
  const dialog = makeDialog(t("Invite friends"), rest.body, rest.problem);
  const open = () => dialog.showModal();
  if (host.inviteElsewhere) {
    host.inviteElsewhere(rest.body, options.draft);
    return button(t("Invite friends"), open, { look: "quiet small invite-more", icon: "people" });
  }
  const label = t("More ways to invite");
  const more = button("", open, { look: "quiet small invite-more", icon: "share", name: label });
  more.append(el("span", {}, label));
  const card = el("div", { class: "panel join-card" }, face.body, face.problem, more);
  // At a party every phone shows its own cards, so none follows the screen.
  const query =
    typeof options.screen === "number" && !options.party ? `?screen=${options.screen}` : "";
  followInvitation(code, query, card, (invitation, actIn) => {
    const { url, share } = invitation;
    const wrong = share && share.state !== "off" && shareIsWrong(share);
    card.classList.toggle("reachable", !!url);
    fill(
      face.body,
      wayIn(invitation, code, query, actIn(face), options),
      wrong && el("p", { class: "notice" }, shareNews(share)),
    );
    fill(rest.body, otherWays(invitation, code, actIn(rest), options));
  });
  return card;
}

/**
 * Draw the invitation, and again whenever it changes while `place` is in view.
 * @param {string} code
 * @param {string} query
 * @param {HTMLElement} place
 * @param {(invitation: Invitation, actIn: (box: ReturnType<typeof inviteBox>) => Act) => void} draw
 */
function followInvitation(code, query, place, draw) {
  /** @type {Invitation | undefined} */
  let shown;
  let timer = 0;

  /** @type {(box: ReturnType<typeof inviteBox>) => Act} */
  function actIn({ body, problem }) {
    return async (path, sent) => {
      try {
        await postJson(path, sent);
        setText(problem, "");
        await refresh();
        body.focus();
      } catch (error) {
        setText(problem, reasonOf(error));
        await refresh();
      }
    };
  }

  async function refresh() {
    const invitation = await getInvitation(code, query).catch(() => shown);
    if (invitation && !same(invitation, shown)) draw(invitation, actIn);
    const { share } = invitation ?? {};
    if (share && shown && share.state !== shown.share?.state) announce(shareNews(share));
    shown = invitation;
    clearTimeout(timer);
    // This computer may be opened to a network from another tab, or carried to another one.
    const settled = shown?.url?.startsWith(`${location.origin}/`);
    const coming = share?.state === "starting" || share?.state === "restarting";
    if (!settled) timer = setTimeout(lookAgain, coming ? LINK_COMING_MS : LOOK_AGAIN_MS);
  }

  function lookAgain() {
    if (place.offsetParent && !document.hidden) refresh();
    else timer = setTimeout(lookAgain, LOOK_AGAIN_MS);
  }

  refresh();
}
