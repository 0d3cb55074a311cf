from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slapdeck.engine.errors import SlapdeckError
from slapdeck.engine.patterns import PATTERNS
from slapdeck.engine.rules import Rules
from slapdeck.host.answers import rushes
from slapdeck.protocol import RushSlap
from slapdeck.rush.daily import daily_rush
from slapdeck.rush.deal import GENTLE, USUAL, deal_rush
from slapdeck.rush.link import Run, fits_a_link, read_link, write_link
from slapdeck.rush.score import Tally

DAY = date(2026, 12, 31)
# Made by version 1.2.0. It must open in every later release.
FIRST_LINK = (
    "13quG8mIzyFFBZYfF0yVSOIIaBD5SlViDjiPyq2iI2p25lrVd3QaXjDOHgoqJDvgiKYzdnfJEoL4MLux"
    "ZNljQCwnP7Jt6O5Gp2tjWhDkbLOVWdOhplo89pYlVX25eFZu"
)


def test_a_link_of_the_first_version_opens_whole():
    run = read_link(FIRST_LINK)
    assert (run.name, run.animal, run.first_try, run.day) == ("Zoë", "owl", True, DAY)
    assert run.rush.rules.slaps == ("double", "tens")
    assert [(slap.card, slap.ms) for slap in run.slaps] == [
        (3, 412),
        (6, 1033),
        (8, 560),
        (68, 287),
    ]
    assert " ".join(card.pile[-1] for card in run.rush.cards[:8]) == "KC QH 5H 5D QH 8C 2C 6C"
    assert [card.ms for card in run.rush.cards[::22]] == [1050, 924, 812, 714]
    assert (len(run.rush.cards), run.rush.tempo.window_ms) == (69, 1300)


@settings(max_examples=60)
@given(
    slaps=st.sets(st.sampled_from(list(PATTERNS)), min_size=1, max_size=5),
    runs=st.sampled_from(["either", "rising"]),
    tempo=st.sampled_from([USUAL, GENTLE]),
    share=st.sampled_from([0, 0.3, 1]),
    name=st.text(max_size=40) | st.just("👨‍👩‍👧‍👦" * 16) | st.just("語" * 16),
    seed=st.integers(0, 1000),
)
def test_any_run_fits_300_letters_and_comes_back_with_its_cards_and_score(
    slaps, runs, tempo, share, name, seed
):
    rng = Random(seed)
    rush = deal_rush(Rules(slaps=tuple(sorted(slaps)), runs=runs), tempo, rng)
    cards = (at for at in range(len(rush.cards)) if rng.random() < share)
    pressed = [RushSlap(at, rng.randrange(1300)) for at in cards]
    assert fits_a_link(rush)
    link = write_link(Run(rush, pressed, name, "crab"))
    back = read_link(link)
    assert link.isascii()
    assert link.isalnum()
    assert len(link) <= 300
    assert back.rush.cards == rush.cards
    assert Tally(back.rush, back.slaps).score == Tally(rush, pressed).score
    assert write_link(back) == link


def test_a_link_that_is_cut_anywhere_or_has_any_letter_changed_is_refused():
    cut = [FIRST_LINK[:end] for end in range(len(FIRST_LINK))]
    changed = [
        FIRST_LINK[:at] + ("x" if letter != "x" else "y") + FIRST_LINK[at + 1 :]
        for at, letter in enumerate(FIRST_LINK)
    ]
    for link in (*cut, *changed, "1" + "z" * 100_000):
        with pytest.raises(SlapdeckError, match="damaged or has been cut short"):
            read_link(link)


def test_a_link_from_a_later_release_says_so():
    with pytest.raises(SlapdeckError, match="newer version"):
        read_link("2" + FIRST_LINK[1:])


@pytest.mark.parametrize("form", ["#{}{}).", "{}\r\n{}", "{}%0A{}%3E", " {}\N{SOFT HYPHEN}{}"])
def test_what_a_mail_or_a_chat_does_to_a_link_is_passed_over(form):
    assert read_link(form.format(FIRST_LINK[:70], FIRST_LINK[70:])) == read_link(FIRST_LINK)


def test_a_link_is_the_days_challenge_only_if_it_has_that_days_cards():
    today = rushes.daily(DAY)
    played = rushes.score(rushes.PlayedRush(today.deal, [], "<b>Ana</b>", "owl", True))
    opened = rushes.from_link(played.link)
    assert (opened.id, opened.day, opened.cards) == (today.id, "2026-12-31", today.cards)
    assert (opened.ghost.name, opened.ghost.first_try) == ("<b>Ana</b>", True)
    other = rushes.from_link(write_link(Run(daily_rush(date(2026, 1, 1)), day=DAY)))
    assert (other.day, other.medals) == (None, {})
