"""A whole party, with a big screen and six phones."""

import csv
from pathlib import Path

from playwright.sync_api import expect

from slapdeck.rush.link import read_link
from tests.browser.party_steps import Gathered, expect_view, keep_pictures
from tests.browser.table_steps import button, expect_running
from tests.serving import HOME_ADDRESS

NAMES = ["Ana", "Ben", "<b>Cy</b>", "Dee", "Maximiliana Rose", "=Zoë"]
SHARE = "navigator.share = async ({ url }) => { window.shared = url; }"


def test_a_whole_party(evening, assert_accessible):
    party = Gathered(evening, minutes=5, nicknames=False)
    screen, server = party.screen, evening.server

    def look(page, name):
        keep_pictures(page, name)
        assert_accessible(page)

    keep_pictures(screen, "screen-lobby-closed")
    button(screen, "Open to my home network").click()
    expect(screen.locator(".invite-qr")).to_be_visible()
    assert "screen" not in screen.locator(".invite-qr").get_attribute("src")
    ana = party.visit(script=SHARE)
    ana.get_by_role("textbox", name="Your name").fill("Ana")
    button(ana, "owl").click()
    look(ana, "joining")
    button(ana, "Join the party").click()
    expect(ana.locator(".party-waiting .party-name")).to_have_text("Ana")
    look(ana, "waiting")
    phones = [ana, *(party.join(name) for name in NAMES[1:5])]
    ben = phones[1]
    expect(screen.locator(".party-crowd li")).to_have_text(NAMES[:5])
    look(screen, "screen-lobby")

    # A rush, which a latecomer joins.
    button(screen, "Start").click()
    expect(ana.get_by_text("When you see a jack")).to_be_visible()
    look(ana, "intro-rush")
    look(screen, "screen-intro-rush")
    party.reach("rush")
    expect_view(screen, "rush")
    keep_pictures(screen, "screen-race-start")
    party.slap_a_pattern(*phones)
    phones.append(party.join(NAMES[5]))
    party.slap_a_pattern(ana, phones[5])
    look(ana, "rush")
    score = ana.locator(".rush-score").text_content()
    ana.reload()
    expect(ana.locator(".rush-score")).to_have_text(score)
    party.flip_to_a_pattern()
    expect(screen.locator(".party-spotlight:visible .party-name")).to_have_text("Ana")
    expect(screen.locator(".party-leaders:visible li").first).to_contain_text(f"Ana{score}")
    expect(screen.locator(".pile:visible")).to_have_count(0)
    look(screen, "screen-race")

    button(screen, "Pause").click()
    expect(ana.locator(".party-paused")).to_contain_text("Waiting for the host.")
    expect(ana.locator(".rush .pile-cards .card").last).to_be_visible()
    keep_pictures(ana, "rush-paused")
    keep_pictures(screen, "screen-race-paused")
    button(screen, "Resume").click()
    expect(ana.locator("#call-log")).to_contain_text("Get ready")

    party.reach("standings")
    expect(ana.get_by_role("heading", level=1)).to_have_text("Place 1 of 6")
    expect(ben.locator(".party-standing")).to_be_visible()
    expect(ben.locator(".party-standing")).not_to_contain_text("Ana")
    expect(screen.locator(".party-leaders:visible li")).to_have_count(5)
    look(ana, "standings")
    look(screen, "screen-standings")

    # Tables.
    party.reach("intro")
    expect(ana.locator(".party-stakes")).to_have_text("Last round: points × 2")
    look(ana, "intro-tables")
    look(screen, "screen-intro-tables")
    party.reach("tables")
    party.clock.count_down()
    expect_running(ana)
    expect(screen.get_by_text("The top table")).to_be_visible()
    party.clock.to_a_persons_turn()
    table = party.programme.round.followed
    flipper = phones[NAMES.index(table.players[table._match.referee.game.turn].name)]
    with party.clock.flipping():
        flipper.locator(".live .flip.ready").click()
    expect(screen.locator(".live .pile-cards .card")).to_have_count(1)
    look(ana, "table")
    look(screen, "screen-table")

    button(screen, "Pause").click()
    party.clock.come_to_a_pause()
    expect(ana.locator(".live").get_by_text("Waiting for the host.")).to_be_visible()
    keep_pictures(ana, "table-paused")
    keep_pictures(screen, "screen-table-paused")
    button(screen, "Resume").click()
    party.clock.count_down()
    expect_running(ana)

    # The end.
    party.skip_to("podium")
    for phone in phones:
        expect(phone.locator(".party-award h2")).to_be_visible()
    look(ana, "podium")
    look(screen, "screen-podium")
    button(ana, "Beat my score").click()
    address, link = ana.evaluate("shared").split("#")
    assert (address, read_link(link).name) == (f"http://{HOME_ADDRESS}:{server.port}/beat", "Ana")

    with screen.expect_download() as download:
        button(screen, "Download the results").click()
    text = Path(download.value.path()).read_text(encoding="utf-8")
    assert text.startswith("\N{BYTE ORDER MARK}")
    assert {row[0].lstrip("'") for row in csv.reader(text.splitlines()[1:])} == set(NAMES)
    assert ana.evaluate("Object.keys(localStorage).filter((key) => /progress/.test(key))") == []

    button(screen, "Play again").click()
    expect_view(ana, "lobby")
