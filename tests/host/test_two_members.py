"""The same play, whichever adapter it goes through."""

import json

from slapdeck.protocol.options import HOLD_MS

NEW = {
    "name": "Ana",
    "rules": {"base": "slapjack", "slap_limit": 1},
    "options": {"pace": "fast", "flip_for": False},
}


async def deal(adapter, hands):
    made = json.loads((await adapter.ask("/api/tables", NEW))[1])
    ana, ben = await adapter.arrive(**made), await adapter.arrive(made["code"])
    await ben.send("sit", name="Ben")
    await ana.expect("table", seats=lambda seats: len(seats) == 2)
    adapter.call(adapter.host.directory.rooms[made["code"]].gathering.stack_deck, hands)
    await ana.send("start")
    adapter.advance((await ana.expect("play", countdown=bool))["countdown"])
    return made["code"], ana, ben


async def test_the_quicker_hand_wins_though_it_is_heard_second(adapter):
    code, ana, ben = await deal(adapter, ["JH 2C 3C", "5D 9S"])
    jack = (await ana.flip(adapter))["showing"]
    adapter.advance(320)
    await ana.send("slap", seat=0, showing=jack, ms=315)
    await ben.expect("roll_call", showing=jack)
    await ben.send("slap", seat=1, showing=jack, ms=300)
    await ben.expect("answer", outcome="won")
    await ana.expect("answer", outcome="lost")
    assert len([each for each in ana.heard if each["type"] == "answer"]) == 1

    adapter.advance(HOLD_MS["fast"])
    for device in (ana, ben):
        result = (await device.expect("table", phase="over"))["result"]
        assert [each["slaps_won"] for each in result["players"]] == [0, 1]
    await adapter.restart()
    _, mine = await adapter.ask("/api/mine", {"tables": [{"code": code, "token": ben.token}]})
    assert [(game["id"], game["title"]) for game in json.loads(mine)["games"]] == [
        (result["game"], "Slapjack")
    ]
    assert (await adapter.ask(f"/api/review/{result['game']}/summary"))[0] == 200


async def test_both_come_back_to_a_paused_game_after_a_restart(adapter):
    code, ana, ben = await deal(adapter, ["2C 3C 4C", "2D 3D 4D"])
    await ana.flip(adapter)
    await ben.flip(adapter, seat=1)
    await adapter.restart()
    ana, ben = await adapter.arrive(code, ana.token), await adapter.arrive(code, ben.token)
    assert (await ben.expect("play", paused=bool))["counts"] == [2, 2]
    await ben.send("resume")
    await ben.expect("error", code="not_host")
    await ana.send("resume")
    adapter.advance((await ana.expect("play", countdown=bool))["countdown"])
    assert (await ana.flip(adapter))["counts"] == [1, 2]


async def test_a_members_second_connection_takes_the_place_of_its_first(adapter):
    code, ana, ben = await deal(adapter, ["2C 3C 4C", "2D 3D 4D"])
    again = await adapter.arrive(code, ben.token)
    await ben.expect("bye", why="replaced")
    await ana.flip(adapter)
    assert (await again.flip(adapter, seat=1))["counts"] == [2, 2]
    assert ben.heard[-1]["type"] == "bye"


async def test_one_who_leaves_is_shown_to_the_other_as_away(adapter):
    _, ana, ben = await deal(adapter, ["2C 3C 4C", "2D 3D 4D"])
    await ben.socket.close()
    table = await ana.expect("table", seats=lambda seats: not seats[1]["present"])
    assert [seat["present"] for seat in table["seats"]] == [True, False]
