"""A player's past, and duels on the ladder."""

import json

from playwright.sync_api import expect

from slapdeck.table.table import Table


def keep(page, url, *log):
    page.goto(f"{url}/healthz")
    kept = {
        "people": {"people": [{"id": "ana", "name": "Ana"}], "playing": "ana"},
        "progress": {"log": [{"id": str(n), "who": "ana", **e} for n, e in enumerate(log)]},
    }
    for name, value in kept.items():
        text = json.dumps({"version": 1, **value})
        page.evaluate(
            "([name, text]) => localStorage.setItem(`slapdeck.${name}`, text)", [name, text]
        )


def games_kept(page, count=1):
    """Once there are this many: whose each is, its wins, and the patterns that have a time."""
    log = "JSON.parse(localStorage['slapdeck.progress'] ?? '{}').log"
    page.wait_for_function(f"() => {log}?.length >= {count}")
    people = page.evaluate("JSON.parse(localStorage['slapdeck.people']).people")
    names = {person["id"]: person["name"] for person in people}
    return [
        (names[each["who"]], each["wins"], [row[0] for row in each["times"]])
        for each in page.evaluate(log)
    ]


def stack_duels(monkeypatch, hands=("JC 2D 3D", "5H")):
    """A duel is dealt as its player arrives, so its deck is stacked as its table opens."""
    open_table = Table.open

    def open_stacked(table, *arguments):
        table.stack_deck(hands)
        return open_table(table, *arguments)

    monkeypatch.setattr(Table, "open", open_stacked)


def win_duel(evening, page):
    """With the one flip that `stack_duels` calls for."""
    evening.count_down(page)
    evening.flip(page)
    evening.clock(page).play_to_the_end()
    expect(page.locator(".awards .now")).to_be_visible()
