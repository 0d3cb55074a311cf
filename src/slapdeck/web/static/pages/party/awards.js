// Each player's award, in words.

import { inDigits, t, tn } from "../../core/text.js";

/** @import { PartyAward } from "#protocol" */
/** @import { IconName } from "../../ui/widgets/icons.js" */

/** @param {number} count */
const inARow = (count) =>
  tn("{count} right slap in a row.", "{count} right slaps in a row.", count);

/** @param {number} count */
const rightSlaps = (count) =>
  tn("You made {count} right slap.", "You made {count} right slaps.", count);

/** @type {Record<PartyAward["kind"], (figure: number) => [sign: IconName, title: string, text: string]>} */
const AWARDS = {
  champion: () => ["trophy", t("Champion"), t("Nobody scored more than you.")],
  quickest: (ms) => ["bolt", t("Quickest hand"), t("Nobody beat your slap of {ms} ms.", { ms })],
  climber: (count) => [
    "chart",
    t("Climbed the most"),
    tn(
      "You rose {count} place after the first round.",
      "You rose {count} places after the first round.",
      count,
    ),
  ],
  longest_run: (count) => ["flame", t("Longest run"), inARow(count)],
  most_slaps: (count) => ["hand", t("Most right slaps"), rightSlaps(count)],
  best_rush: (points) => [
    "star",
    t("Best rush"),
    t("Nobody beat your score of {points} in a rush.", { points: inDigits(points) }),
  ],
  tables_won: (count) => [
    "crown",
    t("Table winner"),
    tn("You came first at {count} table.", "You came first at {count} tables.", count),
  ],
  no_wrong_slaps: (count) => [
    "eye",
    t("Sharp eyes"),
    tn("{count} right slap, and not one wrong.", "{count} right slaps, and not one wrong.", count),
  ],
  quick_slap: (ms) => ["bolt", t("Quick hands"), t("Your quickest slap took {ms} ms.", { ms })],
  run: (count) => ["flame", t("On a roll"), inARow(count)],
  slaps: (count) => ["hand", t("Good spotting"), rightSlaps(count)],
  rounds: (count) => [
    "cards",
    t("Good sport"),
    tn("You played {count} round.", "You played {count} rounds.", count),
  ],
  came: () => ["people", t("Welcome guest"), t("You came just in time to cheer.")],
};

/** @param {PartyAward} award */
export function awardInWords({ kind, figure }) {
  const [sign, title, text] = AWARDS[kind](figure);
  return { sign, title, text };
}
