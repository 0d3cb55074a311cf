"""What people do in the replay viewer."""

import json

from playwright.sync_api import expect


def as_file(content, name="game.json"):
    """`content` is a record, or any file's bytes."""
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return {"name": name, "mimeType": "application/json", "buffer": data}


def choose_file(page, content, name="game.json"):
    page.get_by_label("Choose a record").set_input_files(as_file(content, name))


def open_record(page, server, record):
    page.goto(f"{server.url}/replay")
    choose_file(page, record)
    expect(caption(page)).to_contain_text("The cards are dealt.")
    return page


def caption(page):
    return page.locator(".replay-stage .call")


def counts(page):
    """Everybody's cards, by seat."""
    return page.locator(".seat .count b")


def scrubber(page):
    return page.get_by_role("slider", name="Position in the game")


def racers(page):
    return page.get_by_role("region", name="Photo finish").get_by_role("listitem")


def results_of(page, name):
    """Cards, slaps, wrong slaps, and the fastest and typical times."""
    row = page.get_by_role("table", name="Results").get_by_role("row").filter(has_text=name)
    return row.get_by_role("cell")


def slaps_of(page, name):
    """Won, beaten and missed."""
    row = page.get_by_role("table", name="Slaps").get_by_role("row").filter(has_text=name)
    return row.get_by_role("cell")
