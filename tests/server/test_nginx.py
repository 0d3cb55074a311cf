"""A game through the real nginx, with the configuration and settings in docs/hosting.md."""

import re
import shlex
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import pytest

from benchmarks.serving import serving
from slapdeck.engine.cards import SUITED_RANKS

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SITE = "cards.example.org"
BROWSER = {"Host": SITE, "Origin": f"https://{SITE}"}


def documented(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.S)[1]


def documented_flags():
    unit = documented("ini")
    command = shlex.split(re.search(r"^ExecStart=\S+ serve (.*)", unit, re.M)[1])
    variables = re.findall(r"^Environment=SLAPDECK_(\w+)=(.*)", unit, re.M)
    flags = [f"--{name.lower().replace('_', '-')}={value}" for name, value in variables]
    return [*command, *flags]


def write_configuration(folder, plain_port, tls_port, slapdeck_port):
    """Only ports and paths differ from the manual's."""
    site = documented("nginx")
    for theirs, ours in {
        "listen 80;": f"listen 127.0.0.1:{plain_port};",
        "listen 443 ": f"listen 127.0.0.1:{tls_port} ",
        "127.0.0.1:7527": f"127.0.0.1:{slapdeck_port}",
        f"/etc/letsencrypt/live/{SITE}": str(folder),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    assert len(re.findall(r"listen ", site)) == 2
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site}}}"
    )
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
    files = f"-subj /CN={SITE} -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{certify} {files}".split(), cwd=folder, check=True, capture_output=True)


@pytest.fixture
async def proxied(tmp_path, until):
    """The addresses of nginx, plain and with TLS, and a context that trusts its certificate."""
    assert NGINX, "nginx is not installed"
    # Of two flags the later wins, which keeps the server on a free port and in our folder.
    ours = ["--port=0", f"--data-dir={tmp_path / 'data'}", "--metrics", "--max-new-tables=1"]
    with serving(*documented_flags(), *ours) as server:
        with (
            socket.create_server(("127.0.0.1", 0)) as one,
            socket.create_server(("127.0.0.1", 0)) as other,
        ):
            plain, tls = one.getsockname()[1], other.getsockname()[1]
        write_configuration(tmp_path, plain, tls, server.port)
        command = [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command) as nginx:  # noqa: ASYNC220
            try:
                # It writes its pid once it listens.
                await until(lambda: (tmp_path / "nginx.pid").exists() or nginx.poll() is not None)
                assert nginx.poll() is None
                trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
                trust.check_hostname = False
                yield f"http://127.0.0.1:{plain}", f"https://127.0.0.1:{tls}", trust
            finally:
                nginx.terminate()


async def test_a_game_through_nginx(proxied, http, connect):
    plain, url, trust = proxied
    browser = {"headers": BROWSER, "ssl": trust}
    moved = await http.get(f"{plain}/t/X", headers=BROWSER, allow_redirects=False)
    assert moved.headers["Location"] == f"https://{SITE}/t/X"
    assert (await http.get(f"{url}/metrics", **browser)).status == 404
    assert (await http.post(f"{url}/api/lan", **browser)).status == 403
    foreign = BROWSER | {"Origin": "https://elsewhere.test"}
    assert (await http.post(f"{url}/api/tables", headers=foreign, ssl=trust)).status == 403

    # Any card can be slapped, so the game is short whatever the deal.
    rules = {"base": "snap", "custom": {rank: rank for rank in SUITED_RANKS}, "slap_limit": 1}
    new = {"name": "Ana", "rules": rules, "options": {"dealer": 1, "flip_for": False}}
    made = await (await http.post(f"{url}/api/tables", json=new, **browser)).json()
    forged = BROWSER | {"X-Forwarded-For": "192.0.2.1"}
    assert (await http.post(f"{url}/api/tables", headers=forged, ssl=trust)).status == 429
    table = f"{url}/t/{made['code']}"
    invitation = await (await http.get(f"{table}/invite", **browser)).json()
    assert invitation == {"url": f"https://{SITE}/t/{made['code']}", "can_open": False}

    ana, ben = await connect(table, made["token"], **browser), await connect(table, **browser)
    await ben.send("sit", name="Ben")
    await ben.expect("links", pings=lambda pings: len(pings) == 2 and None not in pings)
    await ana.send("start")
    card = await ana.flip(0)
    await ben.expect("play", pile=card["pile"])
    await ben.send("slap", seat=1, showing=card["showing"], ms=0)
    game = (await ben.expect("table", phase="over"))["result"]["game"]
    record = await (await http.get(f"{url}/games/{game}.json", **browser)).json()
    assert (record["names"], record["actions"]) == (["Ana", "Ben"], ["flip 0", "slap 1"])
