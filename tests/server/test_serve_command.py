"""`slapdeck serve`, as a real process where that matters."""

import asyncio
import signal
import socket
import sys
from ipaddress import ip_network
from types import SimpleNamespace

import psutil
import pytest
from typer.testing import CliRunner

from slapdeck.cli import browser, serve
from slapdeck.cli.main import app
from slapdeck.engine.errors import SlapdeckError
from slapdeck.server import network, process
from slapdeck.server.storage.database import Database
from support.serving import serving

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def dry_run(monkeypatch, tmp_path):
    """Runs the command, but for the listening. Gives its result, settings and opened pages."""

    def run(*flags, **variables):
        seen = SimpleNamespace(settings=None, opened=[])

        def pretend(settings, on_ready, verbose):
            seen.settings = settings
            places = network.Network(settings, lambda: ["192.168.1.8", "10.0.0.8"])
            places.port = 7527
            directory = SimpleNamespace(entries={})
            parts = {"network": places, "directory": directory, "sharing": SimpleNamespace()}
            on_ready(SimpleNamespace(settings=settings, **parts))
            return True

        monkeypatch.setattr(process, "serve", pretend)
        monkeypatch.setattr(serve, "open_browser", seen.opened.append)
        variables["SLAPDECK_DATA_DIR"] = str(tmp_path)
        seen.result = CliRunner().invoke(app, ["serve", *map(str, flags)], env=variables)
        return seen

    return run


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_by_default_it_stays_on_loopback_and_opens_a_browser(dry_run):
    seen = dry_run()
    assert (seen.settings.host, seen.opened) == ("127.0.0.1", ["http://127.0.0.1:7527"])
    assert "192.168" not in seen.result.stdout
    assert dry_run("--no-browser").opened == []


async def test_the_browser_is_opened_only_where_there_is_one(monkeypatch, until):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr(browser, "sys", SimpleNamespace(platform="linux"))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    browser.browse("over ssh")
    monkeypatch.setenv("DISPLAY", ":0")
    browser.open_browser("on a desktop")
    await until(lambda: "on a desktop" in opened)
    assert opened == ["on a desktop"]


def test_lan_prints_the_address_and_a_qr_code(dry_run):
    seen = dry_run("--lan")
    assert (seen.settings.host, seen.opened) == ("0.0.0.0", ["http://127.0.0.1:7527"])
    for expected in ("join at http://192.168.1.8:7527", "http://10.0.0.8:7527", "▀", "firewall"):
        assert expected in seen.result.stdout


def test_variables_stand_in_for_flags_and_flags_win(dry_run, tmp_path):
    seen = dry_run(
        "--port=2",
        SLAPDECK_PORT="1",
        SLAPDECK_NO_BROWSER="1",
        SLAPDECK_METRICS="0",
        SLAPDECK_KEEP_GAMES="0.5",
        SLAPDECK_PUBLIC_URL="HTTPS://Cards.test/",
        SLAPDECK_TRUSTED_PROXY="::1, 10.1.2.3/8",
    )
    settings = seen.settings
    assert (settings.port, settings.metrics, settings.keep_games) == (2, False, 0.5)
    assert (settings.public_url, settings.data_dir) == ("https://cards.test", tmp_path)
    assert settings.proxies == (ip_network("::1"), ip_network("10.0.0.0/8"))
    assert seen.opened == []


def test_a_rules_file_becomes_the_default(dry_run, tmp_path):
    (tmp_path / "ours.toml").write_bytes(b'\xef\xbb\xbfName = "Ours"\r\nbase = "Snap"\r\n')
    assert dry_run("--rules", tmp_path / "ours.toml").settings.rules.name == "Ours"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--port 70000", "--port"),
        ("--host=", "--host"),
        ("--lan --host 127.0.0.1", "--lan"),
        ("--public-url cards.test", "--public-url"),
        ("--public-url https://cards.test/games?of=ours", "example.org/cards"),
        ("--public-url http://[", "--public-url"),
        ("--trusted-proxy nginx", "nginx"),
        ("--keep-tables nan", "--keep-tables"),
        ("--keep-games -1", "--keep-games"),
        ("--max-sockets 0", "--max-sockets"),
    ],
)
def test_a_bad_flag_is_named(dry_run, flags, cause):
    seen = dry_run(*flags.split())
    assert (seen.result.exit_code, seen.settings) == (2, None)
    assert cause in seen.result.stderr


def test_a_rules_file_that_is_not_there_is_named(slapdeck, tmp_path):
    ran = slapdeck("serve", "--no-browser", "--data-dir", tmp_path, "--rules", "missing.toml")
    assert (ran.returncode, "missing.toml" in ran.stderr, ran.stderr.count("\n")) == (2, True, 1)


def test_the_usual_port_gives_way_when_it_is_busy(make_server, busy_port, monkeypatch):
    monkeypatch.setattr(network, "USUAL_PORT", busy_port)
    assert make_server(port=None).port > busy_port


def test_the_terminal_says_why_the_address_is_not_the_usual_one(dry_run, monkeypatch):
    assert "was taken" not in dry_run().result.stdout
    monkeypatch.setattr(network, "USUAL_PORT", 7526)
    assert "Port 7526 was taken, so Slapdeck is at a different address" in dry_run().result.stdout
    assert "was taken" not in dry_run("--port", 7527).result.stdout


async def test_so_does_the_home_page_on_that_computer(make_server, busy_port, monkeypatch, http):
    monkeypatch.setattr(network, "USUAL_PORT", busy_port)
    moved, chosen = make_server(port=None, as_app=True), make_server()
    assert f"Port {busy_port} was taken" in await (await http.get(moved.url)).text()
    assert "was taken" not in await (await http.get(chosen.url)).text()
    visit = await http.get(moved.url, headers={"X-Forwarded-For": "192.0.2.1"})
    assert visit.status == 200 and "was taken" not in await visit.text()


def test_a_busy_port_that_was_asked_for_gets_one_plain_line(slapdeck, busy_port, tmp_path):
    done = slapdeck("--no-browser", "--port", busy_port, "--data-dir", tmp_path)
    message = f"slapdeck: port {busy_port} is in use; choose another with --port\n"
    assert (done.returncode, done.stdout, done.stderr) == (2, "", message)


def test_a_data_folder_that_is_a_file_is_refused(make_server, tmp_path):
    (tmp_path / "notes").touch()
    for folder in (tmp_path / "notes", tmp_path / "notes" / "inside"):
        with pytest.raises(SlapdeckError, match="cannot keep games in"):
            make_server(data_dir=folder)


async def make_table(http, url, **new):
    made = await (await http.post(f"{url}/api/tables", json=new)).json()
    return f"/t/{made['code']}", made["token"]


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
async def test_a_signal_loses_nothing_and_the_log_is_clean(name, tmp_path, http, connect, capfd):
    with serving("--verbose", data_dir=tmp_path) as server:
        path, token = await make_table(http, server.url, name="Ana")
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"\x1b[2J not http\r\n\r\n")
        assert b" 400 " in await reader.readline()
        writer.close()
        host = await connect(server.url + path, token)
        await host.send("rename", seat=0, name="Last word")
        await host.settle()
        server.process.send_signal(getattr(signal, name))
        await host.expect("bye", why="restart")
        assert await asyncio.to_thread(server.process.wait) == 0
    (line,) = capfd.readouterr().err.splitlines()
    assert line.endswith(f"INFO table {path[3:]} opened by 127.0.0.1")
    database = Database(tmp_path)
    assert b"Last word" in database.table(path[3:]).saved
    database.close()


async def test_after_a_kill_the_folder_is_free_and_no_worker_is_left(
    tmp_path, http, connect, until
):
    with serving(data_dir=tmp_path) as server:
        assert (await http.post(f"{server.url}/api/review", data=b"{}")).status == 400
        workers = psutil.Process(server.pid).children()
        path, token = await make_table(http, server.url, name="Ana")
        server.process.kill()

    def ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert workers
    await until(lambda: all(map(ended, workers)))
    with serving(data_dir=tmp_path) as server:
        host = await connect(server.url + path, token)
        assert (await host.expect("table"))["seats"][0]["member"] == host.member
