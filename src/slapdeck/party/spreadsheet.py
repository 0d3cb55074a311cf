"""A party's results, as CSV."""

import csv
import io
from collections.abc import Sequence

from slapdeck.engine.user_text import for_spreadsheet
from slapdeck.party.awards import feats_of
from slapdeck.party.guests import Guest
from slapdeck.party.standings import Round, standings
from slapdeck.text import t


def results_as_csv(rounds: Sequence[Round], players: Sequence[Guest]) -> str:
    """Names come first and in quotes, so they stay whole where a semicolon parts the cells."""
    names = {each.id: each.name for each in players}
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    headings = [
        t("Round {number} (rush)", number=number)
        if each.kind == "rush"
        else t("Round {number} (tables)", number=number)
        for number, each in enumerate(rounds, 1)
    ]
    slaps = t("Right slaps"), t("Wrong slaps"), t("Quickest slap (ms)")
    writer.writerow([t("Name"), t("Place"), t("Points"), *headings, *slaps])
    for player, place, points, *_ in standings(rounds, names):
        feats = feats_of(player, rounds)
        by_round = [r.marks[player].points if player in r.marks else None for r in rounds]
        figures = feats.right, feats.wrong, feats.best_ms or None
        writer.writerow([for_spreadsheet(names[player]), place, points, *by_round, *figures])
    return text.getvalue()
