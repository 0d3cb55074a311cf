"""A scripted player at a party, who goes only by what the phone was sent."""

from collections.abc import Callable
from functools import cache
from random import Random

from benchmarks.party_devices import Device, Slap, Stay
from benchmarks.scripted import Message, now_ms
from slapdeck.engine.rules import Rules, spotter_of
from slapdeck.table.bots.reactions import BOTS

MISTAKEN = 0.02
"""How often a player slaps a rush's card that makes no pattern."""


@cache
def _rules_of(patterns: tuple[str, ...]) -> Rules:
    return Rules(slaps=patterns)


class Phone(Device):
    """Draws each card after 5 to 23 ms, and reacts like a `hard` or a `medium` bot."""

    def __init__(self, rng: Random, line_seconds: float = 0) -> None:
        super().__init__(rng, line_seconds=line_seconds)
        self._hand = BOTS[rng.choice(("hard", "medium"))]
        self._slapped: set[tuple[int, int]] = set()

    def on_party(self, view: Message) -> None:
        super().on_party(view)
        if view["stage"] == "lobby" and "you" not in view:
            self.send(type="sit", name="")

    def _soon(self, ms: float, action: Callable[..., None], *arguments: object) -> None:
        """Unless the stage or the line has ended by then."""
        stay = self.stay
        self.later(ms, lambda: action(stay, *arguments) if stay is self.stay else None)

    def _spots(self, pile: list[str]) -> bool:
        patterns = tuple(each["name"] for each in self.view["round"]["patterns"])
        return bool(spotter_of(_rules_of(patterns)).spot(pile))

    def _draw(self, card: int, age: int) -> None:
        self.note_drawn(card)
        self.drawn_at -= age

    def _note_answer(self, card: int, ms: int) -> None:
        if self.stay and (slap := self.stay.slaps.get(card)):
            slap.counted_ms, slap.answered_at = ms, now_ms()

    # A rush

    def on_rush_card(self, flip: Message) -> None:
        assert self.stay
        self.stay.cards[flip["card"]] = now_ms()
        self.stay.time_left[flip["card"]] = flip["time_left"]
        # While a pile's first card is up, a slap names the card before.
        if flip["size"] > 1:
            self._soon(self._rng.uniform(5, 23), self._draw_rush_card, flip)

    def _draw_rush_card(self, _: Stay, flip: Message) -> None:
        self._draw(flip["card"], flip.get("age", 0))
        pattern = self._spots(flip["pile"])
        if pattern or ("age" not in flip and self._rng.random() < MISTAKEN):
            self._soon(self._hand.reaction(self._rng), self._slap_in_rush, flip["card"], pattern)

    def _slap_in_rush(self, stay: Stay, card: int, pattern: bool) -> None:
        key = stay.view["step"], card
        if (
            card == self.showing
            and key not in self._slapped
            and (pattern or card == max(stay.cards))
        ):
            self._slapped.add(key)
            slap = stay.slaps[card] = Slap(self.screen_time, now_ms(), pattern)
            self.send(type="rush_slap", card=card, ms=round(slap.true_ms))

    def on_rush_answer(self, answer: Message) -> None:
        assert self.stay
        if slap := answer["slap"]:
            self._note_answer(slap["card"], slap["ms"])
        self.stay.scores.append((slap["points"] if slap else 0, answer["score"]))

    # A table

    def on_play(self, play: Message) -> None:
        if self.stay and self.stay.table and play["showing"] not in self.stay.cards:
            self.stay.cards[play["showing"]] = now_ms()
            self._soon(self._rng.uniform(5, 23), self._draw_play, play)

    def _draw_play(self, _: Stay, play: Message) -> None:
        if (showing := play["showing"]) < self.showing:
            return
        self._draw(showing, play.get("age", 0))
        reaction = self._hand.reaction(self._rng)
        if self._spots(play["pile"]):
            self._soon(reaction, self._slap_at_table, showing)
        elif play.get("turn") == self.seat and not play.keys() & {"countdown", "paused"}:
            # An earlier flip would wait for the pace, and that is no delay of the server's.
            self._soon(max(reaction, play["pace"]), self._flip, showing)

    def _slap_at_table(self, stay: Stay, showing: int) -> None:
        if showing == self.showing:
            slap = stay.slaps[showing] = Slap(self.screen_time, now_ms(), True)
            self.send(type="slap", seat=self.seat, showing=showing, ms=slap.true_ms)

    def _flip(self, stay: Stay, showing: int) -> None:
        if showing == max(stay.cards):
            stay.flips[showing + 1] = now_ms()
            self.send(type="flip", seat=self.seat, showing=showing, ms=self.screen_time)

    def on_answer(self, answer: Message) -> None:
        self._note_answer(answer["showing"], answer["ms"])
