"""Making a table, and asking how long its game will take."""

from msgspec import Struct

from slapdeck.engine.reading.rules import read_playable_rules
from slapdeck.engine.rules import FEWEST_SEATS, Rules
from slapdeck.host.refusals import Refused
from slapdeck.lab.estimate import Question, question_for
from slapdeck.protocol import NewTable
from slapdeck.protocol.options import Options, changed
from slapdeck.table.bots.ladder import rival_called
from slapdeck.table.table import Table
from slapdeck.text import t


class TableMade(Struct):
    code: str
    token: str


def make_table(new: NewTable, code: str, default: Rules, now: float) -> tuple[Table, str]:
    """A table and its host's token."""
    rules = default if new.rules is None else read_playable_rules(new.rules)
    options = Options()
    if new.rival is not None:
        rung = rival_called(new.rival).rung
        rules = rung.rules if new.rules is None else rules
        options = Options(top_card_only=rung.hides_pile)
    table = Table(code, rules, changed(options, new.options), now)
    return table, table.open(new, now)


def question_of(table: Table) -> Question:
    if len(table.players) < FEWEST_SEATS:
        raise Refused(409, t("An estimate needs {least} players at the table.", least=FEWEST_SEATS))
    return question_for(table.rules, table.options, table.players)
