"""Setting up Little ones by pictures."""

from playwright.sync_api import expect

from tests.browser.conftest import SIZES
from tests.browser.ladder_steps import keep, stack_duels
from tests.browser.lobby_steps import assert_fits
from tests.browser.table_steps import button, code_of


def size(page, animal, age):
    return page.get_by_role("radiogroup", name=animal).get_by_role("radio", name=age)


def test_animals_and_sizes_start_a_game_and_are_remembered(server, new_page, assert_accessible):
    page = new_page()
    page.goto(server.url)
    page.get_by_role("link", name="Little ones").click()
    expect(button(page, "Play")).to_be_disabled()
    for animal in "Owl", "Pig", "Bear", "Crab", "Pig":
        button(page, animal).click()
    size(page, "Bear", "Grown-up").check()
    size(page, "Crab", "Big").check()
    assert_accessible(page)
    for width, height in SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
        expect(page.get_by_role("radio").last).to_be_in_viewport(ratio=1)
        expect(button(page, "Play")).to_be_in_viewport(ratio=1)
    button(page, "Play").click()
    expect(page.locator(".stage")).to_be_visible()
    table = server.table(code_of(page))
    assert (table.phase, table.rules.base, table.options.young) == ("playing", "slapjack", True)
    players = [(each.name, each.age) for each in table.players]
    assert players == [("Owl", "little"), ("Bear", "grown_up"), ("Crab", "big")]

    page.goto(f"{server.url}/little-ones")
    expect(page.get_by_role("button", pressed=True)).to_have_count(3)
    expect(size(page, "Bear", "Grown-up")).to_be_checked()


def test_one_child_plays_a_bot_and_is_credited_only_when_picked_by_name(
    evening, server, monkeypatch
):
    stack_duels(monkeypatch)
    page = evening.device()
    keep(page, server.url)

    def play():
        button(page, "Play").click()
        evening.count_down(page)
        evening.flip(page, "JC")
        evening.win_pile(page)
        evening.clock(page).play_to_the_end()
        expect(button(page, "Rematch")).to_be_visible()
        return [(each.name, bool(each.bot)) for each in server.table(code_of(page)).players]

    page.goto(f"{server.url}/little-ones")
    button(page, "Fox").click()
    assert play() == [("Fox", False), ("Biscuit", True)]
    page.goto(f"{server.url}/little-ones")
    page.get_by_label("Who is Fox?").select_option("Ana")
    assert play()[0] == ("Ana", False)
    log = page.evaluate("JSON.parse(localStorage['slapdeck.progress']).log")
    assert [each["who"] for each in log] == ["ana"]
