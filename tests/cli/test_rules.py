import json

import pytest

from tests.cli.running import output, refusal


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_json_is_every_setting_resolved():
    assert json.loads(output("rules", "slapjack", "--json")) == {
        "name": None,
        "base": "slapjack",
        "slaps": ["jack"],
        "custom": {},
        "challenges": {},
        "short_challenge": "lose",
        "pickup": "in_order",
        "lead": "next",
        "penalty": "burn",
        "penalty_cards": 2,
        "penalty_step": 0,
        "burn_face_up": False,
        "empty_slap": "out",
        "comeback": "one_chance",
        "spread_jacks": True,
        "ranks": None,
        "decks": None,
        "time_limit": None,
        "slap_limit": None,
        "match_to": 1,
        "runs": "either",
        "stoppers": [],
        "lock_cards": None,
        "late_slap": "free",
    }


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Egyptian Ratscrew", "Egyptian Ratscrew"),
        ("SLAPJACK", "Slapjack"),
        ("beggar my neighbor", "Beggar-my-neighbour"),
    ],
)
def test_a_game_is_known_by_its_usual_names(typed, title):
    assert output("rules", typed).startswith(f"{title}\n")


@pytest.mark.parametrize("name", ["Cabin rules.toml", "cabin", "cabin.toml.txt"])
def test_a_file_is_told_in_sentences_that_fit_the_terminal(tmp_path, name):
    text = 'Name = "Cabin"\r\nslaps = ["Top-Bottom"]\r\ncustom = { six_seven = "6 7" }\r\n'
    (tmp_path / name).write_bytes(text.encode("utf-8-sig"))
    told = output("rules", name)
    assert told.startswith("Cabin\n")
    assert "Top-bottom: " in told
    assert "Six seven: 6, then 7." in told
    assert "Sandwich" not in told
    assert max(map(len, told.splitlines())) < 80


def test_a_mistake_in_a_file_names_the_file_and_the_nearest_word(tmp_path):
    (tmp_path / "ours.toml").write_text('slaps = ["marrige"]')
    assert refusal("rules", "ours.toml") == (
        'slapdeck: ours.toml: unknown pattern "marrige"; did you mean "marriage"?'
    )


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("slapjak", 'did you mean "slapjack"'),
        ("", "unknown game"),
        ("gone.toml", "cannot read gone.toml"),
        (".", "cannot read ."),
        ("\x1b[2J.toml", "cannot read  [2J.toml"),
        pytest.param("x" * 5000, "unknown game", id="long"),
    ],
)
def test_what_is_neither_a_game_nor_a_file_is_refused(typed, cause):
    assert cause in refusal("rules", typed)
