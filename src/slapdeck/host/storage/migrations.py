"""What any release stored, brought to today's form as it is read.

Whatever cannot be read raises `msgspec.DecodeError`.
"""

from collections.abc import Mapping
from itertools import cycle
from typing import Any, TypeAlias

import msgspec

from slapdeck.engine.facts import fact
from slapdeck.engine.rules import Rules
from slapdeck.host.shared_links import SharedLinks
from slapdeck.host.storage.store import Listing
from slapdeck.party.saved import PARTY_VERSION, SavedParty
from slapdeck.protocol import ANIMALS
from slapdeck.table.bots.ladder import RIVALS
from slapdeck.table.saved import VERSION, SavedTable
from slapdeck.table.seating.seats import untyped_name
from slapdeck.table.standings import GUESS_MS

_Json: TypeAlias = dict[str, Any]

_ENGLISH_TITLES = {
    "Egyptian Ratscrew": "game.ratscrew",
    "Slapjack": "game.slapjack",
    "Snap": "game.snap",
    "Beggar-my-neighbour": "game.beggar",
    "Slapjack for little ones": "game.young",
    "French Bataille corse": "named.French Bataille corse",
    "Bataille corse with jokers": "named.Bataille corse with jokers",
    "Slapjack, a card to the flipper": "named.Slapjack, a card to the flipper",
    "Short Slapjack: every jack twice": "named.Short Slapjack: every jack twice",
}


def read_listing(stored: object) -> Listing:
    """Up to 1.1.0, a title was kept as its English."""
    if isinstance(stored, dict) and isinstance(title := stored.get("title"), str):
        key = _ENGLISH_TITLES.get(title)
        stored["title"] = msgspec.to_builtins(fact(key) if key else fact("plain.text", text=title))
    return msgspec.convert(stored, Listing)


def read_gathering(stored: bytes) -> tuple[SavedTable | SavedParty, SharedLinks | None]:
    fields = msgspec.json.decode(stored, type=dict)
    saved = _party_from(fields) if "guests" in fields else _table_from(fields)
    links = fields.get("shared_links")
    return saved, links and msgspec.convert(links, SharedLinks, str_keys=True)


def _party_from(fields: _Json) -> SavedParty:
    party = msgspec.convert(fields, SavedParty, str_keys=True)
    if party.version > PARTY_VERSION:
        raise msgspec.DecodeError("it was stored by a later release")
    return party


def _table_from(table: _Json) -> SavedTable:
    try:
        version = table.get("version") or (2 if table["seating"].get("last_player") else 1)
        if version > VERSION:
            raise msgspec.DecodeError("it was stored by a later release")
        for migrate in (_give_ids, _list_the_games, _part_with_the_links)[version - 1 :]:
            migrate(table)
    except (LookupError, TypeError, AttributeError) as error:
        raise msgspec.DecodeError(f"it is damaged: {error!r}") from None
    return msgspec.convert(table | {"version": VERSION}, SavedTable, str_keys=True)


def _give_ids(table: _Json) -> None:
    """From 1.0.0, which knew only seats: each player keeps the animal and the keys they had."""
    seating, result = table["seating"], table["result"]
    players = seating["players"]
    for seat, each in enumerate(players):
        place = sum(other["member"] == each["member"] for other in players[:seat])
        each |= {"id": seat + 1, "animal": ANIMALS[seat], "place": place, "tally": each["wins"]}
    newcomer = {"bot": None, "handicap": 0, "wins": 0, "tally": 0, "animal": "", "place": 0}
    names = [(name, member["id"]) for member in seating["members"] for name in member["waiting"]]
    seating["waiting"] = [
        newcomer | {"name": name, "member": member, "id": id}
        for id, (name, member) in enumerate(names, len(players) + 1)
    ]
    seating["last_player"] = len(players) + len(names)
    ids = {each["name"]: each["id"] for each in players}
    for seat, each in enumerate(result["players"] if result else []):
        each |= {"player": ids.get(each["name"], 0), "animal": ANIMALS[seat], "tally": each["wins"]}
    table["games"] = sum(each["wins"] for each in players)
    table["decided"] = bool(result and result["match_winners"])


def _list_the_games(table: _Json) -> None:
    """From 1.1.0, which kept counters, and knew people by their names."""
    seating, options, match_to = table["seating"], table["options"], table["rules"]["match_to"]
    players = [*seating["players"], *seating["waiting"], *seating.get("resting", [])]
    for each in players:
        each["own_name"] = each["asked_for"] = each.get("asked_for") or each["name"]
        each["person"] = "" if each["bot"] else f"#{each['id']}"
        if options.get("nicknames"):
            each["name"] = untyped_name(each["id"], each["name"], bool(each["bot"]))
    table["for_the_ladder"] = _is_a_first_ladders_duel(table)
    in_match = _games_won({each["id"]: each["wins"] for each in players}, 0)
    earlier = {each["id"]: each["tally"] - each["wins"] for each in players}
    games = _games_won(earlier, table["games"] - len(in_match)) + in_match
    over = table["decided"] and len(in_match) < match_to
    table["score"] = {"games": games, "match_from": len(games) - (0 if over else len(in_match))}
    for result in filter(None, [table["result"], *table.get("results", [])]):
        result["match_to"] = match_to
        for each in [*result["players"], *result.get("left", [])]:
            bot, fastest = each.get("bot", False), each["fastest_ms"] or 0
            each["person"] = "" if bot else f"#{each['player']}"
            each["best_ms"] = fastest if fastest >= GUESS_MS else None
            each["timed"] = not options.get("young")
            if options.get("nicknames"):
                each["name"] = untyped_name(each["player"], each["name"], bot)


def _is_a_first_ladders_duel(table: _Json) -> bool:
    """1.1.0 judged a duel's rules at its end. Its rungs had a whole deck and the usual fine."""
    rival = next(
        filter(None, (RIVALS.get(p.get("rival")) for p in table["seating"]["players"])), None
    )
    if rival is None:
        return False
    rung, rules = rival.rung.rules, table["rules"] | {"name": None, "match_to": 1}
    then = Rules(slaps=rung.slaps, pickup=rung.pickup, time_limit=180)
    return msgspec.convert(rules, Rules) == then


def _part_with_the_links(table: _Json) -> None:
    """Shared links were kept with the members, and a bot's speeds were called `matches`."""
    seating = table["seating"]
    links = {str(each["id"]): each["link"] for each in seating["members"] if each.get("link")}
    if links:
        table["shared_links"] = {"of_member": links, "latest": seating.get("link")}
    for each in seating["players"]:
        each["speeds_to_match"] = each.get("matches")


def _games_won(wins: Mapping[int, int], least: int) -> list[list[int]]:
    """Games that add up to these wins. Their order was not kept, and nothing depends on it."""
    games: list[list[int]] = [[] for _ in range(max(least, *wins.values(), 0))]
    next_game = cycle(games)
    for player, count in wins.items():
        for _ in range(count):
            next(next_game).append(player)
    return games
