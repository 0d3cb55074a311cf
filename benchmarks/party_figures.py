"""What a party's phones noted, worked into figures."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, groupby
from math import inf
from typing import Any

from benchmarks.fairness import CLEAR_GAP_MS
from benchmarks.party_devices import Slap, Stay
from benchmarks.party_phones import Phone

PATIENCE_MS = 3000
"""A slap is owed an answer if its stage and its line last for so long after it."""

Results = Mapping[str, Sequence[int]]
Arrivals = Mapping[tuple[int, int], float]
"""When one phone's slaps reached the server, by step and card."""


def _stays(phones: Sequence[Phone], stage: str) -> list[Stay]:
    return [stay for phone in phones for stay in phone.stays if stay.view["stage"] == stage]


def _together(stays: Sequence[Stay]) -> list[list[Stay]]:
    """Those that were sent the same cards."""
    groups = defaultdict(list)
    for stay in stays:
        groups[stay.view["code"], stay.view["step"], stay.table].append(stay)
    return list(groups.values())


def _owed(slap: Slap, stay: Stay) -> bool:
    return slap.counted_ms is not None or slap.sent_at + PATIENCE_MS < stay.ended_at


def _row(phone: Phone, results: Results) -> Sequence[int] | None:
    """None unless it stayed one player, had a place at the podium, and is in the results."""
    last = phone.stays[-1].view if phone.stays else {}
    if len(set(phone.members)) == 1 and last.get("stage") == "podium" and "you" in last:
        return results.get(last["you"]["name"])
    return None


def finishers(phones: Sequence[Phone], results: Results) -> int:
    return sum(_row(phone, results) is not None for phone in phones)


# Order


def order(phones: Sequence[Phone], arrivals: Sequence[Arrivals]) -> dict[str, Any]:
    """A pair with a tie, or with a slap that was never answered, is ranked wrongly."""
    races = defaultdict(list)
    for phone, arrived in zip(phones, arrivals, strict=True):
        for stay in _stays([phone], "rush"):
            for card, slap in stay.slaps.items():
                if slap.on_pattern and _owed(slap, stay):
                    key = stay.view["step"], card
                    races[key].append((slap.true_ms, slap.counted_ms, arrived.get(key, inf)))
    pairs = right = by_arrival = 0
    for race in races.values():
        for first, second in combinations(sorted(race, key=lambda slap: slap[0]), 2):
            if second[0] - first[0] >= CLEAR_GAP_MS:
                pairs += 1
                right += first[1] is not None and second[1] is not None and first[1] < second[1]
                by_arrival += first[2] < second[2]
    slaps = [slap for race in races.values() for slap in race]
    return {
        "right": round(right / pairs, 5),
        "right_by_arrival": round(by_arrival / pairs, 5),
        "pairs": pairs,
        "patterns": len(races),
        "slaps": len(slaps),
        "slaps_not_believed": sum(counted != round(true_ms) for true_ms, counted, _ in slaps),
    }


# Losses


def losses(phones: Sequence[Phone], results: Results) -> dict[str, int]:
    rows = [(phone, _row(phone, results)) for phone in phones]
    seated = [stay for stay in _stays(phones, "tables") if stay.view.get("seated")]
    playing = _stays(phones, "rush") + seated
    return {
        "players": sum(row is None or phone.byes > 0 for phone, row in rows),
        "points": sum(sum(_points_amiss(phone, row)) for phone, row in rows if row is not None),
        "cards": sum(_cards_missed(group) for group in _together(playing)),
        "answers": sum(
            slap.counted_ms is None and _owed(slap, stay)
            for stay in playing
            for slap in stay.slaps.values()
        ),
    }


def _cards_missed(together: Sequence[Stay]) -> int:
    """Cards are numbered, so a gap shows. So does a first or last one that only others had."""
    dealt, missed = [card for stay in together for card in stay.cards], 0
    for stay in together:
        if not stay.cards:
            missed += stay.from_start and stay.to_end and max(1, len(set(dealt)))
            continue
        first = min(dealt if stay.from_start else stay.cards)
        last = max(dealt if stay.to_end else stay.cards)
        missed += last - first + 1 - len(stay.cards)
    return missed


def _points_amiss(phone: Phone, row: Sequence[int]) -> Iterator[int]:
    """How far each figure that the phone was told is from the results."""
    for _, same_step in groupby(phone.stays, lambda stay: stay.view["step"]):
        stays = list(same_step)
        view = stays[0].view
        number = view["round"]["number"] if "round" in view else view["rounds"]
        finished = {"lobby": 0, "standings": number, "podium": number}.get(
            view["stage"], number - 1
        )
        for stay in stays:
            if "you" in stay.view:
                yield abs(stay.view["you"]["points"] - sum(row[:finished]))
        if view["stage"] == "rush":
            yield from _score_amiss(stays, sum(row[number - 1 : number]))


def _score_amiss(stays: Sequence[Stay], final: int) -> Iterator[int]:
    """A slap that was cut off may have counted or not, so the next score is taken on trust."""
    score, sure = 0, True
    for stay in stays:
        for points, told in stay.scores:
            yield abs(score + points - told) * sure
            score, sure = told, True
        sure &= all(slap.counted_ms is not None for slap in stay.slaps.values())
    yield abs(score - final) * sure


# Delivery


def deliveries(phones: Sequence[Phone]) -> dict[str, list[float]]:
    rushes = _stays(phones, "rush")
    slaps = [slap for stay in rushes for slap in stay.slaps.values() if _owed(slap, stay)]
    return {
        "rush_card": [ms for group in _together(rushes) for ms in _after_the_beat(group)],
        "rush_answer": [slap.answered_at - slap.sent_at for slap in slaps],
        "table_card": [
            stay.cards[card] - sent_at
            for group in _together(_stays(phones, "tables"))
            for flipper in group
            for card, sent_at in flipper.flips.items()
            for stay in group
            if card in stay.cards
        ],
    }


def _after_the_beat(together: Sequence[Stay]) -> Iterator[float]:
    """A card is due one beat after the first phone had the card before."""
    time_left = {card: ms for stay in together for card, ms in stay.time_left.items()}
    for card in time_left.keys() & {card + 1 for card in time_left}:
        before = min(stay.cards.get(card - 1, inf) for stay in together)
        due = before + time_left[card - 1] - time_left[card]
        yield from (max(0, stay.cards[card] - due) for stay in together if card in stay.cards)
