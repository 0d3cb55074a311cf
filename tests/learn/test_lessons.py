import re
from importlib.resources import files
from pathlib import Path

import msgspec
import pytest

from slapdeck.engine.events import Fined, GameOver, PileTaken
from slapdeck.engine.game import Game
from slapdeck.engine.reading.rules import read_playable_rules, read_rules
from slapdeck.engine.record import perform
from slapdeck.learn.courses import Lesson, courses
from slapdeck.learn.lessons import GO_ON, play_lesson, played_course
from slapdeck.text import speaking

every_lesson = pytest.mark.parametrize(
    ("course", "lesson"),
    [
        pytest.param(course, lesson, id=f"{name}/{lesson.name}")
        for name, course in courses().items()
        for lesson in course.lessons
    ],
)


def moments_of(course, lesson):
    return next(each for each in played_course(course).lessons if each.name == lesson).moments


def test_the_names_that_devices_keep_progress_under_stay():
    kept = {
        "slapjack": "flip jack king fine last-chance",
        "ratscrew": "flip double sandwich marriage fine challenge chances slap-beats-challenge"
        " back-in end",
        "advanced": "tens four-in-a-row joker",
    }
    for course, names in kept.items():
        assert {lesson.name for lesson in courses()[course].lessons} >= set(names.split())
        read_playable_rules(courses()[course].rules)


@every_lesson
def test_each_step_is_one_sentence_and_waits_for_the_learner(course, lesson):
    for sentence in [*(step.say for step in lesson.steps), lesson.moral]:
        assert re.fullmatch(r"[^.!?]{1,80}[.!]", sentence)
    for step in lesson.steps:
        assert {"flip 0", "slap 0", GO_ON} & set(step.moves)


@every_lesson
def test_a_lesson_passes_over_no_pattern_and_deals_no_card_twice(course, lesson):
    game = Game(read_rules(course.rules | lesson.rules), lesson.hands)
    for move in (move for step in lesson.steps for move in step.moves):
        assert move == "slap 0" or not game.slappable
        if move != GO_ON:
            perform(game, move)
    assert not game.slappable
    cards = [card for card in " ".join(lesson.hands).split() if card != "JK"]
    assert len(set(cards)) == len(cards)


@every_lesson
def test_every_wrong_move_is_explained(course, lesson):
    *moments, end = play_lesson(course, lesson).moments
    for moment in moments:
        assert set(moment.mistakes) == {"flip", "slap"} - {moment.waits_for}
        assert all(moment.mistakes.values())
    assert end.say == lesson.moral
    explained = " ".join(moment.mistakes.get("slap", "") for moment in moments)
    assert all(why in explained for why in lesson.near_misses.values())


@every_lesson
def test_a_pattern_lesson_has_its_pattern_slapped_and_only_the_fine_is_fined(course, lesson):
    events = [
        event for moment in play_lesson(course, lesson).moments for event in moment.play.events
    ]
    assert any(isinstance(event, Fined) for event in events) == (lesson.name == "fine")
    if len(lesson.reminders) == 1 and lesson.reminders != ["challenges"]:
        slapped = {event.patterns for event in events if isinstance(event, PileTaken)}
        assert slapped == {tuple(lesson.reminders)}


def test_a_king_is_not_a_jack_and_the_engine_names_the_price():
    king = next(each for each in moments_of("slapjack", "king") if each.play.pile[-1:] == ["KS"])
    assert king.mistakes == {
        "slap": "That is a king, not a jack. In a real game that costs 2 cards."
    }


@pytest.mark.parametrize(
    ("course", "lesson", "price"),
    [("slapjack", "last-chance", "be out."), ("ratscrew", "back-in", "sit out this pile.")],
)
def test_a_wrong_slap_with_no_cards_has_each_games_own_price(course, lesson, price):
    moment = moments_of(course, lesson)[2]
    assert moment.play.counts[0] == 0
    assert moment.mistakes["slap"].endswith(price)


@pytest.mark.parametrize(("course", "shown"), [("slapjack", []), ("ratscrew", ["2H", "5D"])])
def test_the_fine_is_face_up_only_in_ratscrew(course, shown):
    fined = moments_of(course, "fine")[3].play
    assert (fined.counts, fined.size, fined.burned) == ([3, 4], 4, shown)


def test_the_last_lesson_ends_with_every_card_won():
    end = moments_of("ratscrew", "end")[-1].play
    assert (end.counts, end.events[-1]) == ([9, 0], GameOver((0,), "all_cards"))


def test_the_manual_names_every_lesson_and_its_example_plays():
    page = Path(__file__).parents[2] / "docs" / "contributing" / "writing-lessons.md"
    manual = page.read_text(encoding="utf-8")
    assert all(
        f"`{each.name}`" in manual for course in courses().values() for each in course.lessons
    )
    example = re.search(r"```toml\n(.*?)```", manual, re.S)[1]
    (lesson,) = msgspec.toml.decode(example, type=dict[str, list[Lesson]])["lessons"]
    assert play_lesson(courses()["ratscrew"], lesson).moments[-1].play.counts == [3, 1]


def test_a_course_is_played_anew_in_each_language():
    def words():
        lesson = played_course("slapjack").lessons[2]
        said = [text for each in lesson.moments for text in (each.say, *each.mistakes.values())]
        return [lesson.title, *lesson.names, *lesson.labels.values(), *said]

    english = words()
    with speaking("en-XA"):
        assert all(text.startswith("⟦") and text.endswith("⟧") for text in words())
    assert words() == english


def test_no_lesson_knows_a_card_by_its_colours():
    """They differ from suit to suit, and from deck to deck."""
    for course in (files("slapdeck.learn") / "course_files").iterdir():
        assert not re.findall(r"\b(blue|red|black|purple|yellow|pink)\b", course.read_text("utf-8"))
