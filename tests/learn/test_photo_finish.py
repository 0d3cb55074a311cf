import pytest

from slapdeck.engine.record import Slap
from slapdeck.learn.photo_finish import photo_finish
from tests.learn.records import NAMES


@pytest.mark.parametrize(
    ("rivals", "verdict"),
    [
        ([], "Only Ana slapped."),
        ([Slap(1, 301)], "Ana wins by under one frame (1 ms)."),
        ([Slap(1, 316)], "Ana wins by under one frame (16 ms)."),
        ([Slap(1, 317)], "Ana wins by 17 ms."),
        ([Slap(1, 500), Slap(2, 340, late=True)], "Ana wins by 40 ms."),
        ([Slap(1, 300)], "An exact tie with Ben: Ana wins it by lot."),
        ([Slap(1, 300), Slap(2, 300)], "An exact tie with Ben and Cy: Ana wins it by lot."),
        ([Slap(1, 250, handicap=100)], "Ana wins by 50 ms. Handicaps decided it."),
        ([Slap(1, 350, handicap=100)], "Ana wins by 150 ms."),
        ([Slap(1, 300, late=True)], "Ana wins. The table heard from Ben only after the verdict."),
        ([Slap(1, 250, late=True)], "Ana wins. The table heard from Ben only after the verdict."),
    ],
)
def test_the_verdict(rivals, verdict):
    assert photo_finish([Slap(0, 300), *rivals], NAMES).verdict == verdict


def test_the_winner_leads_and_the_rest_follow_by_total():
    slaps = [Slap(2, 300), Slap(0, 200, handicap=300), Slap(1, 400), Slap(3, 100, late=True)]
    racers = photo_finish(slaps, NAMES).racers
    assert [(racer.seat, racer.total) for racer in racers] == [
        (2, 300),
        (3, 100),
        (1, 400),
        (0, 500),
    ]
