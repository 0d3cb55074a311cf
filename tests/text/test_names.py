"""Labels for the nameless, and names that are written from right to left."""

import io

import pytest

from slapdeck.learn.review import review
from slapdeck.learn.summary import summarise
from slapdeck.text import speaking, t
from slapdeck.text.language import PSEUDO
from slapdeck.text.names import MARK, fit_for, set_apart, worded_name
from tests.learn.records import WORKED, record


def test_only_a_tables_own_labels_are_worded():
    with speaking("de"):
        names = [worded_name(name) for name in ("Guest 5", "Guest", "Guest star", "Ana 2")]
    assert names == ["Gast 5", "Gast", "Guest star", "Ana 2"]


@pytest.mark.parametrize(
    ("name", "animal", "worded"),
    [
        ("Fox", "fox", "Fuchs"),
        ("Frog 2", "", "Frosch 2"),
        ("Fox", "owl", "Fox"),
        ("Player 1", "frog", "Frosch"),
        ("Player 1", "", "Fuchs"),
    ],
)
def test_a_nameless_player_is_their_animal_in_the_readers_language(name, animal, worded):
    with speaking("de"):
        assert worded_name(name, animal) == worded


def test_a_replay_and_its_awards_word_the_labels():
    played = record(**WORKED | {"names": ["Guest 1", "Guest 2", "Guest 3"]})
    with speaking(PSEUDO):
        labels = [t("Guest {number}", number=number) for number in (1, 2, 3)]
        assert [player.name for player in summarise(played).players] == labels
        assert labels[0] in review(played).frames[0].caption


def test_a_replay_sets_a_name_apart_in_its_sentences_alone():
    played = record(**WORKED | {"names": ["דן", "علي", "Cy"]})
    assert f"{MARK}דן{MARK} flips first" in review(played).frames[0].caption
    assert [player.name for player in summarise(played).players] == ["דן", "علي", "Cy"]


@pytest.mark.parametrize(("terminal", "printed"), [(True, f"{MARK}דן{MARK}"), (False, "דן")])
def test_only_a_terminal_is_sent_the_marks(terminal, printed):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    assert fit_for(stream, set_apart("דן")) == printed
