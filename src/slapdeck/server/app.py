"""The web application: every route, behind the guards."""

from aiohttp import web

from slapdeck.host.answers.pages import templates
from slapdeck.server.files import files
from slapdeck.server.routes import health, hosted, invite, language, share, static, stop
from slapdeck.server.routes.chat_links import without_additions
from slapdeck.server.routes.guards import add_headers, guard
from slapdeck.server.site import SITE, Site
from slapdeck.server.sockets import listening
from slapdeck.table.seating.names import clean_name
from slapdeck.text import ENGLISH

_PARTS = (static, language, listening, invite, share, stop, health, hosted)


def _warm_up() -> None:
    """What is slow the first time is done now, when it holds up no game."""
    for name in templates().list_templates(filter_func=lambda name: "/" not in name):
        templates().get_template(name)
    files()
    language.prepare(ENGLISH.code)
    clean_name("A name that is too long to keep whole")


def make_app(site: Site) -> web.Application:
    _warm_up()
    app = web.Application(middlewares=[language.in_their_language, guard, without_additions])
    app[SITE] = site
    app.on_response_prepare.append(add_headers)
    routes = [route for part in _PARTS for route in part.routes if isinstance(route, web.RouteDef)]
    if root := site.settings.root:
        app.router.add_get(root, next(route.handler for route in routes if route.path == "/"))
        app.add_routes(web.route(r.method, root + r.path, r.handler, **r.kwargs) for r in routes)
    # At the top as well, for a proxy that takes the path off, and for scripts on this computer.
    app.add_routes(routes)
    return app
