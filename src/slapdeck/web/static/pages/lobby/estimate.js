// "About 12 minutes", and a time limit for the host to accept when a game may drag on.

import { getJson } from "../../core/api.js";
import { el, setText } from "../../core/dom.js";
import { same } from "../../core/same.js";
import { FEWEST_SEATS } from "../../core/table/seating.js";
import { t, tn } from "../../core/text.js";
import { duration } from "../../rules/duration.js";
import { button } from "../../ui/widgets/controls.js";

/** @import { Estimate, TableView } from "#protocol" */

const SETTLE_MS = 350;

/** @param {number} minutes */
function rounded(minutes) {
  if (minutes >= 120) return tn("{count} hour", "{count} hours", Math.round(minutes / 60));
  const step = minutes > 30 ? 5 : 1;
  return duration(60 * Math.max(1, Math.round(minutes / step) * step));
}

/** @type {(estimate: Estimate, inMatch: boolean) => string} */
function about({ minutes, suggest_limit }, inMatch) {
  const time = rounded(minutes);
  // Translators: how long a game will take. {time} is like "12 minutes".
  if (!suggest_limit)
    return inMatch ? t("About {time} a game", { time }) : t("About {time}", { time });
  return inMatch
    ? t("About {time} a game, maybe much more", { time })
    : t("About {time}, maybe much more", { time });
}

/** @param {import("../../rules/game-picker.js").Setup} setup */
export function lengthEstimate({ code, connection, draft }) {
  /** @type {Estimate | null} */
  let estimate = null;
  /** @type {unknown} */
  let question;
  let hosting = false;
  let timer = 0;

  const line = el("span", { role: "status" });
  const accept = button("", () => draft.change({ time_limit: estimate?.suggest_limit ?? null }), {
    look: "small",
  });

  /** @param {Estimate | null} latest */
  function show(latest) {
    estimate = latest;
    const limit = estimate?.suggest_limit;
    setText(line, estimate ? about(estimate, draft.settings.match_to > 1) : "");
    accept.hidden = !hosting || !limit;
    // Translators: a button that sets a time limit. {time} is like "10 minutes".
    if (limit) setText(accept, t("Stop at {time}", { time: duration(limit) }));
  }

  /** @param {unknown} asked */
  async function ask(asked) {
    // A busy server may decline, and the table does as well without an estimate.
    const answer = await getJson(`/t/${code}/estimate`).catch(() => null);
    if (asked === question) show(answer);
  }

  connection.on("table", ({ phase }) => {
    if (phase === "lobby") return;
    clearTimeout(timer);
    question = null;
  });

  return {
    element: el("p", { class: "estimate" }, line),
    offer: accept,
    /** @param {TableView} table */
    update({ rules, options, seats, owner }) {
      hosting = owner === connection.member;
      const latest = [rules.settings, options, seats.map(({ bot, handicap }) => [bot, handicap])];
      if (same(latest, question)) return show(estimate);
      question = latest;
      show(null);
      clearTimeout(timer);
      if (seats.length >= FEWEST_SEATS) timer = setTimeout(() => ask(latest), SETTLE_MS);
    },
  };
}
