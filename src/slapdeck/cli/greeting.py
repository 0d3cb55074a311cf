"""What a server says and opens once it is ready."""

import contextlib
import sys
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from slapdeck.server.sharing.sharing import Sharing
    from slapdeck.server.site import Site


def greet(site: "Site", sharing: bool = False) -> None:
    site.sharing.on_news = _tell_of_sharing
    network, public_url = site.network, site.settings.public_url
    print(f"Slapdeck is ready at {network.own_url}")
    if network.displaced:
        print(network.displaced)
    if public_url:
        print(f"Players join at {public_url}")
    elif urls := network.home_urls():
        print(f"Phones on the same Wi-Fi join at {urls[0]}")
        _print_qr_code(urls[0])
        if urls[1:]:
            print(f"If that does not work, try {' or '.join(urls[1:])}")
        print("A guest network will not do. If a firewall asks, allow Slapdeck (Python).")
    elif network.everywhere:
        print("This computer is not on a home network just now.")
    elif not sharing:
        print("Only this computer can reach it. Add --lan for phones, or --share for friends afar.")
    if tables := len(site.directory.entries):
        print(f"Tables kept from last time: {tables}")
    print("Press Ctrl-C to stop.", flush=True)


def _tell_of_sharing(sharing: "Sharing") -> None:
    carrier, trouble = sharing.carrier, sharing.trouble
    lead = "The link has changed. Friends now join" if sharing.moved else "Friends anywhere join"
    news = {
        "starting": f"Asking {carrier} for a link ...",
        "on": f"{lead} at {sharing.url}",
        "restarting": f"The tunnel through {carrier} is down, and is being restarted. {trouble}",
        "failed": f"Could not share through {carrier}. {trouble}",
        "off": "Sharing has stopped.",
    }
    # The terminal may have closed, and the tunnel must still be looked after.
    with contextlib.suppress(OSError):
        print(news[sharing.state])
        if sharing.url:
            _print_qr_code(sharing.url)
        sys.stdout.flush()


def _print_qr_code(url: str) -> None:
    import io

    import segno

    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    if "▀".encode(sys.stdout.encoding, "replace") != b"?":
        # The blocks are the light squares, whatever the terminal's own colours.
        for line in drawing.getvalue().splitlines():
            typer.secho(line, fg="bright_white", bg="black")
