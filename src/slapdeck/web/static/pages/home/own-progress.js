// On the home page: the next rival, and the score of today’s drill.

import { fill, find } from "../../core/dom.js";
import { ownPlayer } from "../../core/people/players.js";
import { bestByDay, dayOf, entriesOf } from "../../core/people/progress.js";
import { inDigits, t } from "../../core/text.js";
import { loadLadder, nextRival, rungsOf } from "../../rules/ladder/rungs.js";
import { avatar } from "../../ui/cards/avatars.js";

const usualDaily = find("#daily-note").textContent;

export async function showOwnProgress() {
  const entries = entriesOf(ownPlayer().id);
  const score = bestByDay(entries).get(dayOf());
  const played = score !== undefined && t("Today: {score}", { score: inDigits(score) });
  fill(find("#daily-note"), played || usualDaily);

  // The tile leads to the ladder without this.
  const rungs = rungsOf(await loadLadder().catch(() => []), entries);
  const rival = nextRival(rungs, entries) ?? rungs.pop();
  if (!rival) return;
  fill(find("#next-face"), avatar(rival.id));
  const { name, stars } = rival;
  fill(find("#next-rival"), stars ? t("Champion!") : t("Next: {name}", { name }));
}
