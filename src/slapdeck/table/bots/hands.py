"""What the bots will do on this showing. It is all dropped with the showing, so nothing leaks."""

from math import inf
from random import Random

from slapdeck.protocol import Level
from slapdeck.table.bots import reactions
from slapdeck.table.bots.ladder import RIVALS
from slapdeck.table.bots.matching import bot_speed
from slapdeck.table.refereeing.board import Board
from slapdeck.table.refereeing.handicaps import note_reaction
from slapdeck.table.seating.people import Player


class BotHands:
    def __init__(self, board: Board, rng: Random) -> None:
        self._board = board
        self._rng = rng
        self._on_pattern = False
        self._rivals: dict[int, reactions.Bot] = {}
        """By player. Each keeps its own memory of this game."""
        self.slaps: dict[int, int] = {}
        """By seat, the screen time of a slap that is on its way."""

    def look(self) -> None:
        """A new showing is up."""
        self.lift()
        game = self._board.game
        self._on_pattern = bool(game.slappable)
        for seat, player in enumerate(self._board.players):
            if player.bot and game.pile and game.has_patterns and not game.why_not_slap(seat):
                sight = reactions.Sight(game.pile, game.slappable, game.spotter)
                if (ms := self._bot(player, player.bot).slap_time(sight, self._rng)) is not None:
                    self.slaps[seat] = round(ms)

    def _bot(self, player: Player, level: Level) -> reactions.Bot:
        board = self._board
        if player.speeds_to_match is not None:
            return reactions.hand_of(bot_speed(player.speeds_to_match, len(board.players) - 1))
        if player.rival not in RIVALS:
            return reactions.BOTS[level]
        if player.id not in self._rivals:
            hidden = board.options.top_card_only
            self._rivals[player.id] = RIVALS[player.rival].bot(hidden, board.game.flips)
        return self._rivals[player.id]

    def lift(self) -> None:
        """The showing is gone. A hand that was too slow for it still tells how slow it is."""
        for seat, ms in self.slaps.items() if self._on_pattern else ():
            note_reaction(self._board.players[seat], ms)
        self.slaps.clear()

    def leave_people(self) -> None:
        """A person has perhaps taken over a bot's seat."""
        players = self._board.players
        self.slaps = {seat: ms for seat, ms in self.slaps.items() if players[seat].bot}

    @property
    def due(self) -> float:
        return self._board.showing.sent + min(self.slaps.values()) if self.slaps else inf

    def next_slap(self) -> tuple[int, int]:
        seat = min(self.slaps, key=self.slaps.__getitem__)
        return seat, self.slaps.pop(seat)

    def could_beat(self, marks: dict[int, float]) -> bool:
        return any(ms <= marks.get(seat, -1) for seat, ms in self.slaps.items())

    def flip_time(self) -> float:
        return reactions.flip_time(self._rng, self._board.pace)
