"""Games on the device outlast its page."""

import asyncio
import json
from pathlib import Path
from types import SimpleNamespace

from slapdeck.device import clock, device
from slapdeck.engine.record import read_record, replay
from slapdeck.host.storage import saver

CHALLENGE = ["KS 2C 5D", "3C 7H 9S 4D"]


def stored(phone, kind):
    return [key for key in phone.storage.kept if key.startswith(kind)]


async def test_a_game_comes_back_paused_in_mid_challenge(phone):
    before = await phone.flip(await phone.flip(await phone.deal(CHALLENGE)))
    await phone.relaunch()
    await phone.sit(phone.made)
    after = await phone.hear("play")
    assert after["paused"] == "host"
    assert (after["counts"], after["chances"], after["turn"]) == ([2, 3], 2, 1)

    phone.send("resume")
    running = await phone.running()
    assert running["pile"] == before["pile"] == ["KS", "3C"]
    await phone.flip(running)
    await phone.relaunch()
    await phone.sit(phone.made)
    assert (await phone.hear("play"))["counts"] == [2, 2]


async def test_a_locked_screen_pauses_until_the_player_resumes(phone):
    await phone.deal(CHALLENGE)
    phone.send("hidden", hidden=True)
    phone.send("hidden", hidden=False)
    assert phone.table.paused == "host"


async def test_a_page_that_is_left_and_opened_again_finds_its_game_paused(phone):
    await phone.deal(CHALLENGE)
    await phone.sit(phone.made)
    phone.clock.advance(60_000)
    play = await phone.hear("play", lambda play: "paused" in play)
    assert (play["paused"], play["counts"], phone.table.paused) == ("host", [3, 4], "host")


async def test_a_device_that_slept_without_a_word_wakes_up_paused(phone, monkeypatch):
    await phone.close()
    phone.clock = clock.DeviceClock()
    await phone.launch()
    new = {"name": "Ana", "bots": ["hard"], "start": True}
    await phone.sit(await phone.ask("/api/tables", new))
    later = clock.time.perf_counter() + 600
    monkeypatch.setattr(clock, "time", SimpleNamespace(perf_counter=lambda: later))
    phone.send("knock")
    play = await phone.hear("play", lambda play: play.get("paused") == "restart")
    assert play["counts"] == [26, 26]


async def test_a_finished_game_is_stored_before_it_is_announced(phone):
    game = (await phone.win_a_game())["game"]
    assert stored(phone, "record/") == [f"record/{game}"]
    assert stored(phone, "journal/") == []

    await phone.relaunch()
    [listed] = (await phone.ask("/api/mine", {"tables": [phone.made]}))["games"]
    assert (listed["id"], listed["names"], listed["winners"]) == (game, ["Ana", "Ben"], [1])
    _, record = await phone.answer("GET", f"/games/{game}.json")
    assert list(replay(read_record(record.encode())).winners) == [1]


async def test_an_abandoned_game_leaves_no_journal_for_the_next(phone):
    await phone.flip(await phone.deal(CHALLENGE))
    phone.send("to_lobby")
    phone.send("start")
    await phone.relaunch()
    await phone.sit(phone.made)
    assert (await phone.hear("play"))["counts"] == [26, 26]


async def test_with_storage_full_play_goes_on_and_is_stored_once_there_is_room(phone, monkeypatch):
    monkeypatch.setattr(saver, "RETRY_SECONDS", 0.01)
    phone.storage.full = True
    game = (await phone.win_a_game())["game"]
    assert not phone.table._saving
    assert (await phone.ask(f"/api/review/{game}"))["frames"]
    assert phone.storage.kept == {}

    phone.storage.full = False
    await phone.hear("table", lambda table: table["saving"])
    await phone.relaunch()
    assert (await phone.ask(f"/api/review/{game}"))["frames"]


async def test_old_tables_give_way_but_not_a_game_in_play_nor_a_record(phone, monkeypatch):
    monkeypatch.setattr(device, "MOST_TABLES", 4)
    await phone.win_a_game()
    await phone.deal(CHALLENGE)
    await phone.relaunch()
    for _ in range(6):
        newest = await phone.ask("/api/tables", {})
    assert len(stored(phone, "table/")) == 4
    assert {f"table/{phone.made['code']}", f"table/{newest['code']}"} < set(phone.storage.kept)
    assert len(stored(phone, "record/")) == 1


async def test_a_table_that_cannot_be_read_is_left_as_it_is(phone):
    phone.storage.kept = {"table/BCDFG": '{"from": "a later release"}'}
    await phone.relaunch()
    await phone.sit({"code": "BCDFG", "token": "x"})
    assert (await phone.hear("bye"))["why"] == "closed"
    await phone.ask("/api/tables", {})
    assert phone.storage.kept["table/BCDFG"] == '{"from": "a later release"}'


async def test_a_fault_is_reported_and_stores_nothing_more(phone, monkeypatch):
    await phone.deal(CHALLENGE)
    await phone.device.host.saver.commit()
    before = dict(phone.storage.kept)
    monkeypatch.setattr(phone.table, "_post", lambda now: 1 / 0)
    phone.send("to_lobby")
    phone.send("knock")
    await asyncio.sleep(0)
    await phone.device.host.saver.commit()
    assert "ZeroDivisionError" in phone.faults.pop()
    assert phone.storage.kept == before


async def test_what_the_first_app_stored_still_opens(phone):
    sample = json.loads((Path(__file__).parent / "samples/shelf-1.json").read_text("utf-8"))
    phone.storage.kept = sample["shelf"]
    await phone.relaunch()
    mine = await phone.ask("/api/mine", {"tables": sample["seats"]})
    assert [table["phase"] for table in mine["tables"]] == ["over", "playing"]
    assert mine["games"][0]["title"] == "Slapjack"
    assert (await phone.ask(f"/api/review/{mine['games'][0]['id']}"))["races"]
    await phone.sit(sample["seats"][1])
    play = await phone.hear("play")
    assert (play["counts"], play["chances"]) == ([2, 3], 2)


async def test_a_backup_takes_finished_games_to_another_device(phone):
    game = (await phone.win_a_game())["game"]
    listed = await phone.ask("/api/mine", {"games": [game]})
    replayed = await phone.ask(f"/api/review/{game}")
    [packed] = await phone.ask("/api/games/pack", [game, "unknown"])
    assert phone.made["code"] not in json.dumps(packed["listing"])

    phone.storage.kept.clear()
    await phone.relaunch()
    damaged = [7, packed | {"record": {}}, packed | {"listing": packed["listing"] | {"id": "a/b"}}]
    assert await phone.ask("/api/games/unpack", [*damaged, packed]) == 3
    await phone.relaunch()
    assert await phone.ask("/api/mine", {"games": [game]}) == listed
    assert await phone.ask(f"/api/review/{game}") == replayed
    assert sorted(phone.storage.kept) == [f"listing/{game}", f"record/{game}"]
