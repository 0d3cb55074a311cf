"""The host through each of its adapters, on a clock that stands still."""

import asyncio
import json
from types import SimpleNamespace

import aiohttp
import pytest

from slapdeck.device.device import open_device
from support.clock import ManualClock
from tests.device.storage import Storage
from tests.talking import Device


class Adapter:
    async def arrive(self, code, token=None, **hello):
        device = Device(await self.open_socket(code))
        self.devices.append(device)
        await device.send("hello", token=token, **hello)
        device.token = (await device.expect("welcome"))["token"] or token
        return device


class OnTheServer(Adapter):
    def __init__(self, server, http):
        self.devices, self._server, self._http = [], server, http
        self.advance, self.call = server.advance, server.call

    @property
    def host(self):
        return self._server.site

    async def ask(self, path, body=None):
        method = "GET" if body is None else "POST"
        async with self._http.request(method, self._server.url + path, json=body) as reply:
            return reply.status, await reply.text()

    async def open_socket(self, code):
        return await self._http.ws_connect(f"{self._server.url}/t/{code}/ws")

    async def restart(self):
        await asyncio.to_thread(self._server.restart)


class _PageSocket:
    def __init__(self):
        self._heard = asyncio.Queue()

    def hear(self, text):
        self._heard.put_nowait(SimpleNamespace(type=aiohttp.WSMsgType.TEXT, data=text))

    async def __aiter__(self):
        while frame := await self._heard.get():
            yield frame

    async def send_json(self, message):
        self.connection.hear(json.dumps(message))

    async def close(self):
        self.connection.leave()
        self._heard.put_nowait(None)


class OnTheDevice(Adapter):
    def __init__(self):
        self.devices, self._storage = [], Storage()

    async def start(self):
        self._device = await open_device(self._storage, "", pytest.fail, ManualClock())
        self.host, self.advance = self._device.host, self._device.host.clock.advance

    async def stop(self):
        for device in self.devices:
            device.socket.connection.hang_up()
        self.host.directory.close()
        await self.host.saver.close()

    def call(self, function, *arguments):
        return function(*arguments)

    async def ask(self, path, body=None):
        method = "GET" if body is None else "POST"
        answer = await self._device.answer(method, path, json.dumps(body).encode(), "en")
        return tuple(json.loads(answer))

    async def open_socket(self, code):
        socket = _PageSocket()
        socket.connection = await self._device.connect(code, socket.hear)
        return socket

    async def restart(self):
        await self.stop()
        await self.start()


@pytest.fixture
async def on_the_device():
    adapter = OnTheDevice()
    await adapter.start()
    yield adapter
    await asyncio.gather(*(device.socket.close() for device in adapter.devices))
    await adapter.stop()
    assert adapter.host.directory.faults == 0


@pytest.fixture
async def on_the_server(server):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True)) as http:
        adapter = OnTheServer(server, http)
        yield adapter
        await asyncio.gather(*(device.socket.close() for device in adapter.devices))


@pytest.fixture(params=["on_the_server", "on_the_device"])
def adapter(request):
    return request.getfixturevalue(request.param)
