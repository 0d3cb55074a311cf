"""Rules made in Python are checked as those from a file are."""

import pytest
from msgspec.structs import replace

from slapdeck.engine.errors import RulesError
from slapdeck.engine.rules import PRESETS, Rules


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"lead": "Winner"}, "lead"),
        ({"base": "poker"}, "base"),
        ({"penalty_cards": -1}, "penalty_cards"),
        ({"penalty_cards": "2"}, "penalty_cards"),
        ({"decks": 4}, "decks"),
        ({"time_limit": 0}, "time_limit"),
        ({"slaps": "double"}, "slaps"),
        ({"slaps": ("triple",)}, "triple"),
        ({"challenges": {"X": 1}}, "X"),
        ({"challenges": {"A": 0}}, "0 chances"),
        ({"custom": {"odd": "6 11"}}, "odd"),
        ({"custom": {"odd": " "}}, "odd"),
        ({"custom": {"double": "6 7"}}, "already"),
    ],
)
def test_a_bad_setting_is_refused_by_name(settings, named):
    with pytest.raises(RulesError, match=named):
        Rules(**settings)
    with pytest.raises(RulesError, match=named):
        replace(PRESETS["snap"], **settings)


def test_the_ends_of_the_ranges_are_allowed():
    rules = Rules(penalty_cards=0, decks=3, challenges={"2": 52}, custom={"gap": "6 * JK"})
    assert (rules.penalty_cards, rules.decks) == (0, 3)
