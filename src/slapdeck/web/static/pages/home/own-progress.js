// On the home page: the next rival, and the score of today’s challenge.

import { fill, find } from "../../core/dom.js";
import { ownPlayer } from "../../core/people/players.js";
import { dailiesOf, dayOf, entriesOf } from "../../core/people/progress.js";
import { inDigits, t } from "../../core/text.js";
import { loadLadder, nextRival, rungsOf } from "../../rules/ladder/rungs.js";
import { avatar } from "../../ui/cards/avatars.js";
import { icon } from "../../ui/widgets/icons.js";

const usualDaily = find("#daily-note").textContent;

async function showDaily() {
  const today = dailiesOf(ownPlayer().id).get(dayOf());
  // A first visit is spared the medals' download.
  const art = today?.medal ? await import("../../ui/rush/medals.js").catch(() => null) : null;
  const [score, won] = [inDigits(today?.points ?? 0), art?.medalName(today?.medal)];
  const played = won ? `${won} · ${score}` : t("Today: {score}", { score });
  fill(find("#daily-note"), today ? played : usualDaily);
  fill(find("#daily-art"), won ? art?.medal(today?.medal) : icon(today ? "check" : "calendar"));
}

export async function showOwnProgress() {
  showDaily();
  const entries = entriesOf(ownPlayer().id);

  // The tile leads to the ladder without this.
  const rungs = rungsOf(await loadLadder().catch(() => []), entries);
  const rival = nextRival(rungs, entries) ?? rungs.pop();
  if (!rival) return;
  fill(find("#next-face"), avatar(rival.id));
  const { name, stars } = rival;
  fill(find("#next-rival"), stars ? t("Champion!") : t("Next: {name}", { name }));
}
