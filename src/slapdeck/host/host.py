"""Everything that one host holds."""

from collections.abc import Iterable

from slapdeck.engine.rules import PRESETS, Rules
from slapdeck.host.clock import Clock
from slapdeck.host.directory import Directory
from slapdeck.host.shared_answers import SharedAnswers
from slapdeck.host.storage.saver import Saver
from slapdeck.host.storage.store import Entry, Store
from slapdeck.host.worker import Worker

USUAL_RULES = PRESETS["ratscrew"]


class Host:
    def __init__(
        self,
        clock: Clock,
        store: Store,
        stored: Iterable[Entry],
        worker: Worker,
        rules: Rules | None = None,
    ) -> None:
        """`stored` lists what is in the store. New tables start with `rules`."""
        self.clock = clock
        self.worker = worker
        self.rules = rules or USUAL_RULES
        self.saver = Saver(store, clock)
        self.directory = Directory(stored, clock, self.saver, worker)
        self.estimates: SharedAnswers[bytes, list[float]] = SharedAnswers(256)
        self.summaries: SharedAnswers[str, bytes] = SharedAnswers(256)
