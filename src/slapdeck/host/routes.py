"""Every route that both hosts have. The server, the device and the site's build all read this."""

from collections.abc import Callable
from functools import cache, partial

import msgspec
from msgspec import to_builtins
from msgspec.structs import replace

from slapdeck.engine.reading.rules import rules_to_toml
from slapdeck.engine.reading.rules_file import LARGEST_FILE
from slapdeck.engine.record import LARGEST_RECORD, Record
from slapdeck.engine.rules import PRESETS
from slapdeck.host.answers import games, pages, parties, rules, rushes, tables
from slapdeck.host.answers.ladder import ladder
from slapdeck.host.answers.pages import Page
from slapdeck.host.codes import ANY_CODE
from slapdeck.host.gathering import Gathering
from slapdeck.host.host import USUAL_RULES
from slapdeck.host.refusals import Refused
from slapdeck.host.request import Request
from slapdeck.host.routing import File, Routes
from slapdeck.lab.estimate import estimate_from, trial_games
from slapdeck.learn.courses import COURSE_NAMES, courses
from slapdeck.learn.drills import deal_drill, drill_menu
from slapdeck.learn.review import review
from slapdeck.learn.summary import summarise
from slapdeck.party.party import NEEDS_A_BROWSER, Party
from slapdeck.party.plan import settings_from
from slapdeck.protocol import NewParty, NewTable
from slapdeck.text import current
from slapdeck.text.rules import game_titles, rules_card, title_of

ROUTES = Routes()
route = ROUTES.add

ROUTES.add_plain_page("/backup", "backup.html")
ROUTES.add_plain_page("/party", "new-party.html")
ROUTES.add_plain_page("/daily", "daily.html")
ROUTES.add_plain_page("/beat", "beat.html")
ROUTES.add_plain_page("/ladder", "ladder.html")
ROUTES.add_plain_page("/little-ones", "little-ones.html")


@cache
def _first_games() -> object:
    """They come with the home page, so that a first Play does not wait for the whole catalogue."""
    catalogue = rules.rules_catalogue(USUAL_RULES)
    duel, young = catalogue.first, catalogue.young.rules
    # The little ones' deck is rich in jacks.
    short = {"ranks": young.ranks, "decks": young.decks, "time_limit": duel.rules.time_limit}
    slapjack = replace(duel, rules=replace(PRESETS["slapjack"], **short))
    return to_builtins({"ratscrew": duel, "slapjack": slapjack})


@route("PAGE", "/", ready=True)
async def home(request: Request) -> Page:
    values = {"titles": game_titles(), "house_game": request.host.rules != USUAL_RULES}
    return Page("home.html", {**values, "first": _first_games(), **request.about_the_server()})


# Tables


@route("POST", "/api/tables")
async def new_table(request: Request) -> object:
    new, host = await request.json(NewTable), request.host
    table, token = tables.make_table(new, host.directory.free_code(), host.rules, host.clock.now())
    host.directory.add(table, request.make_way())
    await host.saver.commit()
    return tables.TableMade(table.code, token)


@route("PAGE", "/t/{code}/")
@route("PAGE", "/t/{code}", ready=[f"/t/{ANY_CODE}"])
async def table_page(request: Request) -> Page:
    gathering = (await request.room()).gathering
    values = {"code": gathering.code, "game": title_of(gathering.rules)}
    return Page(_template_for(gathering), {**values, **request.about_the_server()})


@route("PAGE", "/t/{code}/screen")
async def big_screen(request: Request) -> Page:
    gathering = (await request.room()).gathering
    return Page(_template_for(gathering), {"code": gathering.code, "screen": True})


def _template_for(gathering: Gathering) -> str:
    return "party.html" if isinstance(gathering, Party) else "table.html"


@route("GET", "/t/{code}/estimate")
async def estimate(request: Request) -> object:
    question = tables.question_of(await request.table())

    async def play() -> list[float]:
        async with request.turn_at_worker():
            return await request.host.worker.run_steps(partial(trial_games, question))

    minutes = await request.host.estimates.get(msgspec.json.encode(question), play)
    return estimate_from(question, minutes)


@route("POST", "/api/mine", in_background=True)
async def mine(request: Request) -> object:
    return await games.find_mine(await request.json(games.Known), request.host)


# Parties


@route("POST", "/api/parties")
async def new_party(request: Request) -> object:
    host = request.host
    settings = settings_from(await request.json(NewParty), host.rules)
    party = Party(host.directory.free_code(), settings)
    token = party.open(host.clock.now())
    host.directory.add(party, request.make_way())
    await host.saver.commit()
    return tables.TableMade(party.code, token)


@route("POST", "/t/{code}/party")
async def turn_into_party(request: Request) -> object:
    wanted = await request.json(parties.WantedParty)
    room, host = await request.room(), request.host
    if party := parties.party_from(room.gathering, wanted, host.clock.now()):
        host.directory.replace(room, party, NEEDS_A_BROWSER)
    await host.saver.commit()
    return {}


@route("POST", "/t/{code}/results")
async def party_results(request: Request) -> object:
    token = (await request.json(parties.HostsToken)).token
    return File(parties.results((await request.room()).gathering, token), "text/csv")


# Rules


@route("GET", "/api/rules", ready=True)
async def rules_catalogue(request: Request) -> object:
    return rules.rules_catalogue(request.host.rules)


@route("POST", "/api/rules/check")
async def check_rules(request: Request) -> object:
    return rules_card(rules.rules_in(await request.body()))


@route("POST", "/api/rules/pattern")
async def try_pattern(request: Request) -> object:
    return await request.work(rules.try_pattern, await request.body())


@route("POST", "/api/rules/read")
async def read_rules_file(request: Request) -> object:
    return await request.work(rules.card_of_file, await request.body(LARGEST_FILE))


@route("POST", "/api/rules/write")
async def write_rules_file(request: Request) -> object:
    return File(rules_to_toml(rules.rules_in(await request.body())), "application/toml")


@route("PAGE", "/rules/{game}", ready=(f"/rules/{base}" for base in PRESETS))
async def rules_page(request: Request) -> Page:
    return pages.sheet(pages.preset(request.parts["game"]))


@route("PAGE", "/t/{code}/rules")
async def table_rules_page(request: Request) -> Page:
    gathering = (await request.room()).gathering
    # New patterns need their look-up table built, which would hold up every game.
    return await request.work(pages.sheet, gathering.rules, gathering.code)


# Getting better. Nothing is kept: progress stays on the device.


@route("GET", "/api/rivals", ready=True)
async def rivals(_: Request) -> object:
    return ladder()


@route("PAGE", "/progress", ready=True)
async def progress(_: Request) -> Page:
    return Page("progress.html", {"patterns": to_builtins(drill_menu().patterns)})


@route("PAGE", "/learn", ready=True)
async def course_list(_: Request) -> Page:
    return Page("courses.html", {"courses": courses(), "games": game_titles()})


@route("PAGE", "/learn/{course}", ready=(f"/learn/{name}" for name in COURSE_NAMES))
async def course(request: Request) -> Page:
    return pages.course(request.parts["course"])


@route("PAGE", "/drill", ready=["/drill", *(f"/drill?game={base}" for base in PRESETS)])
async def drill_page(request: Request) -> Page:
    game = request.query.get("game")
    return pages.drill(pages.preset(game) if game else None)


@route("PAGE", "/t/{code}/drill")
async def table_drill_page(request: Request) -> Page:
    gathering = (await request.room()).gathering
    return pages.drill(gathering.rules, gathering.code)


@route("POST", "/api/drill")
async def new_drill(request: Request) -> object:
    wanted = await request.json(rules.WantedDrill)
    return await request.work(deal_drill, wanted.rules(), wanted.focus)


@route("POST", "/api/daily")
async def daily(request: Request) -> object:
    return await request.work(rushes.daily, (await request.json(rushes.WantedDaily)).day)


@route("POST", "/api/rush/open")
async def open_rush(request: Request) -> object:
    return await request.work(rushes.from_link, (await request.json(rushes.WantedLink)).link)


@route("POST", "/api/rush/score")
async def score_rush(request: Request) -> object:
    # It is asked after every slap and takes no time, so it does not queue for the worker.
    return rushes.score(await request.json(rushes.PlayedRush))


@route("POST", "/api/rush/qr")
async def qr_code_of_link(request: Request) -> object:
    return await request.work(rushes.qr_code, (await request.json(rushes.WantedQr)).url)


# Finished games


@route("GET", "/games/{game}.json")
async def record(request: Request) -> object:
    return await request.record()


@route("PAGE", "/games/{game}")
async def replay_page(request: Request) -> Page:
    try:
        return pages.replay(await request.finished_game())
    except Refused as refused:
        return pages.replay(refused=refused)


@route("PAGE", "/replay", ready=True)
async def replay_opener(_: Request) -> Page:
    return pages.replay()


@route("POST", "/api/review")
async def uploaded_review(request: Request) -> object:
    return await request.work(games.from_record, review, await request.body(LARGEST_RECORD))


@route("GET", "/api/review/{game}")
async def stored_review(request: Request) -> object:
    await request.finished_game()
    return await _of_stored(request, review)


@route("GET", "/api/review/{game}/summary")
async def stored_summary(request: Request) -> object:
    key = f"{await request.finished_game()} {current().code}"
    return await request.host.summaries.get(key, partial(_of_stored, request, summarise))


async def _of_stored(request: Request, make: Callable[[Record], object]) -> bytes:
    # The record is read last, so that those who wait hold no memory.
    async with request.turn_at_worker():
        work = partial(games.from_record, make, await request.record())
        return await request.host.worker.run(work)
