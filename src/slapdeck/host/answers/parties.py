"""Turning a table into a party, and a party's results."""

from msgspec import Struct

from slapdeck.host.gathering import Gathering
from slapdeck.host.refusals import no_page
from slapdeck.party.party import Party
from slapdeck.party.plan import settings_from
from slapdeck.protocol import Minutes, NewParty, Refusal, Secret
from slapdeck.table.seating.members import hash_of
from slapdeck.table.table import Table


class HostsToken(Struct, forbid_unknown_fields=True):
    token: Secret


class WantedParty(HostsToken):
    minutes: Minutes = 10


def party_from(table: Gathering, wanted: WantedParty, now: float) -> Party | None:
    """With the table's rules, pace and nicknames. None if it is a party already."""
    if not isinstance(table, Table):
        return None
    saved, options = table.save(), table.options
    owner = (each for each in saved.seating.members if each.id == saved.seating.owner)
    if all(each.token_hash != hash_of(wanted.token) for each in owner):
        raise Refusal("not_host", "not_host")
    if table.phase == "playing" or table.finished:
        raise Refusal("not_now", "party_in_game")
    gentle = options.young or options.pace in ("slow", "relaxed")
    new = NewParty(minutes=wanted.minutes, gentle=gentle, nicknames=options.nicknames)
    party = Party(table.code, settings_from(new, table.rules))
    party.bring_along(saved, now)
    return party


def results(party: Gathering, token: str) -> str:
    if not isinstance(party, Party):
        raise no_page()
    # Without this mark, Excel does not take the file for UTF-8.
    return "\N{BYTE ORDER MARK}" + party.results(token)
