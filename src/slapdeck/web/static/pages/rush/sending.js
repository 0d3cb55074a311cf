// Sending a run to a friend, as a link or as a picture that holds the link.

import { at } from "../../core/addresses.js";
import { getJson, postJson } from "../../core/api.js";
import { el, fill, find } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { inDigits, t } from "../../core/text.js";
import { shareButton } from "../../ui/share/picture.js";
import { button } from "../../ui/widgets/controls.js";
import { linkToCopy } from "../../ui/widgets/copy.js";
import { notTwice } from "../../ui/widgets/second-tap.js";

/** @import { Picture } from "../../ui/share/picture.js" */

const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** Where friends can open a link, and whether that is only at this computer. */
async function beatPage() {
  const own = new URL(at("/beat"), location.href).href;
  if (!THIS_COMPUTER.test(location.hostname)) return { page: own, closed: false };
  const { url } = host.joinable ? await getJson("/api/address").catch(() => ({})) : { url: null };
  return { page: url ? `${url}/beat` : own, closed: !url };
}

/**
 * @param {string} label
 * @param {{link: string, score: number}} run
 * @param {() => Picture} picture
 */
export function sending(label, { link, score }, picture) {
  // Asked for now, since a browser shares only just after a tap.
  const found = beatPage().then(({ page, closed }) => ({ url: `${page}#${link}`, closed }));
  const fallback = el("div", { class: "stack", hidden: true });

  async function copy() {
    const { url, closed } = await found;
    const warning = t("Only this computer can reach Slapdeck, so the link opens only here.");
    fill(fallback, linkToCopy(t("Link to your run"), url), closed && el("small", {}, warning));
    fallback.hidden = false;
    find("button", fallback).click();
  }

  async function send() {
    const { url, closed } = await found;
    if (closed || !navigator.share) return copy();
    const text = t("I scored {score} in Slapdeck. Can you beat it?", { score: inDigits(score) });
    const excused = ["AbortError", "InvalidStateError"];
    await navigator.share({ text, url }).catch(async ({ name }) => {
      if (!excused.includes(name)) await copy();
    });
  }

  async function withQr() {
    const rows = await postJson("/api/rush/qr", { url: (await found).url });
    return { ...picture(), qr: { rows, caption: t("Scan to beat my score") } };
  }

  return {
    link: [button(label, notTwice(send), { look: "primary big", icon: "link" }), fallback],
    picture: shareButton(withQr),
  };
}
