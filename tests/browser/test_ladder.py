"""The ladder, Match me and progress, as one player on a phone meets them."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.ladder_steps import games_kept, keep, stack_duels, win_duel
from tests.browser.lobby_steps import ONE_SLAP, assert_fits, go_away, go_out_among_bots, play_bots
from tests.browser.table_steps import button, code_of

DAY_MS = 86_400_000


def test_a_duel_won_leads_up_the_ladder_and_counts_once(evening, new_page, monkeypatch):
    stack_duels(monkeypatch)
    server, page = evening.server, new_page()
    page.goto(f"{server.url}/ladder")
    button(page, "Challenge Momo").dblclick()
    win_duel(evening, page)
    expect(page.get_by_role("img", name="3 stars")).to_be_visible()
    page.reload()
    button(page, "Challenge Otto").click()
    button(page.get_by_role("dialog"), "Challenge Otto").click()
    expect(page.locator(".stage .seat .name")).to_have_text(["Fox", "Otto"])
    assert len(server.site.directory.rooms) == 2

    page.goto(f"{server.url}/progress")
    expect(page.locator(".totals dd").nth(1)).to_have_text("1 of 1")
    button(page, "Change who is playing").click()
    page.get_by_label("Your name").fill("Ana")
    button(page, "Save").click()
    expect(page.locator(".totals dd").first).to_have_text("1 of 16")
    button(page, "Change who is playing").click()
    page.get_by_label("Another name").fill("Ben")
    button(page, "Save").click()
    button(page, "Somebody else").click()
    expect(button(page, "Challenge Momo")).to_be_visible()


def test_the_climb_opens_at_the_players_rung_and_explains_what_is_new(
    evening, new_page, monkeypatch, assert_accessible
):
    stack_duels(monkeypatch)
    page, url = new_page(), evening.server.url
    keep(page, url, {"when": 1, "stars": {"sloth": 1}})
    page.goto(f"{url}/ladder")
    here = page.locator(".rungs [aria-current]")
    expect(here.locator("strong")).to_have_text(["Bingo", "You"])
    expect(page.locator(".rungs .hiding")).to_have_count(14)
    expect(page.locator(".fresh")).to_have_count(0)
    assert_accessible(page)
    for width, height in [(844, 390), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(here.locator(".climber")).to_be_in_viewport(ratio=0.9)
        expect(button(page, "Challenge Bingo")).to_be_in_viewport(ratio=1)

    button(page, "Challenge Bingo").click()
    win_duel(evening, page)
    button(page, "Challenge Otto").click()
    expect(page.get_by_role("dialog").locator(".fresh")).to_contain_text("New: Sandwich")
    button(page.get_by_role("dialog"), "Challenge Otto").click()
    expect(page.locator(".stage .seat .name").last).to_have_text("Otto")


def test_a_new_best_is_the_first_prize(evening):
    ana = evening.host(ONE_SLAP, bots=["kid"])
    for ms in (300, 200):
        evening.deal(["JC 2D", "5H"])
        evening.race("JC", {ana: ms})
        evening.take_pile()
        expect(button(ana, "Rematch")).to_be_visible()
    expect(ana.locator(".awards li").first).to_have_text("A new best!Ana · Fastest slap: 200 ms")


def test_quick_play_is_matched_to_recent_games_and_says_so(server, new_page):
    page = new_page()
    page.goto(server.url)
    play_bots(page, "Slapjack")
    expect(page.locator(".stage")).to_contain_text("The bots start gently")
    keep(page, server.url, *[{"when": 1, "games": 1, "speed": 520}] * 3)
    page.goto(server.url)
    play_bots(page, "Slapjack")
    expect(page.locator(".stage")).to_contain_text("your recent slaps: about 520 ms.")


def test_each_player_on_a_shared_device_has_progress_of_their_own(evening):
    ana = evening.host({"base": "slapjack", "slap_limit": 1})
    evening.sit(ana, "Ben")
    evening.deal(["JC", "5H 6H"])
    evening.flip(ana, "JC")
    evening.win_pile(ana, seat=1)
    expect(button(ana, "Rematch")).to_be_visible()
    assert games_kept(ana, 2) == [("Ana", 0, []), ("Ben", 1, ["jack"])]


def test_a_sister_who_finishes_a_duel_wins_its_star_for_whoever_began_it(
    evening, new_page, monkeypatch
):
    stack_duels(monkeypatch)
    page, url = new_page(), evening.server.url
    keep(page, url)
    page.goto(f"{url}/ladder")
    button(page, "Challenge Momo").click()
    code = code_of(page)
    page.goto(url)
    for name, answer in [("Annie", "Rename"), ("Zoe", "Somebody else")]:
        button(page, "Change who is playing").click()
        page.get_by_label("Another name").fill(name)
        button(page, "Save").click()
        button(page, answer).click()
        expect(page.get_by_text(f"Playing as {name}")).to_be_visible()
    page.get_by_role("link", name=f"Rejoin {code}").click()
    win_duel(evening, page)
    assert games_kept(page) == [("Annie", 1, [])]


def test_a_loss_is_kept_as_soon_as_one_is_put_out(evening):
    ana = evening.host(bots=["kid", "kid"])
    go_out_among_bots(evening)
    assert games_kept(ana) == [("Ana", 0, [])]
    assert evening.server.table(evening.table.code).phase == "playing"


def test_a_game_that_ended_while_away_reaches_progress_without_its_table(evening):
    ana = evening.host(ONE_SLAP)
    ben = evening.guest("Ben")
    evening.deal(["2D", "JC 5H"], first=1)
    go_away(evening, ana, seat=0)
    evening.flip(ben, "JC")
    evening.win_pile(ben, seat=1)
    expect(button(ben, "Rematch")).to_be_visible()
    ana.goto(f"{evening.server.url}/progress")
    expect(ana.locator(".totals dd").nth(1)).to_have_text("0 of 1")


def test_times_are_shown_by_week_and_two_losses_lead_to_a_drill(
    server, new_page, assert_accessible
):
    page = new_page(timezone_id="UTC", locale="en-GB")
    monday = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp() * 1000
    lost = {"games": 1, "wins": 0}
    keep(
        page,
        server.url,
        {"when": monday - DAY_MS, "times": [["double", 4, 700]]},
        {"when": monday, "times": [["double", 2, 650]], **lost},
        {"when": monday + 6 * DAY_MS, "times": [["double", 6, 550]], **lost},
    )
    page.goto(f"{server.url}/progress")
    expect(page.locator(".by-week td")).to_have_text(["700 ms", "575 ms"])
    expect(page.locator(".chart")).to_contain_text("04/01")
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("link", name="Start the minute").click()
    expect(page.locator("summary", has_text="Your patterns")).to_have_text("Your patterns: Double")
