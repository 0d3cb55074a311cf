"""A route is one entry, which each adapter and the site's build read."""

import pytest

from slapdeck.host.routes import ROUTES
from slapdeck.host.routing import Routes


@pytest.mark.parametrize(
    ("route", "path", "parts"),
    [
        ("/learn", "/learn", {}),
        ("/learn", "/learner", None),
        ("/games/{game}.json", "/games/a%20b.json", {"game": "a b"}),
        ("/games/{game}.json", "/games/abxjson", None),
        ("/t/{code}", "/t/BCDFG/rules", None),
    ],
)
def test_a_path_is_matched_whole(route, path, parts):
    routes = Routes()
    routes.add_plain_page(route, "")
    assert routes[0].parts_of(path) == parts


async def test_every_address_that_is_made_beforehand_is_answered(adapter):
    addresses = [each for route in ROUTES if "{code}" not in route.path for each in route.ready]
    assert len(addresses) > 15
    assert {(await adapter.ask(each))[0] for each in addresses} == {200}
