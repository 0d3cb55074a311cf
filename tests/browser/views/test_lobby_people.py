"""What the lobby shows as people come, go and take over."""

from playwright.sync_api import expect

from slapdeck.protocol import SetRules, Stand, Start, ToLobby
from slapdeck.table.seating.members import HOST_AWAY_MS
from tests.browser.lobby_steps import keep_notes, names, places
from tests.browser.table_steps import button, expect_counts
from tests.table.scene import ANA, BEN, CY, Scene
from tests.table.steps import MATCH, win_a_game


def test_an_open_dialog_stays_with_its_player_when_an_earlier_seat_goes(view):
    scene = Scene(people=3)
    screen = view(scene)
    ana = screen.page
    places(ana).nth(CY).click()
    scene.send(BEN, Stand(seat=BEN))
    expect(places(screen.catch_up())).to_have_count(2)
    ana.get_by_label("Name", exact=True).fill("Cyril")
    button(ana, "Done").click()
    expect(names(screen.answer())).to_have_text(["Ana", "Cyril"])


def test_everybody_is_told_when_the_host_passes_the_role_on(view):
    scene = Scene(people=3)
    screens = [view(scene, person) for person in (ANA, BEN, CY)]
    notes = [keep_notes(screen.page) for screen in screens]
    ana = screens[ANA].page
    places(ana).nth(BEN).click()
    button(ana, "Make host").click()
    button(ana.get_by_role("alertdialog"), "Make host").click()
    ana.wait_for_function("recorded.sent.length")
    screens[ANA].answer()
    expect(button(screens[BEN].catch_up(), "Deal")).to_be_visible()
    for person in (ANA, CY):
        expect(screens[person].catch_up().get_by_text("Waiting for Ben to deal")).to_be_visible()
    told = ["Ben is now the host."]
    assert [each() for each in notes] == [told, ["You are now the host."], told]


def test_a_stand_in_can_only_deal_and_is_asked_about_the_absent(view, assert_accessible):
    scene = Scene(people=3)
    screen = view(scene, BEN)
    notes = keep_notes(screen.page)
    scene.drop(ANA)
    expect(places(screen.catch_up()).first).to_contain_text("Host · Away")
    scene.wait(HOST_AWAY_MS)
    ben = screen.catch_up()
    assert notes() == ["The host is away. Until they are back, you can deal, pause and resume."]
    for control in ("Change", "Settings"):
        expect(button(ben, control)).to_be_hidden()
    expect(places(ben).get_by_role("button")).to_have_count(1)

    button(ben, "Deal").click()
    expect(ben.get_by_role("dialog", name="Ana is away")).to_be_visible()
    assert_accessible(screen.thaw())
    button(ben, "Leave out the absent").click()
    expect_counts(screen.answer(), 26, 26)
    button(ben, "Menu").click()
    expect(ben.locator(".menu")).to_contain_text("Rules of")
    expect(ben.get_by_text("Host’s controls")).to_be_hidden()


def test_a_watcher_sits_down_and_deals_where_all_eight_players_have_gone(view):
    scene = Scene(people=8)
    for person in range(8):
        scene.drop(person)
    scene.wait(HOST_AWAY_MS)
    screen = view(scene, scene.arrive())
    ivy = screen.page
    button(ivy, "No").click()
    ivy.get_by_label("Your name").fill("Ivy")
    button(ivy, "Sit down").click()
    expect(screen.answer().get_by_text("You are number 1 in the queue")).to_be_visible()
    button(ivy, "Deal").click()
    button(ivy, "Leave out the absent").click()
    expect(screen.answer().locator(".stage .seat .name")).to_have_text(["Ivy", "Biscuit"])


def test_somebody_left_out_of_a_deal_is_still_on_the_score_and_in_the_lobby(view):
    scene = Scene(people=3, rules=MATCH)
    win_a_game(scene, CY)
    scene.drop(CY)
    scene.send(ANA, Start(without=scene.column("player")))
    scene.send(ANA, ToLobby())
    ana = view(scene).page
    expect(ana.locator(".tally li").first).to_have_text("CySitting out11 of 3")
    expect(ana.get_by_role("list", name="Waiting for a seat")).to_contain_text("Cy (away)")


def test_the_lobby_says_who_won_a_match_that_was_made_shorter(view):
    scene = Scene(people=2, rules=MATCH)
    for seat in (ANA, ANA, BEN):
        win_a_game(scene, seat)
    scene.send(ANA, ToLobby())
    screen = view(scene, BEN)
    expect(screen.page.locator(".in-match")).to_have_text(["2 of 3", "1 of 3"])
    scene.send(ANA, SetRules(MATCH | {"match_to": 2}))
    expect(screen.catch_up().locator(".in-match")).to_have_text(["Won the match"])
