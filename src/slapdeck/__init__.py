"""Egyptian Ratscrew and Slapjack: rules, games, records and simulations.

The names here and in `slapdeck.client` are public, as docs/programming/python.md describes them.
Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from slapdeck.engine.errors import IllegalAction, RecordError, RulesError, SlapdeckError

__all__ = [
    "Bot",
    "Challenged",
    "Event",
    "Fined",
    "Flipped",
    "Game",
    "GameOver",
    "IllegalAction",
    "PileOwed",
    "PileTaken",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "Sight",
    "Simulation",
    "SlapdeckError",
    "Stopped",
    "WentOut",
    "load_record",
    "load_rules",
    "record_of",
    "replay",
    "save_record",
    "simulate",
]

if TYPE_CHECKING:
    from slapdeck.engine.events import (
        Challenged,
        Event,
        Fined,
        Flipped,
        GameOver,
        PileOwed,
        PileTaken,
        Stopped,
        WentOut,
    )
    from slapdeck.engine.facts import Fact
    from slapdeck.engine.game import Game
    from slapdeck.engine.record import Record, record_of, replay
    from slapdeck.engine.rules import Rules
    from slapdeck.lab.loading import load_record, load_rules, save_record
    from slapdeck.lab.results import Simulation
    from slapdeck.lab.simulation import simulate
    from slapdeck.table.bots.reactions import Bot, Sight
else:
    # Loaded on first use, since every command, even `slapdeck --help`, passes through here.
    _HOMES = (
        "engine.events",
        "engine.rules",
        "engine.game",
        "engine.record",
        "table.bots.reactions",
        "lab.loading",
        "lab.results",
        "lab.simulation",
    )

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'slapdeck' has no attribute {name!r}")
        modules = (import_module(f"slapdeck.{home}") for home in _HOMES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))

    def __dir__() -> list[str]:
        return __all__


def _in_english(reason: "Fact | str") -> str:
    from slapdeck.text import ENGLISH

    return ENGLISH.say(reason)


SlapdeckError.in_english = _in_english
