"""Who is asking: their address, the site they came from, and whether a proxy is in between."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import web
from yarl import URL

from slapdeck.server.settings import Settings
from slapdeck.server.sharing.gate import GATE

_LONGEST_ORIGIN = 270
_PROXY_HEADERS = (
    "Forwarded",
    "Via",
    "X-Forwarded-For",
    "X-Forwarded-Host",
    "X-Forwarded-Proto",
    "X-Real-IP",
)


def _ip(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address((text or "").strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_proxy(address: IPv4Address | IPv6Address | None, settings: Settings) -> bool:
    return address is not None and any(address in network for network in settings.proxies)


def address_of(request: web.Request, settings: Settings) -> str:
    """The address that limits are counted by."""
    if gate := request.app.get(GATE):
        # Marked, so that a relay which passes on a visitor's own word cannot name one of ours.
        visitor = ",".join(request.headers.getall(gate.visitor_header, ())).split(",")[-1]
        return f"{_home_of(_ip(visitor))} (shared link)"
    address = _ip(request.remote)
    # Each proxy appends the address it heard from. Anything further left is the caller's own word.
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and _is_proxy(address, settings) and (hop := _ip(hops.pop())):
        address = hop
    return _home_of(address)


def _home_of(address: IPv4Address | IPv6Address | None) -> str:
    if isinstance(address, IPv6Address):
        # One home has a whole /64 to choose from.
        return str(ip_network((int(address), 64), strict=False))
    return str(address or "unknown")


def _origin(url: str) -> URL | None:
    if len(url) > _LONGEST_ORIGIN:
        return None
    try:
        origin = URL(url).origin()
        return origin if origin.host and origin.port else None
    except ValueError:
        return None


def shared_link_of(request: web.Request) -> str | None:
    """The tunnel's address, if the request came through it."""
    gate = request.app.get(GATE)
    return gate.url if gate else None


def origin_of(request: web.Request, settings: Settings) -> URL | None:
    """This server, as the caller's address bar has it."""
    if link := shared_link_of(request):
        return _origin(link)
    trusted = _is_proxy(_ip(request.remote), settings)
    secure = trusted and request.headers.get("X-Forwarded-Proto") == "https"
    return _origin(f"{'https' if secure else 'http'}://{request.headers.get('Host', '')}")


def from_our_pages(request: web.Request, settings: Settings) -> bool:
    """False when another site's page made the request. Only browsers send an Origin."""
    if "Origin" not in request.headers:
        return True
    theirs = _origin(request.headers["Origin"])
    if theirs is None or theirs.scheme not in ("http", "https"):
        return False
    # A proxy may have taken off the TLS, so the scheme is the caller's.
    asked_for = f"{theirs.scheme}://{request.headers.get('Host', '')}"
    ours = (_origin(asked_for), _origin(shared_link_of(request) or settings.public_url or ""))
    return any(each and str(each) == str(theirs) for each in ours)


def names_this_computer(host: str | None) -> bool:
    """Whether a host name or address leads whoever uses it to their own computer."""
    if address := _ip(host):
        return address.is_loopback or address.is_unspecified
    return (host or "localhost").rstrip(".").rpartition(".")[2] == "localhost"


def came_through_proxy(request: web.Request) -> bool:
    """One on this computer, whose visitors could pass for the operator. Our tunnel is none."""
    if GATE in request.app or not any(each in request.headers for each in _PROXY_HEADERS):
        return False
    peer = _ip(request.remote)
    return peer is not None and peer.is_loopback


def at_this_computer(request: web.Request, settings: Settings) -> bool:
    """Whether the caller sits at the server's own computer, with nothing in between."""
    if (
        GATE in request.app
        or settings.proxies
        or settings.public_url
        or came_through_proxy(request)
    ):
        return False
    peer, origin = _ip(request.remote), origin_of(request, settings)
    # The name matters too: any site can point one of its own at 127.0.0.1.
    return bool(peer and peer.is_loopback and origin and names_this_computer(origin.host))


def outside_url(request: web.Request, settings: Settings) -> str | None:
    """This server's address as the caller knows it, unless that works on this computer alone."""
    if public := settings.public_url or shared_link_of(request):
        return public
    origin = origin_of(request, settings)
    return str(origin) if origin and not names_this_computer(origin.host) else None
