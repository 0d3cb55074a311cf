import pytest

from benchmarks import engine, plain_ratscrew


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr(engine, "GAMES_A_ROUND", 20)


def test_the_engine_and_the_plain_loop_play_the_same_games():
    assert engine.compare(rounds=2)["flips"] > 40 * 52


def test_a_plain_loop_with_other_rules_is_noticed(monkeypatch):
    monkeypatch.setitem(plain_ratscrew.CHANCES, plain_ratscrew.ACE, 3)
    with pytest.raises(RuntimeError, match="differently"):
        engine.compare(rounds=1)
