"""`slapdeck play`."""

import os
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from slapdeck.cli.errors import fail
from slapdeck.cli.files import GameOrFile
from slapdeck.cli.simulate import Reaction

if TYPE_CHECKING:
    from slapdeck.lab.players import Entrant
    from slapdeck.protocol import Level

USUAL_BOTS = "easy,easy,medium"
USUAL_TIME_LIMIT = 600

Names = Annotated[
    list[str] | None,
    typer.Option("--name", metavar="NAME", help="Your name. Repeat it to share the keyboard."),
]
Language = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="The table's: en, es, fr or de. [default: your locale's]"),
]


def command(
    game_or_file: GameOrFile = "ratscrew",
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVELS",
            help="kid, easy, medium, hard, a rival's name, a time like 400ms or FILE.py:Class"
            " for each bot, with commas between; or none."
            f" [default: {USUAL_BOTS}; none with several names]",
        ),
    ] = None,
    name: Names = None,
    pace: Annotated[
        Literal["slow", "relaxed", "normal", "fast"],
        typer.Option(help="How long a card stays up.", case_sensitive=False),
    ] = "normal",
    time_limit: Annotated[
        int | None,
        typer.Option(
            metavar="SECONDS",
            min=0,
            max=86_400,
            help=f"0 for no limit. [default: the rules' own limit, or {USUAL_TIME_LIMIT}]",
        ),
    ] = None,
    match_to: Annotated[
        int | None, typer.Option(metavar="GAMES", min=1, max=99, help="Play a match.")
    ] = None,
    hints: Annotated[bool, typer.Option("--hints", help="Point out what can be slapped.")] = False,
    language: Language = None,
    reaction: Reaction = 500,
) -> None:
    """Play in this terminal, against bots or a friend."""
    import asyncio

    from msgspec.structs import replace

    from slapdeck.engine.rules import FEWEST_SEATS, MOST_SEATS
    from slapdeck.lab.loading import load_rules
    from slapdeck.protocol.options import Options

    rules = load_rules(game_or_file)
    if time_limit is None:
        time_limit = rules.time_limit if rules.time_limit or rules.slap_limit else USUAL_TIME_LIMIT
    rules = replace(rules, time_limit=time_limit or None, match_to=match_to or rules.match_to)
    names = checked_names(name)
    people = len(names) or 1
    usual = USUAL_BOTS if people == 1 else "none"
    levels, guests = _bots(usual if bots is None else bots, reaction)
    if not FEWEST_SEATS <= (seats := people + len(levels) + len(guests)) <= MOST_SEATS:
        fail(f"a game takes {FEWEST_SEATS} to {MOST_SEATS} players, bots included, not {seats}")
    code = chosen_language(language)

    from slapdeck.terminal.run import play
    from slapdeck.text import speaking

    with speaking(code):
        game = play(rules, Options(pace=pace, hints=hints), names or [""], levels, guests)
        raise typer.Exit(asyncio.run(game))


def chosen_language(typed: str | None) -> str:
    from slapdeck.engine.user_text import quoted
    from slapdeck.text import LANGUAGES, listed
    from slapdeck.text.choosing import known_language, preferred_language

    if typed is None:
        # As gettext has it: a list of wishes, and then the first of these that is set.
        env = os.environ
        locale = env.get("LC_ALL") or env.get("LC_MESSAGES") or env.get("LANG", "")
        return preferred_language(",".join([*env.get("LANGUAGE", "").split(":"), locale]))
    return known_language(typed) or fail(
        f"there is no language {quoted(typed)}; --language takes {listed(list(LANGUAGES), 'or')}"
    )


def checked_names(typed: list[str] | None) -> list[str]:
    from slapdeck.engine.rules import MOST_SEATS
    from slapdeck.engine.user_text import one_line

    # The table cuts a name shorter still, but refuses a very long one.
    names = [one_line(name)[:100] for name in typed or []]
    if not all(names):
        fail("--name cannot be empty")
    if len(names) > MOST_SEATS:
        fail(f"a table has {MOST_SEATS} seats, and {len(names)} names were given")
    return names


def _bots(typed: str, reaction: int) -> "tuple[list[Level], list[Entrant]]":
    """Those that the table plays itself, and those that sit at it as guests."""
    from typing import get_args

    from slapdeck.engine.errors import RulesError
    from slapdeck.engine.user_text import quoted
    from slapdeck.lab.players import entrant, players_in
    from slapdeck.protocol import Level

    known: dict[str, Level] = {level: level for level in get_args(Level)}
    levels, guests = [], []
    for word in [] if typed.strip().lower() == "none" else players_in(typed):
        try:
            player = entrant(word, reaction)
        except RulesError:
            others = "a rival's name, a time like 400ms or FILE.py:Class"
            fail(f"{quoted(word)} is not a bot; --bots takes {', '.join(known)}, {others}")
        if word.lower() in known:
            levels.append(known[word.lower()])
        else:
            guests.append(player)
    return levels, guests
