"""A review credits whoever held the seat at the time."""

import pytest

from slapdeck import protocol
from slapdeck.engine.errors import RecordError
from slapdeck.engine.record import read_record, write_record
from slapdeck.learn.review import review
from slapdeck.learn.summary import MOST_HOLDERS, SlapCounts, SlapTimes, summarise
from slapdeck.text.lineup import Player
from tests.learn.records import HANDED_OVER, WORKED, holder, long_game, record
from tests.table.scene import ANA, Scene

DEALT_IN = HANDED_OVER["holders"][:3]


def test_everybody_who_played_is_listed_once_with_their_own_slaps():
    summary = summarise(record(**HANDED_OVER))
    assert summary.players == [
        Player("Ana", "panda"),
        Player("Ben", "fox"),
        Player("Cyril", "crab"),
        Player("Robo", "chick", bot=True),
    ]
    assert summary.slap_counts[2:] == [SlapCounts(won=1), SlapCounts(won=1, beaten=1, missed=1)]
    assert summary.patterns[0].times[2:] == [SlapTimes(1, 300, 300), SlapTimes(1, 400, 400)]
    assert summary.outcome.startswith("Cyril wins")


def test_a_line_on_the_chart_runs_only_while_its_player_has_a_seat():
    counts = {point.at: point.counts[2:] for point in summarise(record(**HANDED_OVER)).chart}
    assert [counts[second * 1000] for second in (2, 3, 4, 13, 14)] == [
        [4, None],
        [6, 6],
        [None, 5],
        [7, 7],
        [7, None],
    ]


def test_the_replay_tells_of_each_handover_and_names_the_holder():
    seen = review(record(**HANDED_OVER))
    assert [(frame.seated, frame.caption) for frame in seen.frames if "over" in frame.caption] == [
        ((0, 1, 3), "Robo takes over from Cyril."),
        ((), "Cyril takes over from Robo."),
    ]
    assert seen.races[0].finish.verdict.startswith("Cyril wins")
    assert seen.races[2].finish.verdict.endswith("Robo wins it by lot.")
    assert seen.frames[seen.races[2].frame].seated == (0, 1, 3)


def test_a_player_who_comes_back_to_another_seat_keeps_their_slaps():
    moves = [holder(14, 2, 3, "Robo"), holder(13, 1, 7, "Cy")]
    summary = summarise(record(**WORKED, holders=DEALT_IN + moves))
    assert [counts.won for counts in summary.slap_counts] == [0, 0, 2, 1]
    assert summary.outcome.startswith("Robo wins")


def test_somebody_who_held_a_seat_for_no_action_is_not_listed():
    moves = [holder(14, 2, 3, "Robo"), holder(13, 2, 3, "Cy")]
    seen = review(record(**WORKED, holders=DEALT_IN + moves))
    assert [player.name for player in seen.summary.players] == ["Ana", "Ben", "Cy"]
    assert seen.frames == review(record(**WORKED)).frames


def test_a_short_stay_in_a_long_game_is_on_the_chart():
    moves = [holder(14, 2, 1001, "Robo"), holder(13, 2, 1002, "Cy")]
    summary = summarise(record(**long_game(players=3, flips=3000), holders=DEALT_IN + moves))
    assert sum(point.counts[3] is not None for point in summary.chart) == 2


def test_too_many_holders_are_refused():
    with pytest.raises(RecordError, match=r"1000 seat holders at most\. This game has 1003"):
        summarise(record(**WORKED, holders=DEALT_IN + [holder(9, 0, 1, "Di")] * MOST_HOLDERS))


def test_a_player_who_wins_three_races_at_a_table_and_leaves_keeps_them():
    scene = Scene(["JH JD JS JC 2C", "5D"], {"base": "slapjack", "slap_limit": 4, "lead": "winner"})
    for _ in range(3):
        scene.win_race(ANA)
    animal = scene.view.seats[ANA].animal
    scene.send(ANA, protocol.Stand(player=scene.id_of("Ana")))
    scene.wait_for(lambda: scene.view.phase == "over", 120_000)
    summary = summarise(read_record(write_record(scene.record)))
    assert (summary.players[0], summary.players[2].bot) == (Player("Ana", animal), True)
    assert [counts.won for counts in summary.slap_counts] == [3, 0, 1]
