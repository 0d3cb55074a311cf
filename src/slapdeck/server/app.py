"""The web application: every route, behind the guards."""

from aiohttp import web

from slapdeck.server import (
    estimate_routes,
    game_routes,
    health_routes,
    invite_routes,
    learn_routes,
    review_routes,
    rules_routes,
    sockets,
    static,
    table_routes,
)
from slapdeck.server.guards import add_headers, guard
from slapdeck.server.site import SITE, Site


def make_app(site: Site) -> web.Application:
    app = web.Application(middlewares=[guard])
    app[SITE] = site
    app.on_response_prepare.append(add_headers)
    app.add_routes(static.routes)
    app.add_routes(sockets.routes)
    app.add_routes(table_routes.routes)
    app.add_routes(invite_routes.routes)
    app.add_routes(rules_routes.routes)
    app.add_routes(estimate_routes.routes)
    app.add_routes(health_routes.routes)
    # Before any other `/games/{game}`, which would take `ID.json` for an id.
    app.add_routes(game_routes.routes)
    app.add_routes(review_routes.routes)
    app.add_routes(learn_routes.routes)
    return app
