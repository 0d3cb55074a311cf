import asyncio
import io
import json

from slapdeck.engine.facts import fact
from slapdeck.engine.record import LARGEST_RECORD
from slapdeck.host.storage.store import Batch, Listing
from tests.learn.records import WORKED

RECORD = json.dumps(WORKED)


async def upload(http, server, body):
    async with http.post(f"{server.url}/api/review", data=io.BytesIO(body)) as response:
        return response.status, await response.json()


async def test_a_stored_game_and_its_download_give_the_same_review(server, http, slap_the_jack):
    _, host = await slap_the_jack(server)
    game = (await host.expect("table", phase="over"))["game"]
    stored = await (await http.get(f"{server.url}/api/review/{game}")).json()
    summary = await (await http.get(f"{server.url}/api/review/{game}/summary")).json()
    download = await (await http.get(f"{server.url}/games/{game}.json")).read()
    assert await upload(http, server, download) == (200, stored)
    assert stored["summary"] == summary
    assert summary["outcome"] == "Ana wins! Most cards after the last slap."
    assert [race["finish"]["verdict"] for race in stored["races"]] == ["Only Ana slapped."]


async def test_fifty_games_that_end_together_all_get_their_summaries(server, http, monkeypatch):
    ids, today = [f"game{number}" for number in range(50)], server.site.clock.date()
    games = {
        each: (Listing(each, "BCDFG", fact("game.snap"), [], [], today), RECORD.encode())
        for each in ids
    }
    server.call(server.site.store._ask, server.site.store.database.write, Batch(games=games))
    jobs, in_worker = [], server.site.worker.run
    monkeypatch.setattr(server.site.worker, "run", lambda job: jobs.append(job) or in_worker(job))
    replies = await asyncio.gather(
        *(http.get(f"{server.url}/api/review/{game}/summary") for game in ids * 4)
    )
    assert [reply.status for reply in replies] == [200] * 200
    assert len({await reply.read() for reply in replies}) == 1
    assert len(jobs) == 50


async def test_a_running_game_shows_nothing(server, http, deal):
    table, _ = await deal(server)
    game = server.table(table.code).game_id
    for path in (f"games/{game}", f"api/review/{game}", f"api/review/{game}/summary"):
        response = await http.get(f"{server.url}/{path}")
        assert response.status == 404
        assert "It is not over yet" in await response.text()


async def test_a_record_saved_again_by_an_editor_gives_the_same_review(server, http):
    edited = json.dumps(WORKED, indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    status, review = await upload(http, server, edited)
    assert (status, review) == await upload(http, server, RECORD.encode())
    assert len(review["races"]) == 3


BAD_FILES = {
    "empty": (b"", "Not a game record: the file is empty."),
    "picture": (b"\x89PNG\r\n\x1a\n", "Not a game record: the file is not UTF-8 text."),
    "rules": (b'base = "slapjack"', "Not a game record"),
    "other json": (b'{"name": "Ana"}', "Not a game record"),
    "cut short": (RECORD[:200].encode(), "Not a game record"),
    "nested": (b'{"format":' + b"[" * 100_000, "Not a game record"),
    "newer": (b'{"format": 2}', "The record has format 2"),
    "misspelt": (RECORD.replace('"base"', '"bass"', 1).encode(), "Bad record"),
    "impossible": (
        RECORD.replace('"flip 1"', '"flip 2"', 1).encode(),
        'Action 2 ("flip 2") is impossible',
    ),
}


async def test_a_bad_file_is_refused_with_the_reason(server, http):
    for kind, (body, reason) in BAD_FILES.items():
        status, reply = await upload(http, server, body)
        assert (status, reply["error"][: len(reason)]) == (400, reason), kind
        assert reply["error"][-1] in ".?" and reply["error"][-2] not in ".?", kind


async def test_the_largest_record_opens_and_a_larger_one_does_not(server, http):
    largest = RECORD.encode().ljust(LARGEST_RECORD)
    assert (await upload(http, server, largest))[0] == 200
    refusal = {"error": "That is too large: the most is 8 MB."}
    assert await upload(http, server, largest + b" ") == (413, refusal)


async def test_the_record_is_read_outside_the_servers_process(server, http, monkeypatch):
    monkeypatch.setattr("slapdeck.host.answers.games.read_record", None)
    assert (await upload(http, server, RECORD.encode()))[0] == 200
