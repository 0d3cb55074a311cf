"""The run of games at a table: its rules, each deal, each result and the score."""

from collections.abc import Mapping, Sequence
from random import Random
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from slapdeck.engine.deal import deal
from slapdeck.engine.game import Game
from slapdeck.engine.record import Holder, Record
from slapdeck.engine.rules import FEWEST_SEATS, Rules
from slapdeck.protocol import Phase, Play, PutOut, Refusal, Result, Standing
from slapdeck.protocol.options import Options
from slapdeck.table.bots.ladder import RIVALS, Rival
from slapdeck.table.bots.matching import set_to_match
from slapdeck.table.nicknames import record_with_nicknames, result_with_nicknames
from slapdeck.table.outbox import Outbox
from slapdeck.table.refereeing.board import Board
from slapdeck.table.refereeing.handicaps import even_out
from slapdeck.table.refereeing.referee import Referee
from slapdeck.table.refereeing.scorer import Scorer
from slapdeck.table.refereeing.showings import Showings
from slapdeck.table.score import Score
from slapdeck.table.seating.people import Member, Player
from slapdeck.table.seating.seats import STAND_IN, Seating
from slapdeck.table.seating.turns import next_out, swap_with_the_waiting
from slapdeck.table.standings import standing_of
from slapdeck.table.watched import Changes, Watched

GAMES_REMEMBERED = 30


class Finished(NamedTuple):
    game_id: str
    record: Record
    result: Result


def results_for(
    games: Sequence[str], last_seen_in: str | None, results: Mapping[str, Result]
) -> list[Result]:
    """Those that a member may not have heard: of its latest game, and of the one that it left."""
    wanted = dict.fromkeys((*games[:1], last_seen_in or ""))
    return [results[game] for game in wanted if game in games and game in results]


class Match(Watched):
    def __init__(self, rules: Rules, options: Options, rng: Random) -> None:
        self.changes = Changes()
        self.rules = rules
        self.options = options
        self.seating = Seating(self.changes)
        self.seating.use_nicknames(options.nicknames)
        self.showings = Showings(self.seating.members)
        self.outbox = Outbox()
        self.phase: Phase = "lobby"
        self.game_id: str | None = None
        self.dealer: int | None = None
        self.referee: Referee | None = None
        self.result: Result | None = None
        self.results: Mapping[str, Result] = {}
        """Of each member's latest games, which they may have been away for."""
        self.score = Score()
        self.for_the_ladder = True
        """The game has been a rival's own duel, at every moment so far."""
        self.timed = True
        """The game has at no moment been one for little ones."""
        self.last_play: Play | None = None
        self.deal_on_arrival = False
        self.stacked: tuple[Sequence[str], int] | None = None
        self._rng = rng

    # Games

    def deal(self, now: float, without: Sequence[int] = ()) -> None:
        """Those `without` whom it is dealt, if absent, wait for a later deal."""
        seating = self.seating
        absent = [
            (each.member, each)
            for each in seating.players
            if each.id in without and each.member and not each.member.present
        ]
        dealt_in = len(seating.players) - len(absent) + len(seating.ready_to_join())
        if dealt_in < (1 if absent else FEWEST_SEATS):
            raise Refusal("not_now", "too_few")
        for _, player in absent:
            self.vacate(player)
        seating.seat_the_waiting()
        for member, player in absent:
            seating.wait(member, player)
        swap_with_the_waiting(seating, self.next_out())
        if dealt_in < FEWEST_SEATS:
            seating.add_bot(STAND_IN)
        players = seating.players
        self.deal_on_arrival = False
        self.score = self.score.at_the_deal(self.rules.match_to)
        rival = self._rival()
        # Judged here, so that a duel outlasts a release that changes its rung's rules.
        self.for_the_ladder = rival is not None and rival.rung.is_played_by(self.rules)
        self.timed = True
        if self.options.even_out:
            even_out(players)
        if self.stacked:
            (hands, first), self.stacked = self.stacked, None
            if len(hands) != len(players):
                raise ValueError(f"{len(hands)} hands were stacked for {len(players)} players")
            game = Game(self.rules, hands, first)
        else:
            first = (self._next_dealer() + 1) % len(players)
            dealt = deal(self.rules, len(players), first, self._rng)
            game = Game(self.rules, dealt, first, self._rng.getrandbits(53))
        self.dealer = (first - 1) % len(players)
        for player in players:
            player.form.flipped_for = 0
        self.run(Scorer(f"{self._rng.getrandbits(96):024x}", game)).start(now)

    def next_out(self) -> list[Player]:
        """Those whose seats go to the waiting at the next deal."""
        if not self.options.rotate or self.phase == "playing":
            return []
        return next_out(self.seating, self.score.games[-1] if self.score.games else ())

    def _next_dealer(self) -> int:
        seats, chosen = len(self.seating.players), self.options.dealer
        if self.dealer is not None:
            return (self.dealer + 1) % seats
        return chosen if chosen is not None and chosen < seats else self._rng.randrange(seats)

    def run(self, scorer: Scorer) -> Referee:
        """Put a game on the table, standing still."""
        self.phase, self.game_id = "playing", scorer.game_id
        self.result = self.last_play = None
        self.showings.forget_all()
        scorer.note_holders(self.seating.players)
        board = Board(scorer, self.seating, self.options, self.showings, self.outbox)
        self.referee = Referee(board, self._rng)
        return self.referee

    def note_conditions(self) -> None:
        """After any change in a game. What it counts for is a fact about all of it."""
        self.for_the_ladder &= self._rival_duelled() is not None
        self.timed &= not self.options.young
        for player in self.seating.players:
            if player.member and player.member.present:
                player.member.last_seen_in = self.game_id

    def finish(self, scorer: Scorer, now: float) -> Finished:
        """Score a game that has ended."""
        game, players = scorer.game, self.seating.players
        assert game.ending
        winners = () if game.ending.why == "draw" else game.winners
        self.score = self.score.after(players[seat].id for seat in winners)
        for player in players:
            player.games_in_a_row += 1
        match_winners = self.score.match_winners(self.rules.match_to)
        record = self._record(scorer)
        holders = {holder.player: holder for holder in record.holders}
        standings = [
            self._standing(holders.pop(player.id), record, len(hand))
            for player, hand in zip(players, game.hands, strict=True)
        ]
        self.phase = "over"
        self.result = Result(
            game=scorer.game_id,
            winners=list(game.winners),
            why=game.ending.why,
            players=standings,
            match_winners=[seat for seat, each in enumerate(players) if each.id in match_winners],
            flips=game.flips,
            seconds=int(scorer.played(now) / 1000),
            left=[self._standing(each, record) for each in holders.values()],
            rival=self._rival_duelled() if self.for_the_ladder and not holders else None,
            match_to=self.rules.match_to,
            dealt=sum(len(hand.split()) for hand in game.dealt),
        )
        self._remember(self.result)
        self._retune_bots(standings)
        return Finished(scorer.game_id, record, self.result)

    def _record(self, scorer: Scorer) -> Record:
        record = scorer.record(self.seating.players)
        return record_with_nicknames(record) if self.options.nicknames else record

    def _standing(self, holder: Holder, record: Record, cards: int = 0) -> Standing:
        assert self.referee
        count = self.referee.board.scorer.slap_counts.of(holder.player, record)
        known = (each.person for each in self.seating.everybody() if each.id == holder.player)
        return standing_of(holder, record, count, cards, self.score, next(known, ""), self.timed)

    def people_put_out(self) -> list[tuple[Member, PutOut]]:
        """Of the running game. Somebody who took over a seat that was out has lost nothing."""
        if not (self.referee and (out := self.referee.game.out)):
            return []
        record = self._record(self.referee.board.scorer)
        dealt_in = {each.player: each for each in record.holders if not each.since}
        return [
            (each.member, PutOut(self.game_id or "", self._standing(dealt_in[each.id], record)))
            for seat, each in enumerate(self.seating.players)
            if seat in out and each.member and each.id in dealt_in
        ]

    def _rival(self) -> Rival | None:
        return next((RIVALS.get(each.rival) for each in self.seating.players if each.rival), None)

    def _rival_duelled(self) -> str | None:
        players, rival = self.seating.players, self._rival()
        even = len(players) == FEWEST_SEATS and not any(each.handicap for each in players)
        if rival and even and rival.rung.allows(self.options):
            return rival.animal
        return None

    def _retune_bots(self, standings: Sequence[Standing]) -> None:
        speeds = [each.speed for each in standings if each.speed]
        for bot in self.seating.players:
            if speeds and bot.speeds_to_match is not None:
                set_to_match(bot, (*bot.speeds_to_match, round(median(speeds))))

    def _remember(self, result: Result) -> None:
        seating = self.seating
        left = {each.player for each in result.left}
        played = {each.member for each in seating.resting if each.player.id in left}
        played |= {member.id for member, player in seating.queue() if player.id in left}
        played |= {player.member.id for player in seating.players if player.member}
        members = seating.members.by_id.values()
        for member in members:
            if member.id in played:
                member.games = (result.game, *member.games)[:GAMES_REMEMBERED]
        results = {**self.results, result.game: result}
        wanted = {game for each in members for game in (*each.games[:1], each.last_seen_in)}
        self.results = {game: each for game, each in results.items() if game in wanted}

    def to_lobby(self, now: float) -> None:
        """A running game is abandoned. The score stands."""
        if self.referee:
            self._retune_bots([told.standing for _, told in self.people_put_out()])
            self.referee.end([], now)
        if self.referee or self.score.match_winners(self.rules.match_to):
            self.dealer = None
        self.phase = "lobby"
        self.referee = self.game_id = self.result = self.last_play = None

    def set_options(self, options: Options) -> None:
        self.options = options
        self.seating.use_nicknames(options.nicknames)
        if options.nicknames:
            self.result = self.result and result_with_nicknames(self.result)
            self.results = {id: result_with_nicknames(each) for id, each in self.results.items()}
        if self.referee:
            self.referee.board.options = options

    # Seats

    def vacate(self, player: Player) -> None:
        """In a game the cards stay, and a bot plays them."""
        seating = self.seating
        before = seating.players
        if self.phase == "playing":
            seating.put(seating.new_bot(), None, before.index(player))
        else:
            seating.take_out(player)
            self._follow_dealers(before)

    def reseat(self, players: Sequence[Player]) -> None:
        before, self.seating.players = self.seating.players, tuple(players)
        self._follow_dealers(before)

    def shuffle_seats(self) -> None:
        players = list(self.seating.players)
        # A shuffle that changed nothing would look like a dead button.
        while len(players) > 1 and tuple(players) == self.seating.players:
            self._rng.shuffle(players)
        self.reseat(players)

    def _follow_dealers(self, before: Sequence[Player]) -> None:
        """Both dealers are kept as seat numbers, and mean players."""
        seats = [self.seating.seat_of(player.id) for player in before]
        if (last := self.dealer) is not None and last < len(seats):
            self.dealer = seats[last - 1] if seats[last] is None else seats[last]
        if (chosen := self.options.dealer) is not None and chosen < len(seats):
            self.set_options(replace(self.options, dealer=seats[chosen]))
