"""`slapdeck serve`."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import TYPE_CHECKING, Annotated, Any

import typer

from slapdeck.cli.browser import open_browser
from slapdeck.cli.data_dir import DataDir, folder_of
from slapdeck.cli.errors import fail
from slapdeck.cli.greeting import greet
from slapdeck.cli.sharing import agreed_carrier, read_relay
from slapdeck.engine.user_text import quoted
from slapdeck.server.settings import USUAL_PORT, Settings

if TYPE_CHECKING:
    from slapdeck.server.site import Site

PLAY_LOST = 1
_PLAIN_PATH = re.compile(r"(/[\w~-][\w.~-]*)*/?")


def _flag(name: str, about: str, metavar: str | None = None, **more: Any) -> Any:
    variable = "SLAPDECK_" + name.upper().replace("-", "_")
    return typer.Option(
        f"--{name}", help=about, metavar=metavar, envvar=variable, show_envvar=False, **more
    )


def _most(name: str, about: str) -> Any:
    return _flag(name, about, "N", min=1, max=1_000_000)


def command(
    port: Annotated[
        int | None,
        _flag("port", f"{USUAL_PORT} or the next free one, unless given.", "N", min=0, max=65535),
    ] = None,
    host: Annotated[
        str | None, _flag("host", "The address to listen on; 127.0.0.1 unless given.", "HOST")
    ] = None,
    lan: Annotated[bool, _flag("lan", "Let in phones on the home network.")] = False,
    share: Annotated[bool, _flag("share", "Invite friends over the internet.")] = False,
    relay: Annotated[
        str | None, _flag("relay", "Share through this ssh server.", "USER@HOST[:PORT]")
    ] = None,
    relay_port: Annotated[
        int | None,
        _flag("relay-port", "The port to open there; 80 unless given.", "N", min=1, max=65535),
    ] = None,
    relay_url: Annotated[
        str | None, _flag("relay-url", "Its public address, if it prints none.", "URL")
    ] = None,
    no_browser: Annotated[bool, _flag("no-browser", "Do not open a browser.")] = False,
    rules: Annotated[
        str | None, _flag("rules", "House rules to offer as the default.", "FILE")
    ] = None,
    data_dir: DataDir = None,
    public_url: Annotated[
        str | None, _flag("public-url", "The address for links and QR codes.", "URL")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _flag("trusted-proxy", "Believe forwarded headers from this address or network.", "IP"),
    ] = None,
    metrics: Annotated[bool, _flag("metrics", "Serve Prometheus metrics at /metrics.")] = False,
    verbose: Annotated[bool, _flag("verbose", "Also log tables, games and limits met.")] = False,
    keep_tables: Annotated[
        float, _flag("keep-tables", "Close a table idle for so long; 0 is never.", "DAYS", min=0)
    ] = Settings.keep_tables,
    keep_games: Annotated[
        float, _flag("keep-games", "Delete a record this old; 0 is never.", "DAYS", min=0)
    ] = Settings.keep_games,
    max_tables: Annotated[int, _most("max-tables", "Tables in all.")] = Settings.max_tables,
    max_own_tables: Annotated[
        int, _most("max-own-tables", "Open tables made from one address.")
    ] = Settings.max_own_tables,
    max_new_tables: Annotated[
        int, _most("max-new-tables", "New tables an hour from one address.")
    ] = Settings.max_new_tables,
    max_sockets: Annotated[
        int, _most("max-sockets", "Devices connected from one address.")
    ] = Settings.max_sockets,
    max_wrong_codes: Annotated[
        int, _most("max-wrong-codes", "Wrong table codes an hour from one address.")
    ] = Settings.max_wrong_codes,
) -> None:
    """Serve the game and open a browser.

    Each flag is also a variable: --data-dir is SLAPDECK_DATA_DIR.
    """
    from math import isnan

    from slapdeck.lab.loading import load_rules
    from slapdeck.server.network import EVERYWHERE
    from slapdeck.server.process import serve

    if lan and host not in (None, EVERYWHERE):
        fail("--lan listens on every address, so it cannot be used with --host")
    if host is not None and not host.strip():
        fail("--host needs an address, such as 127.0.0.1")
    if isnan(keep_tables + keep_games):
        fail("--keep-tables and --keep-games need a number of days")
    if public_url and (share or relay):
        fail("--public-url is for a server that can be reached already; a relay's is --relay-url")
    settings = Settings(
        data_dir=folder_of(data_dir),
        host=EVERYWHERE if lan else (host or Settings.host).strip().strip("[]").lower(),
        port=port,
        public_url=_read_public_url(public_url) if public_url else None,
        proxies=_read_proxies(trusted_proxy or []),
        relay=read_relay(relay, relay_port, relay_url),
        rules=None if rules is None else load_rules(rules),
        metrics=metrics,
        keep_tables=keep_tables,
        keep_games=keep_games,
        max_tables=max_tables,
        max_own_tables=max_own_tables,
        max_new_tables=max_new_tables,
        max_sockets=max_sockets,
        max_wrong_codes=max_wrong_codes,
    )

    carrier = agreed_carrier(settings.relay) if share else None

    def ready(site: "Site") -> None:
        greet(site, sharing=share)
        if carrier:
            site.sharing.start(carrier)
        if not no_browser:
            open_browser(site.network.own_url)

    if not serve(settings, ready, verbose):
        raise typer.Exit(PLAY_LOST)


def _read_public_url(typed: str) -> str:
    from yarl import URL

    try:
        url = URL(typed.strip())
        plain = _PLAIN_PATH.fullmatch(url.raw_path) and not (url.query or url.fragment or url.user)
        usable = plain and url.scheme in ("http", "https") and url.host and len(str(url)) < 260
    except ValueError:
        usable = False
    if not usable:
        like = "https://example.org or https://example.org/cards"
        fail(f"--public-url must be like {like}, not {quoted(typed)}")
    return str(url.origin()) + url.raw_path.rstrip("/")


def _read_proxies(typed: list[str]) -> tuple[IPv4Network | IPv6Network, ...]:
    networks = []
    for each in " ".join(typed).replace(",", " ").split():
        try:
            networks.append(ip_network(each, strict=False))
        except ValueError:
            fail(f"--trusted-proxy must be like 127.0.0.1 or 10.0.0.0/8, not {quoted(each)}")
    return tuple(networks)
