// A friend's run, from the link after the "#": the same cards, against their hand.

import { at } from "../../core/addresses.js";
import { postJson, reasonOf } from "../../core/api.js";
import { el, fill, find } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { knownAs } from "../../core/people/animals.js";
import { ownPlayer } from "../../core/people/players.js";
import { t } from "../../core/text.js";
import { avatar, usualAnimal } from "../../ui/cards/avatars.js";
import { showPlayingAs } from "../../ui/people/playing-as.js";
import { button } from "../../ui/widgets/controls.js";
import { show, views } from "../../ui/widgets/views.js";
import { Attempt } from "./attempt.js";
import { firstTryAt, isCurrentDaily, scoreLeftovers } from "./first-try.js";
import { Ghost } from "./ghost.js";
import { Minute } from "./minute.js";
import { inPoints, tryInWords, whatToSlap } from "./parts.js";
import { pileByPile } from "./piles.js";
import { against } from "./results.js";

/** @import { DealtRush, RushScore } from "#protocol" */

/** Far more than any link has. What follows can only be something else. */
const MOST_LETTERS = 2000;

/** @param {DealtRush} rush */
function whatIsAtStake(rush) {
  if (firstTryAt(rush, ownPlayer().id)) return t("You have seen these cards, so this is practice.");
  if (isCurrentDaily(rush))
    return t("These are the daily challenge’s cards, so this is your one try that counts.");
  return t("Quicker slaps score more, and wrong ones cost points.");
}

/**
 * This person's own first try at the cards, for when a friend has sent their run back.
 * @type {(rush: DealtRush) => Promise<RushScore | null>}
 */
async function firstRunAt(rush) {
  const link = firstTryAt(rush, ownPlayer().id)?.link;
  if (!link || link === rush.ghost?.link) return null;
  return postJson("/api/rush/open", { link }).then(
    ({ ghost }) => ghost,
    () => null,
  );
}

/** @param {DealtRush & {ghost: RushScore}} rush */
function offer(rush) {
  const { score, animal, first_try } = rush.ghost;
  const ghost = new Ghost(rush.ghost);
  const minute = new Minute(t("Beat my score"), ghost.element);
  const start = () => new Attempt(rush, { minute, ghost, back }).start();
  async function draw() {
    const own = await firstRunAt(rush);
    const challenge = [
      avatar(animal, { mood: "pleased" }),
      el("h2", {}, t("{name} challenges you!", { name: knownAs(rush.ghost) })),
      el("p", { class: "day-score" }, inPoints(score)),
      el("p", { class: "chip" }, tryInWords(first_try)),
    ];
    fill(
      find("#offer"),
      el("div", { class: "hero" }, own ? against(own, rush.ghost) : challenge),
      el(
        "section",
        { class: "panel stack" },
        own ? pileByPile(rush, own, rush.ghost) : whatToSlap(rush),
        button(t("Start the minute"), start, { look: "primary big", icon: "bolt" }),
        el("small", {}, whatIsAtStake(rush)),
      ),
    );
  }
  function back() {
    showPlayingAs(find("#playing-as"), draw);
    draw();
    show(views.setup);
  }
  views.run.append(minute.board.element);
  back();
}

/** @param {string} why */
function explain(why) {
  fill(
    find("#offer"),
    el(
      "section",
      { class: "panel stack" },
      el("div", { class: "hero" }, avatar(usualAnimal(0), { mood: "sorry" })),
      el("p", { role: "alert" }, why),
      el("a", { class: "button primary", href: at("/daily") }, t("Play the daily challenge")),
      button(t("Try again"), () => host.reload()),
    ),
  );
}

scoreLeftovers();
postJson("/api/rush/open", { link: location.hash.slice(1, MOST_LETTERS) }).then(offer, (error) =>
  explain(reasonOf(error)),
);
addEventListener("hashchange", () => host.reload());
