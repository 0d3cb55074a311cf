"""The offline app has no server to keep its games, so its backup holds them."""

from playwright.sync_api import expect

from support.app_steps import inside
from tests.browser.app.steps import go_home, open_more, play_a_game
from tests.browser.table_steps import button


def open_backup(page):
    open_more(page)
    inside(page).get_by_role("link", name="Backup").click()
    expect(inside(page).locator("#here > div:visible, #nothing-here:visible").first).to_be_visible()
    return inside(page)


def test_a_backup_takes_a_game_and_its_replay_to_another_device(still, visit):
    old = visit()
    play_a_game(old)
    go_home(old)
    with old.expect_download() as saving:
        button(open_backup(old), "Save a file").click()

    new = visit()
    app = open_backup(new)
    app.locator("#backup-file").set_input_files(saving.value.path())
    button(app, "Add to this device").click()
    expect(app.locator("#news")).to_have_text("The backup is loaded.")
    go_home(new)
    open_more(new)
    app.locator("#recent").get_by_role("link", name="Replay").click()
    expect(app.locator(".replay-stage .seat")).to_have_count(3)
