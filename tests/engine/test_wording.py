import pytest

from slapdeck.engine.rules_reader import read_rules
from slapdeck.engine.wording import describe


@pytest.mark.parametrize(
    ("challenges", "words"),
    [
        ({"A": 4, "K": 3, "Q": 2}, "4 for an ace, 3 for a king and 2 for a queen."),
        ({"J": 1, "10": 2, "8": 3}, "1 for a jack, 2 for a 10 and 3 for an 8."),
    ],
)
def test_chances_are_not_confused_with_number_cards(challenges, words):
    sections = describe(read_rules({"challenges": challenges}))
    (section,) = (each for each in sections if each.heading == "Challenges")
    assert section.sentences[0].endswith(f": {words}")
