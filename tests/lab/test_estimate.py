from slapdeck import load_rules, simulate
from slapdeck.lab import estimate as module
from slapdeck.lab.estimate import estimate_from, question_for, trial_games
from slapdeck.lab.plan import Plan
from slapdeck.protocol.options import Options
from slapdeck.table.seating.people import Player


def estimate(question):
    return estimate_from(question, list(trial_games(question)))


def asked(game, people, pace="normal", **settings):
    return question_for(load_rules(game, **settings), Options(pace), [Player("Ana")] * people)


def test_it_is_close_to_a_longer_simulation():
    usual = simulate("slapjack", ["medium"] * 3, games=400, seed=9).minutes.median
    answer = estimate(asked("slapjack", 3))
    assert 0.8 < answer.minutes / usual < 1.25
    assert answer.suggest_limit is None


def test_a_long_game_gets_a_limit_suggested_for_bounded_work(monkeypatch):
    played, play = [], Plan.play
    monkeypatch.setattr(Plan, "play", lambda *given: played.append(play(*given)) or played[-1])
    answer = estimate(asked("ratscrew", 8, decks=3))
    assert answer.minutes > 120
    assert answer.suggest_limit == 1200
    assert 0 < sum(game.flips for game in played) < module.FLIP_BUDGET + module.LONGEST_GAME


def test_a_limit_that_the_host_chose_stands():
    answer = estimate(asked("ratscrew", 8, time_limit=3600))
    assert (round(answer.minutes), answer.suggest_limit) == (60, None)


def test_what_does_not_change_a_games_length_does_not_change_the_question():
    assert asked("snap", 2, name="Ours", match_to=3) == asked("snap", 2) != asked("snap", 2, "fast")


def test_people_count_as_equals_after_their_handicaps():
    players = [Player("Mum", handicap=310), Player("Sam"), Player("Pepper", bot="hard")]
    question = question_for(load_rules(), Options(), players)
    assert (question.players, question.handicaps) == (("medium", "medium", "hard"), (300, 300, 0))
