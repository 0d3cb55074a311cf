"""Events in plain sentences."""

from collections.abc import Sequence

from slapdeck.engine.events import (
    Challenged,
    Event,
    Fined,
    Flipped,
    GameOver,
    PileOwed,
    PileTaken,
    WentOut,
)
from slapdeck.engine.rules import Rules, patterns_in
from slapdeck.engine.text import count_of, listed

_OWED = {"challenge_failed": "The challenge is not met", "nobody_can_flip": "Nobody can flip"}
_OUT = {
    "wrong_slap": "a wrong slap with no cards to pay",
    "missed_chance": "missed the last chance",
    "no_cards": "no cards to flip",
}
_ENDS = {
    "all_cards": "with every card",
    "last_player": "as the last player in",
    "time_limit": "with the most cards at the time limit",
    "slap_limit": "with the most cards at the slap limit",
}


def labels_of(patterns: Sequence[str], rules: Rules) -> str:
    """`Double + Tens`."""
    labels = {pattern.name: pattern.label for pattern in patterns_in(rules)}
    return " + ".join(labels.get(name, name) for name in patterns)


def narrate(event: Event, names: Sequence[str], rules: Rules) -> str:
    match event:
        case Flipped(seat, card):
            return f"{names[seat]} flips {card}."
        case Challenged(seat, challenger, chances):
            return f"{names[seat]} has {count_of(chances, 'chance')} to answer {names[challenger]}."
        case PileOwed(seat, owed):
            return f"{_OWED[owed]}: the pile is owed to {names[seat]}."
        case PileTaken():
            return _taken(event, names[event.seat], rules)
        case Fined():
            return _fined(event, names)
        case WentOut(seat, out):
            return f"{names[seat]} is out: {_OUT[out]}."
        case GameOver(winners, why):
            if why == "draw":
                return "A draw: this deal would repeat for ever."
            wins = "wins" if len(winners) == 1 else "share the win"
            return f"{listed([names[seat] for seat in winners])} {wins} {_ENDS[why]}."


def _taken(event: PileTaken, name: str, rules: Rules) -> str:
    cards = count_of(event.cards, "card")
    if event.why != "slap":
        return f"{name} collects {cards}."
    slaps = "slaps back in" if event.back_in else "slaps"
    return f"{labels_of(event.patterns, rules)}! {name} {slaps} and takes {cards}."


def _fined(event: Fined, names: Sequence[str]) -> str:
    cards = count_of(event.cards, "card")
    to = "" if event.to is None else names[event.to]
    price = {
        "burn": f"burns {cards}" + (f" ({' '.join(event.shown)})" if event.shown else ""),
        "give": f"gives {cards} to {to}",
        "pile_card": f"the top card goes to {to}" if event.cards else "no card can move",
        "lock": "cannot slap until the pile is taken",
        "out": "has no cards to pay",
    }[event.penalty]
    card = "a card that had" if event.why == "covered_card" else "a pile with"
    return f"{names[event.seat]} slaps {card} no pattern: {price}."
