import asyncio

import aiohttp
import pytest

from slapdeck.host.refusals import Refused
from slapdeck.host.shared_answers import SharedAnswers
from slapdeck.lab.plan import Plan


@pytest.fixture
def jobs(server):
    """The questions sent to the worker process."""
    questions = []

    async def run_steps(steps):
        questions.extend(steps.args)
        return [len(questions)]

    server.site.worker.run_steps = run_steps
    return questions


async def ask(url):
    async with aiohttp.ClientSession() as session, session.get(f"{url}/estimate") as response:
        return response.status, await response.json()


async def test_the_games_are_played_in_another_process(server, monkeypatch):
    monkeypatch.delattr(Plan, "play")
    table = server.make_table(rules={"time_limit": 60}, bots=["medium"] * 5)
    status, answer = await ask(table.url)
    assert (status, answer) == (200, {"minutes": pytest.approx(1, abs=0.2), "suggest_limit": None})


async def test_like_tables_share_one_answer(server, jobs):
    tables = [server.make_table(bots=["kid"], name=name) for name in ("Ana", "Ben")]
    answers = await asyncio.gather(*(ask(table.url) for table in tables * 4))
    assert answers == [(200, {"minutes": 1, "suggest_limit": None})] * 8
    await ask(server.make_table(bots=["kid"], options={"pace": "fast"}).url)
    assert [(job.players, job.pace) for job in jobs] == [
        (("medium", "kid"), "normal"),
        (("medium", "kid"), "fast"),
    ]


async def test_only_the_latest_answers_are_kept(server, jobs):
    server.site.estimates = SharedAnswers(2)
    tables = {level: server.make_table(bots=[level]) for level in ("kid", "easy", "hard")}
    for level in ("kid", "easy", "kid", "hard", "kid", "easy"):
        await ask(tables[level].url)
    assert [job.players[1] for job in jobs] == ["kid", "easy", "hard", "easy"]


async def test_a_busy_servers_refusal_is_not_kept(server, jobs):
    async def busy(*_):
        raise Refused(503, "Busy.")

    table = server.make_table(bots=["kid"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(server.site.worker, "run_steps", busy)
        assert await ask(table.url) == (503, {"error": "Busy."})
    assert (await ask(table.url))[0] == 200


async def test_it_needs_a_table_with_two_players(server):
    assert await ask(server.make_table().url) == (
        409,
        {"error": "An estimate needs 2 players at the table."},
    )
    assert (await ask(f"{server.url}/t/NOSUCH"))[0] == 404
