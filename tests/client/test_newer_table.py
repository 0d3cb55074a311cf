"""A whole game from a table whose every word is new to us."""

import json
from types import SimpleNamespace

import msgspec
import pytest

from slapdeck import protocol as m
from slapdeck.client import Client
from slapdeck.client.connection import Inbox, TableError
from slapdeck.client.decoding import decode
from slapdeck.lab.players import entrant
from slapdeck.terminal.app import TableApp
from slapdeck.terminal.connections.bot_seat import BotSeat
from tests.table.scene import ANA, Scene
from tests.terminal.harness import FakeClock, Terminal

WORDS = "base runs short_challenge pickup lead penalty late_slap empty_slap comeback pace deck bot"
WORDS += " animal why outcome paused reaction"


def newer(value, words):
    if isinstance(value, list):
        return [newer(each, words) for each in value]
    if not isinstance(value, dict):
        return value
    value = {
        k: "new" if k in words and type(v) is str else newer(v, words) for k, v in value.items()
    }
    if "penalty_step" in value:
        value |= {"decks": 9, "stoppers": ["knight"], "custom": {"odd": "odd odd"}}
        value["slaps"] = [*value["slaps"], "new"]
    if "events" in value:
        value["events"].append({"event": "new"})
    if "winner" in value:
        value["patterns"] = ["new"]
    if value.keys() == {"key", "args"}:
        value["args"]["share"] = 0.5
    return value | {"new": 1}


@pytest.fixture(scope="module")
def sent():
    scene = Scene(rules={"base": "slapjack", "slap_limit": 1}, people=2, bots=["kid"])
    scene.deal(["2C 3C 4C 5C", "JD 4D 5D", "6H 7H"])
    scene.flip()
    scene.slap(0, 300)
    scene.send(ANA, m.Pause())
    scene.send(ANA, m.Resume())
    scene.wait(5000)
    scene.wait_for(lambda: scene.play.pile[-1:] == ["JD"])
    scene.win_race(0)
    scene.wait_for(lambda: scene.view.phase == "over")
    return json.loads(msgspec.json.encode(scene.inboxes[ANA]))


def from_newer(sent, words=WORDS):
    return [decode(json.dumps(newer(each, words.split()))) for each in sent]


def link_with(messages):
    inbox = Inbox()
    for message in messages:
        inbox.put(message)
    return SimpleNamespace(send=lambda _: None, receive=inbox.get, put=inbox.put)


def test_a_new_word_is_kept_as_it_was_sent(sent):
    messages = from_newer(sent)
    table = [each for each in messages if isinstance(each, m.TableView)][-1]
    rules = table.rules.settings
    assert (rules.penalty, rules.decks, rules.slap_limit) == ("new", 9, 1)
    assert (rules.slaps, rules.custom) == (("jack",), {})
    assert (table.options.pace, table.seats[2].bot, table.result.why) == ("new", "new", "new")
    events = [event for each in messages if isinstance(each, m.Play) for event in each.events]
    assert [event.penalty for event in events if hasattr(event, "penalty")] == ["new"]


async def test_a_script_gets_only_the_documented_kinds_and_knows_who_it_is(sent):
    put_out = m.PutOut("game", m.Standing("Ana", 0, 0, 0, None, None, 0))
    client = Client(link_with([put_out, *from_newer(sent), TableError("closed", "")]), "Ana")
    await client._listen()
    kinds = set()
    with pytest.raises(TableError) as ended:
        async for message in client:
            kinds.add(type(message))
    assert (ended.value.why, kinds - {m.Times}) == ("closed", {m.TableView, m.Play, m.Answer})
    assert client.member == client.table.owner == 1


def test_a_bot_still_slaps_what_it_knows(sent):
    presses, clock = [], FakeClock()
    seat = BotSeat(SimpleNamespace(send=presses.append), clock, entrant("perfect", 500))
    for message in from_newer(sent):
        seat.hear(message)
        clock.advance(1000)
    assert any(isinstance(press, m.Slap) for press in presses)


@pytest.mark.parametrize("words", [WORDS, "phase"], ids=["words", "phase"])
async def test_the_terminal_plays_on(sent, words):
    link, clock = link_with([]), FakeClock()
    async with TableApp(link, clock, ["Ana"]).run_test() as pilot:
        terminal = Terminal(pilot, clock)
        for message in from_newer(sent, words):
            link.put(message)
            await pilot.pause(0)
            assert terminal.text
        await terminal.until(lambda: pilot.app.session.table.result or not pilot.app.is_running)
        await pilot.pause(0)
        assert ("Slapjack" if words == "phase" else "flips in") in terminal.text
