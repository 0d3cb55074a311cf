// On the end screen, for this device's players: stars, new bests, and a step to take next.

import { at } from "../../core/addresses.js";
import { el } from "../../core/dom.js";
import { isFinished } from "../../core/people/lessons.js";
import { ownPlayer } from "../../core/people/players.js";
import { entriesOf } from "../../core/people/progress.js";
import { CARDS_FOR_STARS, noteResult } from "../../core/table/own-results.js";
import { t } from "../../core/text.js";
import { cardsStyled, stars, stepCard } from "../../rules/ladder/cards.js";
import { loadLadder, nextStep, rungsOf } from "../../rules/ladder/rungs.js";
import { newBest } from "../../ui/people/bests.js";
import { icon } from "../../ui/widgets/icons.js";

/** @import { Result } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

/**
 * `climbed` says that a rival was beaten, so the next one outranks a rematch.
 * @param {Session} session
 * @param {Result} result
 */
export async function whatNext(session, result) {
  const { table, mine, hasCompany } = session;
  const ours = noteResult(table.code, result);
  const news = ours.flatMap(({ standing, bests: [best] }) => {
    const { best_ms: fastest, median_ms: usual, streak, name } = standing;
    const figure = best && { fastest, usual, streak, score: null }[best];
    return figure ? [newBest(best, figure, ours.length > 1 ? name : undefined)] : [];
  });
  const ms = table.seats.find(({ matched }) => matched)?.matched;
  if (ms) news.push(el("p", {}, t("Next game, the bots match your speed: about {ms} ms.", { ms })));
  if (!result.rival && table.seats.some(({ rival }) => rival)) {
    news.push(el("p", {}, t("The duel was changed, so it does not count for the ladder.")));
  }
  const won = ours[0]?.stars ?? 0;
  const cards = won && CARDS_FOR_STARS[won - 1];
  if (cards) news.unshift(el("p", {}, t("End with {cards} cards for another star.", { cards })));
  if (won) news.unshift(stars(won));

  // The step is taken by whoever is playing, who may have finished somebody else's game.
  const own = ours[0]?.who === ownPlayer().id;
  const alone = own && mine.length === 1 && !hasCompany && table.rules.patterns.length > 0;
  // Without the ladder there is only no suggestion.
  const [ladder] = alone ? await Promise.all([loadLadder().catch(() => null), cardsStyled]) : [];
  if (!ladder) return { news, step: [], climbed: false };
  const entries = entriesOf(ownPlayer().id);
  const step = nextStep(rungsOf(ladder, entries), entries, isFinished);
  const rematch = "rival" in step && step.rival.id === result.rival;
  const toLadder = el(
    "a",
    { class: "button small", href: at("/ladder") },
    icon("trophy"),
    t("The ladder"),
  );
  if (rematch)
    news.push(
      el(
        "p",
        {},
        el("b", {}, t("{name}: {words}", { name: step.rival.name, words: step.rival.about })),
      ),
    );
  const card = !rematch && stepCard(step, won ? "primary big" : "");
  return { news, step: [card, result.rival && toLadder], climbed: won > 0 };
}
