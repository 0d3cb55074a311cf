"""Talking to a test server as a script would."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.talking import PATIENCE_SECONDS, Device


@pytest.fixture
async def http():
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    async with aiohttp.ClientSession(connector=connector) as session:
        yield session


@pytest.fixture
async def connect(http):
    """Opens a table's socket and, unless `greet` is false, says hello."""
    devices = []

    async def open_socket(url, token=None, *, greet=True, headers=None, ssl=True, **hello):
        device = Device(await http.ws_connect(f"{url}/ws", headers=headers, ssl=ssl))
        devices.append(device)
        if greet:
            await device.send("hello", token=token, **hello)
            welcome = await device.expect("welcome")
            device.member, device.token = welcome["member"], welcome["token"] or token
        return device

    yield open_socket
    await asyncio.gather(*(device.socket.close() for device in devices))


@pytest.fixture
def deal(connect):
    """Starts Slapjack with these hands, both on the host's device. Gives the table and the host."""

    async def start(server, hands=("2C 3C 4C 5C", "2D 3D 4D 5D")):
        table = server.make_table(
            hands,
            name="Ana",
            rules={"base": "slapjack", "slap_limit": 1},
            options={"pace": "fast", "flip_for": False},
        )
        host = await connect(table.url, table.token)
        await host.send("sit", name="Ben")
        await host.send("start")
        server.advance((await host.expect("play", countdown=bool))["countdown"])
        return table, host

    return start


@pytest.fixture
def slap_the_jack(deal):
    """Plays a game up to the slap that ends it."""

    async def play(server):
        table, host = await deal(server, ["JH 2C 3C", "5D 9S"])
        jack = await host.flip(server)
        await host.send("slap", seat=0, showing=jack["showing"], ms=0)
        await host.send("pass", showing=jack["showing"], ms=5000)
        await host.expect("answer", outcome="won")
        server.advance(2000)
        return table, host

    return play


@pytest.fixture
def until():
    async def wait(condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    return wait


@pytest.fixture
def slapdeck():
    """Runs a command to its end."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "slapdeck", *map(str, arguments)]
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS, **options
        )

    return run


@pytest.fixture
def sample(tmp_path):
    """A data folder as version 1 left it."""
    shutil.copy(Path(__file__).parent / "samples" / "version-1.db", tmp_path / "slapdeck.db")
    return tmp_path
