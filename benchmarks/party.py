"""Whole parties on the real server, under its default limits.

Three run side by side over slow links: one of 100, one of 10, and one of 100 whose lines break and
whose server is killed. Then 30 parties of 30 have a server and this process to themselves.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

import aiohttp
import psutil
import uvloop

from benchmarks.figures import percentile
from benchmarks.load import prepare_for_crowds
from benchmarks.party_devices import Device, Screen
from benchmarks.party_figures import Results, deliveries, finishers, losses, order
from benchmarks.party_phones import Phone
from benchmarks.scripted import now_ms
from benchmarks.wiretap import Stream
from support.links import HOST, PROFILES, Link, delayed
from support.serving import Serving, serving

LARGE, SMALL = 100, 10
PARTIES, EACH = 30, 30
LINE_SECONDS = 20
ARRIVING_SECONDS = 3
"""All at once, this process would answer pings late, and be believed for lag that is not there."""
BREAK_SECONDS = 1
WAIT_SECONDS = 20


class Plan(NamedTuple):
    """The host skips on after so many seconds of each round."""

    minutes: int
    rush: float
    tables: float


class Meter:
    """At the server's end of one phone's link."""

    def __init__(self, phone: Phone) -> None:
        self.received = 0
        self.arrivals: dict[tuple[int, int], float] = {}
        self._phone = phone
        self._up = Stream()

    def connected(self) -> "Meter":
        self._up = Stream()
        return self

    def to_server(self, data: bytes) -> None:
        for message in self._up.messages(data):
            if message["type"] == "rush_slap":
                self.arrivals[self._phone.stays[-1].view["step"], message["card"]] = now_ms()

    def from_server(self, data: bytes) -> None:
        self.received += len(data)


@dataclass
class Party:
    screen: Screen
    phones: list[Phone]
    meters: list[Meter] = field(default_factory=list)
    results: Results = field(default_factory=dict)


def _link(share: float) -> Link:
    """So far from the fairness benchmark's near player to its farthest."""
    near, far = PROFILES["ocean"]
    return Link(*(a + share * (b - a) for a, b in zip(near, far, strict=True)))


async def _until(done: Callable[[], object]) -> None:
    """Giving up is no error: whoever is missing shows in the figures."""
    give_up = now_ms() + WAIT_SECONDS * 1000
    while not done() and now_ms() < give_up:  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def _lay_links(stack: AsyncExitStack, party: Party, port: int, rng: Random) -> list[int]:
    party.meters = [Meter(phone) for phone in party.phones]
    links = [
        delayed(port, _link(number / (len(party.phones) - 1)), rng.getrandbits(32), meter.connected)
        for number, meter in enumerate(party.meters)
    ]
    opened = [await link.__aenter__() for link in links]
    # Each takes a moment to close, so they close together.
    stack.push_async_callback(
        lambda: asyncio.gather(*(link.__aexit__(None, None, None) for link in links))
    )
    return opened


@asynccontextmanager
async def _party(
    server: Serving, size: int, plan: Plan, rng: Random, address: str = "", line_seconds: float = 0
) -> AsyncIterator[Party]:
    """In its lobby. With an `address`, devices come straight from there, and not over links."""
    connector = aiohttp.TCPConnector(limit=0, local_addr=(address or HOST, 0))
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
        new, url = {"minutes": plan.minutes}, f"http://{HOST}:{server.port}"
        async with session.post(f"{url}/api/parties", json=new, raise_for_status=True) as response:
            made = await response.json()
        phones = [Phone(Random(rng.random()), line_seconds) for _ in range(size)]
        party = Party(Screen(Random(rng.random()), made["token"]), phones)
        ports = [server.port] * size
        if not address:
            ports = await _lay_links(stack, party, server.port, rng)
        tasks = await stack.enter_async_context(asyncio.TaskGroup())

        def come(device: Device, port: int) -> None:
            attending = device.attend(session, f"ws://{HOST}:{port}/t/{made['code']}/ws")
            stack.callback(tasks.create_task(attending).cancel)

        come(party.screen, server.port)
        for phone, port in zip(phones, ports, strict=True):
            come(phone, port)
            await asyncio.sleep(ARRIVING_SECONDS / size)
        await _until(lambda: len(party.screen.view.get("guests", ())) == size)
        yield party
        await _until(lambda: all(each.stays[-1].view["stage"] == "podium" for each in phones))
        party.results = await party.screen.results(session, f"{url}/t/{made['code']}")


async def _host(
    screen: Screen, plan: Plan, after_round: Callable[[int], Awaitable[None]] | None = None
) -> None:
    screen.send(type="start")
    await _until(lambda: screen.view["stage"] != "lobby")
    while (view := screen.view)["stage"] != "podium":
        if view["stage"] == "standings" and after_round:
            await after_round(view["round"]["number"])
        step = screen.view["step"]
        seconds = {"rush": plan.rush, "tables": plan.tables}.get(view["stage"], BREAK_SECONDS)
        await asyncio.sleep(seconds)
        screen.send(type="skip", step=step)
        await _until(lambda: screen.view["step"] != step)  # noqa: B023


async def _calm(server: Serving, size: int, plan: Plan) -> Party:
    async with _party(server, size, plan, Random()) as party:
        await _host(party.screen, plan)
    return party


async def _rough(server: Serving, servers: ExitStack, plan: Plan) -> dict[str, Any]:
    amiss: list[bool] = []

    async def kill_once(number: int) -> None:
        """At the worst moment, when a round's standings have only just been told."""
        if amiss or number <= (screen.view["rounds"] - 1) // 2:
            return
        before, welcomes = screen.view, len(screen.members)
        server.process.kill()
        await asyncio.to_thread(server.process.wait)
        again = serving(port=server.port, data_dir=server.data_dir, default_limits=True)
        await asyncio.to_thread(servers.enter_context, again)
        await _until(lambda: len(screen.members) > welcomes and screen.view)
        amiss.append(screen.view.get("paused") != "restart")
        amiss.append(any(screen.view.get(key) != before[key] for key in ("stage", "round", "top")))
        await _until(lambda: sum(each["present"] for each in screen.view["guests"]) > LARGE * 0.8)
        screen.send(type="resume")

    async with _party(server, LARGE, plan, Random(), line_seconds=LINE_SECONDS) as party:
        screen = party.screen
        await _host(screen, plan, kill_once)
    not_paused, rounds = amiss
    return {
        "lost": losses(party.phones, party.results) | {"pause": +not_paused, "rounds": +rounds},
        "reconnects": sum(len(phone.members) - 1 for phone in party.phones),
        "cards": sum(len(stay.cards) for phone in party.phones for stay in phone.stays),
        "slaps": sum(len(stay.slaps) for phone in party.phones for stay in phone.stays),
        "points": sum(map(sum, party.results.values())),
    }


async def _over_links(plan: Plan) -> tuple[Party, Party, dict[str, Any]]:
    with ExitStack() as servers:
        steady, doomed = (servers.enter_context(serving(default_limits=True)) for _ in range(2))
        async with asyncio.timeout(plan.minutes * 60):
            large, small, rough = await asyncio.gather(
                _calm(steady, LARGE, plan),
                _calm(steady, SMALL, plan),
                _rough(doomed, servers, plan),
            )
    return large, small, rough


async def _many(plan: Plan) -> tuple[dict[str, Any], list[Party]]:
    """They start within a few seconds, so that each one's changes of round fall in others' play."""
    rng, everybody = Random(0), asyncio.Barrier(PARTIES)

    async def one(server: Serving, number: int) -> Party:
        async with _party(server, EACH, plan, rng, f"127.0.0.{2 + number}") as party:
            await everybody.wait()
            await asyncio.sleep(rng.uniform(0, plan.rush / 4))
            await _host(party.screen, plan)
            await everybody.wait()
        return party

    with serving(default_limits=True) as server:
        process = psutil.Process(server.pid)
        began, own_cpu, cpu = now_ms(), process_time(), sum(process.cpu_times()[:2])
        async with asyncio.timeout(plan.minutes * 60):
            parties = await asyncio.gather(*(one(server, number) for number in range(PARTIES)))
        seconds = (now_ms() - began) / 1000
        figures: dict[str, Any] = {
            "server_cpu_share": round((sum(process.cpu_times()[:2]) - cpu) / seconds, 2),
            "phones_cpu_share": round((process_time() - own_cpu) / seconds, 2),
        }
    return figures, parties


def run(quick: bool) -> dict[str, Any]:
    prepare_for_crowds()
    large, small, rough = uvloop.run(_over_links(Plan(5, 15, 10) if quick else Plan(10, 38, 20)))
    delivery, many = uvloop.run(_many(Plan(5, 8, 8) if quick else Plan(5, 25, 25)))
    timed = deliveries([phone for party in many for phone in party.phones])
    for kind, ms in timed.items():
        delivery[kind] = {"count": len(ms), "p50": percentile(ms, 0.5), "p99": percentile(ms, 0.99)}
    ranking = order(large.phones, [meter.arrivals for meter in large.meters])
    received = [round(fmean(meter.received for meter in each.meters)) for each in (large, small)]
    elsewhere = sum(
        sum(losses(each.phones, each.results).values()) for each in (large, small, *many)
    )
    rough["lost"]["in_the_other_parties"] = elsewhere
    return {
        "players": finishers(large.phones, large.results),
        "right_order": ranking.pop("right"),
        "lost": sum(rough["lost"].values()),
        "delivery_ms_p99": max(delivery[kind]["p99"] for kind in timed),
        "bytes_ratio": round(received[0] / received[1], 2),
        "order": ranking,
        "reconnects_and_restart": rough,
        "delivery_ms": delivery,
        "bytes_for_a_phone": {f"of_{LARGE}": received[0], f"of_{SMALL}": received[1]},
    }
