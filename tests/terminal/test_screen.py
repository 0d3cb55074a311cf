"""What is drawn: at any size, without colour, and with any names."""

import re
from importlib.resources import files
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from slapdeck.engine.patterns import PATTERNS
from slapdeck.protocol import ANIMALS
from slapdeck.protocol.options import HOLD_MS
from slapdeck.terminal.drawing import colours
from slapdeck.terminal.drawing.canvas import Canvas
from slapdeck.terminal.drawing.cards import draw_pile, lay_out
from slapdeck.terminal.drawing.glyphs import big
from slapdeck.text import say

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
EIGHT = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]
EIGHT_HANDS = ["10H 2C", "QS 3C", "KD 4C", "5D", "6D", "7D", "8D", "9D"]


def picture_of(pile, width=50, height=18):
    canvas = Canvas(width, height, colours.TABLE)
    draw_pile(canvas, lay_out(canvas.area, longest_pattern=4), pile, None)
    return "\n".join(row.text for row in canvas.rows)


def test_every_card_has_its_own_big_picture_without_colour():
    cards = [rank + suit for rank in RANKS for suit in "CDHS"] + ["JK"]
    blocks = {
        "".join(char if char in "█▀▄\n" else " " for char in picture_of([card])) for card in cards
    }
    assert len(blocks) == 53


def test_a_long_pile_keeps_every_card_in_order():
    corners = picture_of(["2C", "3D", "4H", "10S", "JC", "QD"]).strip().splitlines()[1]
    assert corners.replace("│", " ").split() == ["2♣", "3♦", "4♥", "10♠", "J♣", "Q♦"]


@pytest.mark.parametrize("slaps", [["double", "sandwich", "marriage"], list(PATTERNS)])
async def test_eight_seats_and_a_big_card_fit_80_by_24(game, slaps):
    async with game(EIGHT_HANDS, EIGHT, slaps=slaps, challenges={}) as terminal:
        for key in "qpc":
            await terminal.after(700, key)
        text = terminal.text
        assert all(name in text for name in EIGHT)
        assert all(line in text for line in big("K", scale=2))
        assert "10♥" in terminal.line_with("│K♦")
        assert "↑ flip ↓ slap" in text
        assert all(say(PATTERNS[name].label) in text for name in slaps)
        assert "Ctrl+C quit" in text


async def test_eight_hands_and_eight_results_fit_80_by_24(game):
    names = [name.ljust(16, "x") for name in EIGHT]
    async with game(["JH", *EIGHT_HANDS[1:]], names, base="slapjack", slap_limit=1) as terminal:
        await terminal.after(0, "q")
        await terminal.wait(290)
        for key in ("a", "l", "v", "m", "t", "i", "2", "down"):
            await terminal.after(10, key)
        await terminal.wait(400)
        assert all(f"{name} {300 + 10 * n} ms" in terminal.text for n, name in enumerate(names))
        await terminal.wait(HOLD_MS["normal"])
        assert "share the win!" in terminal.text
        assert terminal.line_with(f"{names[7]}  ") == f"{names[7]} 1 0 0 370 ms 370 ms"


async def test_the_card_grows_with_the_window_and_no_size_breaks_it(game):
    async with game(["KH 2C", "3S 4S"]) as terminal:
        await terminal.press("q")
        for size in [(1, 1), (10, 3), (40, 12), (200, 5), (20, 60), (160, 50)]:
            await terminal.pilot.resize_terminal(*size)
            await terminal.settle()
            assert {cell_len(line) for line in terminal.text.split("\n")} == {size[0]}
        await terminal.sees(big("K", scale=4)[0])


@pytest.mark.parametrize(("value", "coloured"), [("1", False), ("", True)])
async def test_no_color(game, monkeypatch, value, coloured):
    monkeypatch.setenv("NO_COLOR", value)
    async with game(["KH 2C", "3S 4S"]) as terminal:
        await terminal.press("q")
        styles = [part.style for strip in terminal.strips for part in strip if part.style]
        colours = [colour for style in styles for colour in (style.color, style.bgcolor) if colour]
        assert any(not colour.is_default for colour in colours) == coloured
        assert any(style.reverse for style in styles)
        assert "K♥" in terminal.text


async def test_names_stay_text_on_every_screen(game):
    names = ["[red]A[/] :cat:", "\x1b[2J\x9b\x07[/b]猫猫"]
    shown = ["[red]A[/] :cat:", "[2J [/b]猫猫"]
    rules = {"name": "[b]Ours[/]", "custom": {"sevens": "7 7"}}

    def check(*words):
        assert all(word in terminal.text for word in words)
        assert all(line.isprintable() for line in terminal.text.split("\n"))
        assert {cell_len(line) for line in terminal.text.split("\n")} == {80}

    async with game(["7H", "7S"], names, **rules) as terminal:
        check("[b]Ours[/]", *shown)
        await terminal.press("q")
        await terminal.after(700, "p")
        await terminal.after(300, "l")
        check(f"{shown[1]} 300 ms")
        await terminal.wait(HOLD_MS["normal"])
        check(f"{shown[1]} wins!", shown[0])
        await terminal.press("o")
        await terminal.sees("Slap these")
        check(*shown)
        assert terminal.text.count("[b]Ours[/]") == 2


def test_control_characters_from_a_server_never_reach_the_terminal():
    canvas = Canvas(20, 1, colours.TABLE)
    canvas.write(0, 0, "a\x1b]0;b\x9b\nc\x7f")
    assert canvas.rows[0].text.rstrip() == "a ]0;b  c"


@pytest.mark.parametrize("size", [(80, 24), (100, 30)])
async def test_a_pattern_of_eight_cards_is_all_in_view(game, size):
    hands = ["2C 4C 6C 8C 10C", "3D 5D 7D 9D 3S"]
    async with game(hands, size=size, custom={"long_run": "2 3 4 5 6 7 8 9"}) as terminal:
        for key in "qpqpqpqp":
            await terminal.after(700, key)
        assert "2♣ 3♦ 4♣ 5♦ 6♣ 7♦ 8♣ 9♦" in terminal.line_with("│8♣")


def test_each_animal_has_the_colour_that_it_has_in_the_browser():
    drawings = (files("slapdeck.web") / "static/ui/cards/animal-faces.js").read_text()
    drawn = dict(re.findall(r'name: "(\w+)",\s+colour: "(#\w+)"', drawings))
    assert {name: colours.colour_of(SimpleNamespace(animal=name)) for name in ANIMALS} == drawn
