"""A page: its template, and what goes into it."""

from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import to_builtins

from slapdeck.engine.reading.rules import GAMES
from slapdeck.engine.record import LARGEST_RECORD
from slapdeck.engine.rules import PRESETS, Rules
from slapdeck.engine.user_text import quoted
from slapdeck.host.refusals import Refused
from slapdeck.learn.courses import courses
from slapdeck.learn.drills import drill_menu
from slapdeck.learn.lessons import played_course
from slapdeck.learn.sheet import sheet_for
from slapdeck.text import current, t, tc, tn
from slapdeck.text.for_pages import has_own_script

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def templates() -> "Environment":
    # Not at the top: a phone deals its first game sooner without it.
    from jinja2 import Environment, PackageLoader

    found = Environment(
        loader=PackageLoader("slapdeck", "web/templates"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    found.globals.update(t=t, tc=tc, tn=tn)
    return found


class Page(NamedTuple):
    template: str
    values: dict[str, Any]
    status: int = 200

    def html(self, root: str, files: str, **host: object) -> str:
        """Links to pages begin with `root`, and those to scripts, styles and art with `files`."""
        template = templates().get_template(self.template)
        own_text = has_own_script(current(), self.template) and self.template
        text = {"language": current().code, "own_text": own_text}
        return template.render(self.values, root=root, files=files, **text, **host)


def preset(game: str) -> Rules:
    if base := GAMES.find(game):
        return PRESETS[base]
    args = {"name": quoted(game), "games": list(PRESETS)}
    raise Refused(404, t("There is no game called {name}. The games are {games}.", **args))


def course(name: str) -> Page:
    if name not in courses():
        args = {"name": quoted(name), "courses": list(courses())}
        raise Refused(404, t("There are lessons for {courses}, not {name}.", **args))
    return Page("course.html", {"course": to_builtins(played_course(name))})


def drill(rules: Rules | None, code: str = "") -> Page:
    """`code` is that of the table whose rules they are."""
    return Page("drill.html", {"menu": to_builtins(drill_menu(rules)), "from_table": code})


def sheet(rules: Rules, code: str = "") -> Page:
    practice = f"/t/{code}/drill" if code else f"/drill?game={rules.base}"
    return Page("sheet.html", {"sheet": sheet_for(rules), "drill": practice, "from_table": code})


def replay(game: str = "", refused: Refused | None = None) -> Page:
    problem, status = (refused.sentence, refused.status) if refused else ("", 200)
    values = {"game": game, "problem": problem, "largest": LARGEST_RECORD}
    return Page("replay.html", values, status)


def missing(refused: Refused) -> Page:
    return Page("missing.html", {"sentence": refused.sentence}, refused.status)
