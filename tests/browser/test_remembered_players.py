"""A device remembers who plays on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.ladder_steps import games_kept
from tests.browser.lines import far_from, tap_twice
from tests.browser.lobby_steps import (
    ONE_SLAP,
    add_bot,
    add_player,
    assert_fits,
    code_of,
    deal,
    host_a_table,
    names,
    open_free_chair,
    places,
    play_bots,
    sit_down,
    unfold,
    watch,
)
from tests.browser.table_steps import button

FAMILY = ["Ana", "Ben", "Cy"]
SHOWS_A_NAME = r"""/\b(Ana|Ben|Cy)\b/.test(
  document.body.innerHTML + [...document.querySelectorAll("input")].map(({ value }) => value))"""


def people(table):
    return [(player.name, player.animal) for player in table.players if not player.bot]


@pytest.fixture
def family(server, new_page):
    """A device on which three played last evening, and their animals. A bot sat among them."""
    page = new_page()
    code = host_a_table(page, server.url)
    add_bot(page)
    expect(names(page)).to_have_count(2)
    for name in FAMILY[1:]:
        add_player(page, name)
    deal(page)
    return page, people(server.table(code))


def test_last_evenings_players_are_seated_in_one_tap(server, family, assert_accessible):
    page, last_evening = family
    page.goto(server.url)
    button(page, "Play with friends").click()
    group = button(open_free_chair(page), "Seat Ben and Cy")
    expect(group).to_be_in_viewport()
    assert_accessible(page)
    assert_fits(page)
    group.click()
    expect(names(page)).to_have_text(FAMILY)
    expect(group).to_be_hidden()
    assert people(server.table(code_of(page))) == last_evening


def test_they_sit_down_together_at_a_friends_table_that_has_a_ben(server, family):
    page, _ = family
    table = server.make_table(name="Ben")
    button(watch(page, server.url, table.code), "Seat Ana, Ben and Cy").click()
    expect(names(page)).to_have_text(["Ben", "Ana", "Ben 2", "Cy"])
    expect(open_free_chair(page).locator(".regular")).to_have_count(0)
    page.goto(server.url)
    button(page, "Play with friends").click()
    regulars = open_free_chair(page).locator(".regular")
    expect(regulars).to_have_text(["Seat Ben and Cy", "Ben", "Cy"])


def test_they_join_a_game_that_has_begun(evening, family, assert_accessible):
    page, _ = family
    evening.host(bots=["kid"])
    evening.deal(["2D 3D", "4S 5S"])
    page.goto(evening.table.url)
    button(page, "Join in").click()
    assert_accessible(page)
    button(page, "Join as Cy").click()
    page.locator(".takeover").click()
    expect(page.locator(".stage .seat").nth(1)).to_contain_text("Cy")
    button(page, "Menu").click()
    button(page, "Add a player here").click()
    button(page, "Seat Ana and Ben").click()
    expect(page.get_by_text("Ben will join the next deal").first).to_be_attached()
    button(page, "Menu").click()
    button(page, "Add a player here").click()
    expect(button(page, "Deal without Ana and Ben")).to_be_visible()


def test_a_player_is_forgotten_after_a_question(server, family, assert_accessible):
    page, _ = family
    page.goto(server.url)
    button(page, "Play with friends").click()
    unfold(open_free_chair(page), "Forget somebody")
    assert_accessible(page)
    for name, answer in [("Cy", "Cancel"), ("Ben", "Forget")]:
        button(page, f"Forget {name}").click()
        button(page.get_by_role("alertdialog"), answer).click()
    expect(button(page, "Forget Ben")).to_be_hidden()
    page.reload()
    expect(open_free_chair(page).locator(".regular")).to_have_text(["Cy"])


@pytest.mark.parametrize(
    ("answer", "remembered"),
    [("Rename", ["Amelia", "Ben", "Cy"]), ("Somebody else", [*FAMILY, "Amelia"])],
)
def test_another_name_in_the_lobby_is_a_new_name_or_somebody_else(
    server, family, answer, remembered, assert_accessible
):
    page, _ = family
    page.goto(server.url)
    button(page, "Play with friends").click()
    expect(names(page)).to_have_text(["Ana"])
    places(page).click()
    page.get_by_label("Name", exact=True).click()
    page.keyboard.type("Amelia\n")
    expect(button(page, answer)).to_be_visible()
    assert_accessible(page)
    button(page, answer).click()
    expect(names(page)).to_have_text(["Amelia"])
    page.goto(server.url)
    expect(page.get_by_text("Playing as Amelia")).to_be_visible()
    button(page, "Change who is playing").click()
    expect(page.locator(".regular")).to_have_text(remembered)


@pytest.mark.parametrize("answer", ["Rename", "Somebody else"])
def test_an_animal_tapped_straight_after_a_name_goes_with_that_name(server, new_page, answer):
    page = new_page()
    table = server.table(host_a_table(page, server.url))
    places(page).first.click()
    page.locator("dialog[open] .entry-row input").fill("Zoe")
    button(page, "owl").click()
    button(page, answer).click()
    expect(names(page)).to_have_text(["Zoe"])
    assert people(table) == [("Zoe", "owl")]
    kept = page.evaluate("JSON.parse(localStorage['slapdeck.people']).people")
    others = [] if answer == "Rename" else [("Ana", "fox")]
    assert [(each["name"], each["animal"]) for each in kept] == [*others, ("Zoe", "owl")]


def test_a_host_is_asked_for_a_name_once_when_a_friend_sits_down(server, new_page):
    host, ben = new_page(), new_page()
    asking = host.get_by_text("Your friends see you as Fox.")

    def meet():
        host.goto(server.url)
        button(host, "Play with friends").click()
        expect(names(host)).to_have_text(["Fox"])
        expect(asking).to_have_count(0)
        sit_down(ben, server.url, code_of(host), "Ben")
        expect(names(host)).to_have_text(["Fox", "Ben"])

    meet()
    expect(asking).to_be_visible()
    meet()
    expect(asking).to_have_count(0)

    host.evaluate("localStorage.removeItem('slapdeck.tips')")
    meet()
    button(host, "Give a name").click()
    host.keyboard.type("Ana\n")
    expect(names(ben)).to_have_text(["Ana", "Ben"])
    expect(asking).to_have_count(0)


def test_rename_warns_of_a_name_that_is_taken_on_the_device(server, family):
    page, _ = family
    page.goto(server.url)
    button(page, "Change who is playing").click()
    for name, warnings in ("Di", 0), ("ben", 1):
        page.get_by_label("Another name").fill(name)
        button(page, "Save").click()
        expect(button(page, "Rename")).to_be_visible()
        expect(page.get_by_text(f"already called {name}")).to_have_count(warnings)
        button(page.get_by_role("dialog").last, "Close").click()


def test_a_first_name_is_carried_by_a_deal_that_does_not_end_the_typing(server, new_page):
    page = new_page(locale="de")
    page.goto(server.url)
    page.locator("#friends").click()
    open_free_chair(page).locator(".add-bots button").first.click()
    expect(places(page)).to_have_count(2)
    table = server.table(code_of(page))
    assert table.players[0].name == "Fox"
    places(page).first.click()
    page.locator("dialog[open] .entry-row input").click()
    page.keyboard.type("Mia")
    page.locator(".deal-bar .primary").dispatch_event("click")
    expect(page.locator(".stage .seat .name").first).to_have_text("Mia")
    page.goto(server.url)
    expect(page.locator("#playing-as")).to_contain_text("Mia")


def test_under_nicknames_no_name_is_shown_and_each_person_keeps_their_games(evening, family):
    page, last_evening = family
    (_, anas), (_, bens), (_, cys) = last_evening
    evening.host(ONE_SLAP, {"nicknames": True})
    button(watch(page, evening.server.url, evening.table.code), "Sit down").click()
    open_free_chair(page)
    expect(page.locator(".regular:visible")).to_have_text([f"Seat {bens} and {cys}", bens, cys])
    button(page, f"Seat {cys}").click()
    open_free_chair(page)
    expect(page.locator(".remembered li")).to_have_text([anas, bens, cys])
    button(page, "Add").click()
    expect(places(page)).to_have_count(4)
    assert not page.evaluate(SHOWS_A_NAME)
    evening.deal(["JC 2D", "3H", "4H", "5H"])
    button(page, "Menu").click()
    button(page, "Add a player here").click()
    button(page, f"Join as {bens}").click()
    assert not page.evaluate(SHOWS_A_NAME)
    button(page.locator("#join"), "Close").click()
    evening.flip(evening.ana, "JC")
    evening.win_pile(page, seat=2)
    assert games_kept(page, 3) == [("Ana", 0, []), ("Cy", 1, ["jack"]), ("", 0, [])]


def test_playing_alone_needs_no_name_but_one_can_be_given(server, new_page, assert_accessible):
    page = new_page()

    def play():
        name = server.table(play_bots(page, "Slapjack")).players[0].name
        page.goto(server.url)
        return name

    page.goto(server.url)
    assert play() == "Fox"
    for path in "/ladder", "/progress", "/daily", "/":
        page.goto(server.url + path)
        expect(page.get_by_text("Playing as Fox")).to_be_visible()
        expect(page.locator("input:not(#code)")).to_have_count(0)

    assert_accessible(page)
    button(page, "Change who is playing").click()
    asking = page.get_by_label("Your name")
    asking.fill("\u200d")
    button(page, "Save").click()
    asking.fill("Ana")
    button(page, "Save").click()
    assert play() == "Ana"

    button(page, "Change who is playing").click()
    page.get_by_label("Another name").fill("Ben")
    button(page, "Save").click()
    button(page, "Somebody else").click()
    assert play() == "Ben"
    button(page, "Change who is playing").click()
    expect(page.locator(".regular")).to_have_text(["Ana", "Ben"])
    button(page, "Play as Ana").click()
    assert play() == "Ana"


def test_names_in_any_script_survive_typing_and_remembering(server, new_page):
    typed = ["👩‍👩‍👧‍👦" * 3 + "🇧🇷", "श्रीलक्ष्मी कृष्णमूर्ति", "علی‌رضا", "𠮷田" * 8]
    page = new_page()
    host_a_table(page, server.url, typed[0])
    for name in typed[1:]:
        add_player(page, name)
    page.goto(server.url)
    button(page, "Play with friends").click()
    open_free_chair(page).locator(".group button").click()
    expect(names(page)).to_have_count(len(typed))
    assert [player.name for player in server.table(code_of(page)).players] == typed
    assert_fits(page)


def test_sit_down_add_and_join_in_are_safe_to_press_twice_on_a_slow_link(server, evening, new_page):
    lobby = server.make_table(name="Ana")
    evening.host(bots=["kid", "kid"])
    evening.deal(["2D 3D", "4S 5S", "6C 7C"])
    running = evening.table
    page = new_page(allow=["ERR_", "WebSocket"])
    with far_from(server) as url:
        watch(page, url, lobby.code).get_by_label("Your name").fill("Ben")
        tap_twice(button(page, "Sit down"))
        open_free_chair(page)
        page.get_by_label("Their name").fill("Cy")
        tap_twice(button(page, "Add"))
        # The table answers in order, so anything doubled would come before Di.
        add_player(page, "Di")
        expect(names(page)).to_have_text(["Ana", "Ben", "Cy", "Di"])

        page.goto(f"{url}/t/{running.code}")
        tap_twice(button(page, "Join in"))
        tap_twice(button(page, "Join the next deal"))
        expect(page.get_by_text("Ben will join the next deal").first).to_be_visible()
        button(page, "Menu").click()
        button(page.get_by_role("dialog"), "Join in").click()
        tap_twice(page.locator(".takeover").first)
        expect(page.locator(".stage .seat").nth(1)).to_contain_text("Ben")
        assert [name for name, _ in people(server.table(running.code))] == ["Ana", "Ben"]
