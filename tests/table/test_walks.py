"""What holds at every step of any evening, whatever people do. The seed is in a failure's name."""

from collections import Counter
from functools import cache

import msgspec
import pytest

from slapdeck import protocol as m
from slapdeck.engine.rules import MOST_SEATS
from slapdeck.table.seating.seats import MOST_WAITING
from tests.table.walk import TYPED, Walk

SEEDS = range(26)
CROWDED = SEEDS[20:]
STEPS = 700


@cache
def walked(seed):
    return list(Walk(seed, seed in CROWDED).steps(STEPS))


def people(view):
    return [*(seat for seat in view.seats if not seat.bot), *view.resting, *view.waiting]


def check_a_person_is_one_player(steps):
    for step in steps:
        before = {(each.member, each.person): each.player for each in people(step.before)}
        persons = [each.person for each in people(step.after)]
        assert len(set(persons)) == len(persons) and all(persons)
        for each in people(step.after):
            assert before.get((each.member, each.person), each.player) == each.player
        rested = {each.player for each in step.before.resting}
        if any(seat.player in rested for seat in step.after.seats):
            yield "somebody sat down again"


def check_the_score_adds_up(steps):
    games, match = [], []
    for step in steps:
        match_to = step.before.rules.settings.match_to
        if isinstance(step.message, m.ClearScore) and not step.refused:
            games, match = [], []
        dealt = step.after.game not in (None, step.before.game)
        if dealt and max(Counter(sum(match, ())).values(), default=0) >= match_to:
            match = []
            yield "a new match"
        for result in step.results:
            won = tuple(result.players[seat].player for seat in result.winners)
            games, match = [*games, won], [*match, won]
            assert set(result.match_winners) <= set(result.winners)
            assert result.match_winners == [
                seat for seat, each in enumerate(result.players) if each.wins >= match_to
            ]
            if match_to > 1 and result.match_winners:
                yield "a match was won"
        for each in [*step.after.seats, *people(step.after)]:
            assert each.tally == sum(games, ()).count(each.player)
            assert each.wins == sum(match, ()).count(each.player)
        assert step.after.games == len(games)
        if step.after.match_winners and not (step.before.match_winners or step.results):
            yield "a match was won by making it shorter"


def was_agreed(step, member):
    """Whether somebody entitled has just given away what this member had."""
    before, message = step.before, step.message
    if isinstance(message, m.AnswerClaim):
        return step.sender in (member, *before.doorkeepers)
    return step.sender in (before.doorkeepers if isinstance(message, m.Claim) else [before.owner])


def check_nothing_is_taken_unasked(steps):
    at_the_computer = set()
    for step in steps:
        before, after = step.before, step.after
        if step.tab and step.tab.at_the_computer:
            at_the_computer.add(step.tab.member)
        assert set(after.doorkeepers) <= {after.owner, *at_the_computer}
        if after.owner != before.owner:
            assert was_agreed(step, before.owner)
            yield f"the owner changed by {type(step.message).__name__}"
        if any(each.id == after.owner and each.present for each in after.members):
            assert after.host == after.owner
        holders = {each.player: each.member for each in people(before)}
        for each in people(after):
            if holders.get(each.player, each.member) != each.member:
                assert was_agreed(step, holders[each.player])
                yield f"a seat moved by {type(step.message).__name__}"


def check_a_stand_in_changes_nothing(steps):
    def settings(view):
        return view.rules.settings, view.options, view.locked

    for step in steps:
        before, after = step.before, step.after
        if step.sender in (None, before.owner):
            continue
        assert settings(after) == settings(before) and after.games >= before.games
        assert before.phase != "playing" or after.game == before.game
        if not isinstance(step.message, m.Claim | m.AnswerClaim | m.LetIn):
            still_here = {each.person for each in people(after)}
            others = {s.person for s in before.seats if s.member not in (None, step.sender)}
            assert others <= still_here
        if step.sender == before.host and step.refused:
            yield "a stand-in was refused"


def check_a_removed_browser_stays_out(steps):
    browsers, removed = {}, {}
    for step in steps:
        out = {each.id for each in step.after.outside if each.removed}
        for id in out - {each.id for each in step.before.outside}:
            if browsers[id] != browsers[step.before.owner]:
                removed[id] = browsers[id]
        removed = {id: browser for id, browser in removed.items() if id in out}
        for _, message in step.mail:
            if isinstance(message, m.Welcome):
                assert not (message.token and step.tab.browser in removed.values())
                browsers[message.member] = step.tab.browser
            elif isinstance(message, m.Bye) and isinstance(step.message, m.Hello):
                browsers.setdefault(step.tab.member, step.tab.browser)
                if message.why == "removed" and not step.message.token:
                    yield "a removed browser tried another tab"
        browsers.setdefault(1, "b0")


def check_nicknames_hide_every_typed_name(steps):
    for step in steps:
        sent = msgspec.json.encode([message for _, message in step.mail]) + b"".join(step.records)
        if step.after.options.nicknames:
            assert TYPED.encode() not in sent
            if not step.before.options.nicknames and step.after.result:
                yield "nicknames were turned on over a result"
            if any(result.left for result in step.results):
                yield "somebody left a game with nicknames"
            if any(isinstance(message, m.Played) for _, message in step.mail):
                yield "an earlier result was sent with nicknames on"


def check_nothing_is_lost(steps):
    def kept(view):
        players = [(each.player, each.member, each.name, each.tally) for each in people(view)]
        return players, view.owner, view.game, view.result, view.match_winners

    for step in steps:
        if step.restarted or step.refused:
            assert kept(step.after) == kept(step.before)
            yield "a restart" if step.restarted else "a refusal"


def check_the_queue_keeps_its_order(steps):
    for step in steps:
        before, after = ([each.player for each in v.waiting] for v in (step.before, step.after))
        stayed = [player for player in before if player in after]
        assert after[: len(stayed)] == stayed and len(after) <= MOST_WAITING
        here = {each.id for each in step.after.members if each.present}
        ready = [each.player for each in step.after.waiting if each.member in here]
        if ready and step.after.phase != "playing":
            assert [seat.bot for seat in step.after.seats] == [None] * MOST_SEATS
        if step.restarted and len(after) > 1:
            yield "a queue was restored"


def check_turns_are_taken_fairly(steps):
    in_a_row, winners = Counter(), set()
    for step in steps:
        before, after = step.before, step.after
        was_seated, seated = ({seat.player for seat in v.seats} for v in (before, after))
        dealt = after.game not in (None, before.game)
        if dealt and before.phase != "playing" and not getattr(step.message, "without", None):
            out, came = was_seated - seated, seated - was_seated
            here = {each.id for each in before.members if each.present}
            ready = [each.player for each in before.waiting if each.member in here]
            played = {player for player in was_seated if in_a_row[player]}
            assert len(out) == (min(len(ready), len(played)) if before.options.rotate else 0)
            assert out == set(before.next_out) and came == set(ready[: len(out)])
            if out:
                assert {each.player for each in after.waiting[-len(out) :]} == out
                claim = {player: (-in_a_row[player], player in winners) for player in was_seated}
                assert all(claim[a] <= claim[b] for a in out for b in was_seated - out)
                yield "turns were taken"
            if any(seat.player in out and seat.member == after.owner for seat in before.seats):
                yield "the host waited their turn"
        if isinstance(step.message, m.ClearScore) and not step.refused:
            winners = set()
        for result in step.results:
            in_a_row.update(each.player for each in result.players)
            winners = {result.players[seat].player for seat in result.winners}
        in_a_row = Counter({player: in_a_row[player] for player in seated})


CHECKS = [
    check_the_queue_keeps_its_order,
    check_turns_are_taken_fairly,
    check_a_person_is_one_player,
    check_the_score_adds_up,
    check_nothing_is_taken_unasked,
    check_a_stand_in_changes_nothing,
    check_a_removed_browser_stays_out,
    check_nicknames_hide_every_typed_name,
    check_nothing_is_lost,
]


@pytest.mark.parametrize("seed", SEEDS, ids=lambda seed: f"seed {seed}")
def test_every_rule_holds_at_every_step(seed):
    assert [met for check in CHECKS for met in check(walked(seed))]


def test_the_walks_meet_every_awkward_case():
    assert {met for seed in SEEDS for check in CHECKS for met in check(walked(seed))} == {
        "somebody sat down again",
        "a new match",
        "a match was won",
        "a match was won by making it shorter",
        *(
            f"the owner changed by {how}"
            for how in ("MakeHost", "HandSeat", "Claim", "AnswerClaim")
        ),
        *(f"a seat moved by {how}" for how in ("HandSeat", "Claim", "AnswerClaim")),
        "a stand-in was refused",
        "a removed browser tried another tab",
        "nicknames were turned on over a result",
        "somebody left a game with nicknames",
        "an earlier result was sent with nicknames on",
        "a restart",
        "a refusal",
        "a queue was restored",
        "turns were taken",
        "the host waited their turn",
    }
