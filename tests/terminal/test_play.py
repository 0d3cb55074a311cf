"""A game with no server, by the keyboard."""

import pytest

from slapdeck.protocol.options import HOLD_MS
from slapdeck.terminal.drawing.glyphs import big

HOLD = HOLD_MS["normal"]
DOUBLE = ["7H 2C 3C 4C", "7S 5D 6D 8D"]
ALONE = {"names": ["Ana"], "bots": ["kid"]}


async def flip_two(terminal):
    await terminal.press("q")
    await terminal.after(700, "p")


async def test_two_players_race_on_one_keyboard(game):
    async with game(DOUBLE) as terminal:
        assert "Q flip A slap" in terminal.text
        assert "P flip L slap" in terminal.text
        assert "Ana’s turn: Q flips" in terminal.text
        await flip_two(terminal)
        await terminal.after(312, "l")
        await terminal.after(28, "a")
        await terminal.wait(HOLD)
        assert terminal.line_with("Double!") == "Double! Ben 312 ms, Ana 340 ms"
        assert "Ben takes 2 cards." in terminal.text
        assert terminal.play.counts == [3, 5]


async def test_a_player_alone_beats_a_bot_and_loses_to_it(game):
    async with game(["JH 2C JD", "5D 9S 4S"], base="slapjack", **ALONE) as terminal:
        assert terminal.line_with("Ctrl+C").startswith("F flip Space slap")
        await terminal.press("f")
        await terminal.after(140, "space")
        assert terminal.line_with("Jack!") == "Jack! Ana 140 ms"
        assert terminal.play.verdict.winner == 0
    async with game(["JH 2C JD", "5D 9S 4S"], ["Ana"], ["hard"], base="slapjack") as terminal:
        await terminal.press("f")
        await terminal.after(900, "space")
        await terminal.wait(HOLD)
        assert terminal.line_with("Jack!").startswith("Jack! Biscuit ")
        assert terminal.line_with("Jack!").endswith(", Ana 900 ms")
        assert "No jack" not in terminal.text


async def test_a_slap_is_timed_at_the_key_and_judged_on_the_card_that_was_up(game):
    async with game(["2H 3C 4C 8C", "JS 5D 6D 8D"], base="slapjack") as terminal:
        await flip_two(terminal)
        await terminal.wait(10)
        await terminal.press("a", ms_ago=30)
        assert "No jack on the card before! Ana puts 2 cards under the pile." in terminal.text
        await terminal.wait(290)
        await terminal.press("l", ms_ago=50)
        assert terminal.line_with("Jack!") == "Jack! Ben 250 ms"


async def test_a_wrong_slap_is_fined_and_shows_the_burned_cards(game):
    async with game(DOUBLE) as terminal:
        await terminal.press("q")
        await terminal.after(300, "a")
        assert "No pattern! Ana puts 2 cards under the pile." in terminal.text
        assert "2♣" in terminal.line_with("burned")
        assert terminal.play.counts == [1, 4]
        await terminal.after(700, "p")
        assert "No pattern!" in terminal.text
        await terminal.after(900, "l")
        assert "Double!" in terminal.text
        assert "No pattern!" not in terminal.text


async def test_a_slap_just_after_the_cover_is_too_late_and_free(game):
    async with game(DOUBLE) as terminal:
        await flip_two(terminal)
        await terminal.after(700, "q")
        await terminal.after(100, "l")
        assert "Too late, Ben! No fine." in terminal.text
        assert terminal.play.counts == [2, 3]


@pytest.mark.parametrize("key", ["Q", "shift+q"])
async def test_shift_and_caps_lock_change_nothing(game, key):
    async with game(DOUBLE) as terminal:
        await terminal.pilot.press(key)
        await terminal.sees("Pile: 1")
        assert terminal.play.pile == ["7H"]


async def test_a_challenge_counts_its_chances_and_is_collected(game):
    async with game(["QH 2C", "3S 5D 6D"]) as terminal:
        await terminal.press("q")
        assert "Ben’s turn: P flips · 2 chances to answer Ana" in terminal.text
        await terminal.after(700, "p")
        assert "1 chance to answer Ana" in terminal.text
        await terminal.after(700, "p")
        assert "The pile is owed to Ana" in terminal.text
        await terminal.wait(1200)
        assert "Ana takes 3 cards." in terminal.text


async def test_a_hint_names_the_pattern(game):
    async with game(DOUBLE) as terminal:
        await terminal.press("h")
        await flip_two(terminal)
        assert "Slap it now" not in terminal.text
        await terminal.wait(2000)
        assert "Double! Slap it now" in terminal.text


async def test_the_end_screen_and_a_rematch(game):
    async with game(["7H", "7S"]) as terminal:
        await flip_two(terminal)
        await terminal.after(312, "a")
        await terminal.after(28, "l")
        await terminal.wait(HOLD)
        assert terminal.line_with("wins!") == "Ana wins!"
        assert terminal.line_with("Every card") == "Every card won. 2 flips in 0:02."
        assert terminal.line_with("Fastest") == "Player Cards Slaps Wrong Fastest Typical"
        assert terminal.line_with("★ Ana") == "★ Ana 2 1 0 312 ms 312 ms"
        assert terminal.line_with("  Ben  ") == "Ben 0 0 0 340 ms 340 ms"
        assert "Enter rematch" in terminal.text
        await terminal.press("enter")
        assert "Get ready!" in terminal.text
        assert "Double!" not in terminal.text
        assert terminal.play.counts == [26, 26]


async def test_a_match_shows_its_score(game):
    async with game(["JH", "2S"], base="slapjack", slap_limit=1, match_to=2) as terminal:
        assert "first to 2 · 1 slap left" in terminal.text
        await terminal.press("q")
        await terminal.after(300, "l")
        await terminal.wait(HOLD)
        assert terminal.line_with("★ Ben").endswith("1 of 2")
        assert "Enter next game" in terminal.text


async def test_a_pause_hides_the_pile_and_stops_the_clock(game):
    async with game(DOUBLE, time_limit=60) as terminal:
        await terminal.press("q")
        await terminal.after(2500, "escape")
        await terminal.after(30_000, "a")
        assert "PAUSED" in terminal.text
        assert "0:58 left" in terminal.text
        assert terminal.play.pile == []
        await terminal.press("escape")
        await terminal.wait(1500)
        await terminal.sees(big("2", scale=2)[3])
        await terminal.wait(1500)
        assert terminal.play.pile == ["7H"]
        assert terminal.play.counts == [3, 4]


async def test_the_time_limit_ends_the_game(game):
    async with game(DOUBLE, time_limit=2) as terminal:
        await terminal.press("q")
        await terminal.wait(2100)
        assert "Ben wins!" in terminal.text
        assert "Most cards when time ran out" in terminal.text


async def test_reading_the_rules_pauses_the_game_and_takes_no_slaps(game):
    async with game(DOUBLE) as terminal:
        await terminal.press("q")
        await terminal.press("question_mark")
        await terminal.sees("Slap these")
        await terminal.after(100, "a")
        await terminal.press("pagedown")
        await terminal.until(lambda: "Slap these" not in terminal.text)
        await terminal.after(1000, "escape")
        await terminal.sees("PAUSED")
        assert terminal.play.counts == [3, 4]


async def test_the_lobby_changes_the_table(game):
    async with game(DOUBLE, **ALONE) as terminal:
        for key in ("escape", "o", "b", "b", "x", "g", "e"):
            await terminal.after(200, key)
        await terminal.sees("Pace: fast")
        assert "Slapdeck  Slapjack" in terminal.text
        await terminal.press("enter")
        assert sorted(terminal.play.counts) == [17, 17, 18]


async def test_ctrl_c_quits_and_q_does_not_in_play(game):
    async with game(DOUBLE, **ALONE) as terminal:
        await terminal.press("q")
        assert terminal.app.return_code is None
        await terminal.pilot.press("ctrl+c")
        await terminal.until(lambda: terminal.app.return_code == 0)


async def test_last_chance_is_called_and_is_out_outlasts_the_next_cards(game):
    hands = ["2C", "3D 4D 5D 6D", "JH 6S 7S 8S 9S"]
    async with game(hands, ["Ana", "Ben", "Cy"], base="slapjack") as terminal:
        await terminal.press("q")
        assert "Last chance for Ana! Win the next slap to stay in." in terminal.text
        assert "last chance" in terminal.text
        await terminal.after(700, "p")
        await terminal.after(700, "c")
        await terminal.after(300, "l")
        await terminal.wait(HOLD)
        assert "Last chance for" not in terminal.text
        await terminal.after(700, "p")
        await terminal.after(300, "v")
        assert "No jack!" in terminal.text
        assert "Ana is out." in terminal.text


@pytest.mark.parametrize(("challenge", "short"), [("AS", True), ("JS", False)])
async def test_a_challenge_that_fails_for_lack_of_cards_says_so(game, challenge, short):
    async with game([f"{challenge} 2C 3C", "5D"]) as terminal:
        await flip_two(terminal)
        assert "The pile is owed to Ana" in terminal.text
        assert ("The challenge fails." in terminal.text) == short
        assert ("There are no cards left to answer with" in terminal.text) == short


@pytest.mark.parametrize("key", ["\N{CYRILLIC SMALL LETTER A}", "φ", "כ"])
async def test_the_key_marked_f_flips_in_other_scripts(game, key):
    async with game(DOUBLE, **ALONE) as terminal:
        await terminal.pilot.press(key)
        await terminal.sees("Pile: 1")
