import pytest

from slapdeck.engine.errors import RecordError
from slapdeck.engine.record import replay
from slapdeck.learn.summary import MOST_ACTIONS, MOST_POINTS, SlapCounts, SlapTimes, summarise
from tests.learn.records import WORKED, WORKED_COUNTS, long_game, race, record, slap


def test_slaps_won_beaten_missed_and_fined():
    assert summarise(record(**WORKED)).slap_counts == [
        SlapCounts(won=0, beaten=3, missed=1, fined=0),
        SlapCounts(won=1, beaten=0, missed=3, fined=1),
        SlapCounts(won=2, beaten=1, missed=1, fined=0),
    ]


def test_times_by_pattern_leave_out_handicaps_and_count_late_hands():
    rows = {row.label: row.times for row in summarise(record(**WORKED)).patterns}
    assert rows == {
        "Double": [SlapTimes(2, 356, 312), None, SlapTimes(2, 350, 300)],
        "Sandwich": [SlapTimes(1, 450, 450), SlapTimes(1, 520, 520), SlapTimes(1, 700, 700)],
    }


def test_the_chart_has_every_count_at_its_time():
    summary = summarise(record(**WORKED))
    assert summary.timed
    assert [point.counts for point in summary.chart] == WORKED_COUNTS
    assert [point.at for point in summary.chart] == [0, *WORKED["times"]]
    assert summary.outcome == "Cy wins! Most cards when time ran out."


def test_a_bare_unfinished_record_is_charted_by_flips():
    summary = summarise(
        record(rules={"base": "slapjack"}, hands=["JH 2C", "5D 9S"], actions=["flip 0", "slap 1"])
    )
    assert [player.name for player in summary.players] == ["Seat 0", "Seat 1"]
    assert (summary.timed, summary.patterns) == (False, [])
    assert summary.slap_counts == [SlapCounts(missed=1), SlapCounts(won=1)]
    assert [(point.at, point.counts) for point in summary.chart] == [(0, [2, 2]), (1, [1, 3])]
    assert summary.outcome == "The record stops before the end of the game."


def test_a_slap_before_any_flip_leaves_the_deal_on_the_chart():
    summary = summarise(record(hands=["2C", "5D"], actions=["slap 1"]))
    assert [point.counts for point in summary.chart] == [[1, 1]]


def test_a_locked_player_misses_nothing():
    summary = summarise(
        record(
            rules={"penalty": "lock"},
            hands=["7S 2C", "7H 3C", "4D 5D"],
            actions=["flip 0", "slap 2", "flip 1", "slap 0"],
        )
    )
    assert summary.slap_counts == [SlapCounts(won=1), SlapCounts(missed=1), SlapCounts(fined=1)]


@pytest.mark.parametrize(("last", "missed"), [(["collect"], 1), (["time"], 0), ([], 0)])
def test_a_pattern_is_missed_once_it_is_gone(last, missed):
    summary = summarise(record(hands=["7S", "7H"], actions=["flip 0", "flip 1", *last]))
    assert summary.slap_counts == [SlapCounts(missed=missed)] * 2


def test_a_foul_on_a_pattern_is_a_fine_and_leaves_the_race_open():
    summary = summarise(
        record(hands=["7S 2C", "7H 3C 4C 5C"], actions=["flip 0", "flip 1", "foul 1", "slap 1"])
    )
    assert summary.slap_counts == [SlapCounts(missed=1), SlapCounts(won=1, fined=1)]


def test_a_pile_with_two_patterns_is_one_slap_and_a_time_for_each():
    summary = summarise(
        record(
            rules={"slaps": ["double", "tens"]},
            hands=["5S 2C", "5H 3C"],
            actions=["flip 0", "flip 1", "slap 0"],
            races=[race(2, "not what the pile showed", slap(0, 333))],
        )
    )
    assert summary.slap_counts[0] == SlapCounts(won=1)
    assert [(row.label, row.times[0].median_ms) for row in summary.patterns] == [
        ("Double", 333),
        ("Tens", 333),
    ]


def test_a_game_without_slaps_has_no_slap_counts():
    assert summarise(record(rules={"base": "beggar"}, hands=["2C", "5D"])).slap_counts == []


def test_times_never_run_backwards():
    summary = summarise(
        record(hands=["2C 4C", "3D"], actions=["flip 0", "flip 1", "flip 0"], times=[900, 5, 950])
    )
    assert [point.at for point in summary.chart] == [0, 900, 950]


def test_a_long_game_is_thinned_and_agrees_with_the_engine():
    game = record(**long_game(players=5, flips=3000))
    summary, end = summarise(game), replay(game)
    assert MOST_POINTS / 2 < len(summary.chart) <= MOST_POINTS + 1
    assert summary.chart[0].counts == [len(hand.split()) for hand in game.hands]
    assert summary.chart[-1].counts == [len(hand) for hand in end.hands]
    assert [counts.won for counts in summary.slap_counts] == end.right_slaps


def test_too_long_a_game_is_refused_before_it_is_played():
    with pytest.raises(RecordError, match=r"50000 actions at most\. This game has 50001"):
        summarise(record(hands=["2C", "5D"], actions=["nonsense"] * (MOST_ACTIONS + 1)))


def test_three_decks_with_jokers_are_the_largest_deal():
    assert summarise(record(hands=["2C " * 81] * 2)).chart[0].counts == [81, 81]
    with pytest.raises(RecordError, match=r"162 cards at most\. This game has 163"):
        summarise(record(hands=["2C " * 81, "2C " * 82]))
