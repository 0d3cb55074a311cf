"""Making a party, from its own page or out of a table."""

import re

from playwright.sync_api import expect

from tests.browser.lobby_steps import add_player, host_a_table, open_options, sit_down
from tests.browser.table_steps import button

KEPT = [
    {"name": "<i>Room 4", "base": "snap", "penalty_cards": 3},
    {"name": "No slaps", "base": "beggar"},
]
KEEP = """async (kept) => {
  const files = document.querySelector("script[src$='new-party.js']").src.split("pages/")[0];
  (await import(`${files}core/storage.js`)).save("rules", { kept });
}"""


def test_one_party_is_made_as_chosen_and_found_again(server, new_page, assert_accessible):
    page = new_page()
    page.goto(f"{server.url}/party")
    page.evaluate(KEEP, KEPT)
    page.reload()
    games = page.get_by_role("group", name="Game").locator("strong")
    expect(games).to_have_text(["Egyptian Ratscrew", "Slapjack", "Snap", "<i>Room 4"])
    assert_accessible(page)
    for choice in ("Friends", "Room 4", "20 minutes"):
        page.get_by_role("radio", name=choice).check()
    page.get_by_role("switch", name="A gentler pace").check()
    button(page, "Get the code").dblclick()
    expect(page).to_have_url(re.compile("/screen$"))
    (code,) = server.site.directory.entries
    party = server.table(code).programme.settings
    chosen = party.rules.name, party.minutes, party.gentle, party.nicknames
    assert chosen == ("<i>Room 4", 20, True, False)

    later = page.context.new_page()
    page.close()
    later.goto(server.url)
    with later.expect_websocket() as opened:
        later.get_by_role("link", name=f"Rejoin {code}").click()
    expect(later).to_have_url(f"{server.url}/t/{code}/screen")
    assert opened.value.url.endswith(f"/t/{code}/ws")
    guests = server.table(code).programme.guests.by_id.values()
    server.wait_until(lambda: [(each.host, each.connected) for each in guests] == [(True, True)])
    later.goto(server.url)
    button(later, f"Dismiss {code}").click()
    expect(later.get_by_role("link", name=f"Rejoin {code}")).to_have_count(0)


def test_a_table_becomes_a_party_and_every_page_follows(server, new_page):
    ana, ben = new_page(), new_page()
    code = host_a_table(ana, server.url)
    add_player(ana, "Gran")
    sit_down(ben, server.url, code, "Ben")
    button(open_options(ana), "Make it a party").click()
    dialog = ana.get_by_role("dialog", name="Make it a party")
    expect(dialog).to_contain_text("Gran shares a device")
    dialog.get_by_role("radio", name="5 minutes").check()
    with ana.expect_event("load"), ben.expect_event("load"):
        button(dialog, "Start the party").click()
    programme = server.table(code).programme
    players = programme.guests.players
    server.wait_until(lambda: all(each.present for each in players))
    assert ([each.name for each in players], programme.settings.minutes) == (["Ana", "Ben"], 5)
    ben.goto(server.url)
    expect(ben.get_by_role("link", name=f"Rejoin {code}")).to_have_attribute("href", f"/t/{code}")
