// On the end screen, for this device's players: stars, new bests, and a step to take next.

import { isFinished } from "../../core/people/lessons.js";
import { ownPlayer } from "../../core/people/players.js";
import { entriesOf } from "../../core/people/progress.js";
import { cardsForStars, noteResult } from "../../core/table/own-results.js";
import { t } from "../../core/text.js";
import { nextRivalCard, stepLink } from "../../rules/ladder/cards.js";
import { loadLadder, nextStep, rungsOf } from "../../rules/ladder/rungs.js";
import { BESTS } from "../../ui/people/bests.js";

/** @import { Result } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */
/** @import { Prize } from "../../ui/podium/prizes.js" */

/**
 * `alone` says that there is one player here to suggest a step to.
 * @param {Session} session
 * @param {Result} result
 */
export function ownNews({ table, mine, hasCompany }, result) {
  const ours = noteResult(table.code, result);
  /** @type {Prize[]} */
  const prizes = ours.flatMap(({ standing, bests: [best] }) => {
    const { best_ms: fastest, median_ms: usual, streak, name, animal } = standing;
    const figure = best && { fastest, usual, streak, points: null }[best];
    if (!figure) return [];
    const { label: what, shown } = BESTS[best];
    const detail = t("{what}: {figure}", { what, figure: shown(figure) });
    return [{ sign: "bolt", title: t("A new best!"), detail, name, animal }];
  });
  const stars = ours[0]?.stars ?? 0;
  const cards = stars && cardsForStars(result)[stars - 1];
  if (cards) {
    const detail = t("End with {cards} cards for another star.", { cards });
    prizes.push({ sign: "star", title: t("Rival beaten!"), detail });
  }
  if (!result.rival && table.seats.some(({ rival }) => rival)) {
    const detail = t("The duel was changed, so it does not count for the ladder.");
    prizes.push({ sign: "warning", title: t("The ladder"), detail });
  }
  const ms = table.seats.find(({ matched }) => matched)?.matched;
  if (ms) {
    const detail = t("Next game, the bots match your speed: about {ms} ms.", { ms });
    prizes.push({ sign: "bot", title: t("Match me"), detail });
  }
  // The step is taken by whoever is playing, who may have finished somebody else's game.
  const own = ours[0]?.who === ownPlayer().id;
  const alone = own && mine.length === 1 && !hasCompany && table.rules.patterns.length > 0;
  return { stars, prizes, alone };
}

/**
 * The next rival after a climb, help after two losses, and the weakness of a rival who won.
 * @type {(result: Result, climbed: boolean) => Promise<{offer?: HTMLElement, tips?: Prize[]}>}
 */
export async function stepAfter(result, climbed) {
  // Without the ladder there is only no suggestion.
  const ladder = await loadLadder().catch(() => null);
  if (!ladder) return {};
  const entries = entriesOf(ownPlayer().id);
  const rungs = rungsOf(ladder, entries);
  const step = nextStep(rungs, entries, isFinished);
  if (climbed) {
    return {
      offer: "rival" in step ? nextRivalCard(step.rival, rungs) : stepLink(step, "primary big"),
    };
  }
  return {
    offer: "lesson" in step || "drill" in step ? stepLink(step, "quiet small") : undefined,
    tips: rungs
      .filter(({ id }) => id === result.rival)
      .map(({ id, name, about }) => ({ sign: "bulb", title: name, detail: about, animal: id })),
  };
}
