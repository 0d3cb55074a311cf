"""`slapdeck simulate`."""

from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from slapdeck.cli.errors import fail
from slapdeck.cli.files import GameOrFile, writing
from slapdeck.engine.user_text import one_line, quoted

if TYPE_CHECKING:
    from slapdeck.lab.plan import Plan
    from slapdeck.lab.results import Simulation

_PLAYERS = (
    "One a seat: kid, easy, medium, hard, perfect, gambler, a rival's name, a time like 400ms,"
    " or FILE.py:Class. [default: four medium]"
)
Reaction = Annotated[
    int, Option(metavar="MS", min=200, max=3000, help="The hands of a bot of your own.")
]
_HANDICAPS = "Milliseconds added to each seat's slaps, like 300,0."
_DEAL = 'A set deal, top card first: "JH 2C/5D 9S", or --J-Q/-K--A where - is a number card.'


def command(
    game_or_file: GameOrFile = "ratscrew",
    players: Annotated[str | None, Option(metavar="A,B,...", help=_PLAYERS)] = None,
    games: Annotated[int | None, Option(metavar="N", help="Games to play. [default: 1000]")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Makes the run repeatable.")] = None,
    pace: Annotated[
        str, Option("--pace", metavar="PACE", help="slow, relaxed, normal or fast.")
    ] = "normal",
    handicaps: Annotated[str | None, Option(metavar="MS,MS,...", help=_HANDICAPS)] = None,
    even_out: Annotated[
        bool, Option("--even-out", help="Set handicaps from recent races, as a table can.")
    ] = False,
    against: Annotated[str | None, Option(metavar="OTHER", help="Rules to compare with.")] = None,
    deal: Annotated[str | None, Option(metavar="HAND/HAND", help=_DEAL)] = None,
    cap: Annotated[int, Option(metavar="FLIPS", help="Stop a game this long.")] = 100_000,
    workers: Annotated[
        int | None, Option(metavar="N", help="Processes. [default: one a core]")
    ] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write a row for each game.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    round_robin: Annotated[
        bool, Option("--round-robin", help="Play every pair of the players.")
    ] = False,
    reaction: Reaction = 500,
) -> None:
    """Play many games between bots: how long, and who wins?"""
    from rich.console import Console

    from slapdeck.lab import exports, report
    from slapdeck.lab import round_robin as pairings
    from slapdeck.lab.loading import load_rules
    from slapdeck.lab.plan import make_plan
    from slapdeck.lab.players import players_in
    from slapdeck.lab.saving import check_writable, write_whole
    from slapdeck.lab.simulation import check_size

    sources = [game_or_file] if against is None else [game_or_file, against]
    usual_players = ["medium"] * (4 if deal is None else deal.count("/") + 1)
    named = usual_players if players is None else players_in(players)
    tables = [named]
    if round_robin:
        if against or deal or handicaps or csv:
            fail("--round-robin cannot be used with --against, --deal, --handicaps or --csv")
        if players is None or not 2 <= len(named) <= pairings.MOST_PLAYERS:
            fail(f"--round-robin needs --players, with 2 to {pairings.MOST_PLAYERS} of them")
        tables = [[named[one], named[other]] for one, other in pairings.pairs_of(len(named))]
    plans = []
    for source, seated in product(sources, tables):
        plan = make_plan(
            load_rules(source),
            seated,
            cap=cap,
            seed=seed,
            pace=pace,
            handicaps=None if handicaps is None else _milliseconds(handicaps),
            even_out=even_out,
            deal=deal,
            reaction=reaction,
        )
        plans.append(plan)
        seed = plan.seed
    if games is None:
        games = 1 if all(plan.leaves_nothing_to_chance for plan in plans) else 1000
    check_size(games, workers)
    if csv:
        with writing(csv):
            check_writable(csv)  # before the wait

    results = _run_with_progress(plans, games, workers)
    titles = _titles(plans[: len(sources)], sources)
    # The file comes first, as the report's reader may leave; and neither failure costs the other.
    try:
        if csv:
            with writing(csv):
                write_whole(csv, exports.as_csv(results, titles).encode())
    finally:
        if round_robin and as_json:
            print(pairings.as_json(results, len(named)))
        elif round_robin:
            pairings.show(Console(), results, len(named), titles[0])
        elif as_json:
            print(exports.as_json(*results))
        else:
            report.show(Console(), results, titles)


def _items(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _milliseconds(text: str) -> list[int]:
    try:
        return [int(item) for item in _items(text.lower().replace("ms", ""))]
    except ValueError:
        fail(f"--handicaps takes milliseconds for each seat, like 300,0, not {quoted(text)}")


def _titles(plans: "list[Plan]", sources: list[str]) -> list[str]:
    """The rules' own titles, or what was typed when those are alike."""
    from slapdeck.text.rules import title_of

    titles = [title_of(plan.rules) for plan in plans]
    return titles if len(set(titles)) == len(titles) else [one_line(each) for each in sources]


def _run_with_progress(plans: "list[Plan]", games: int, workers: int | None) -> "list[Simulation]":
    from rich.console import Console
    from rich.progress import Progress

    from slapdeck.lab.simulation import run

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games * len(plans))
        return [run(plan, games, workers, lambda: progress.advance(task)) for plan in plans]
