"""Pictures to share, and nicknames."""

import struct

from playwright.sync_api import expect

from tests.browser.lobby_steps import ONE_SLAP, names, open_options, play_to_the_end, switch
from tests.browser.review_steps import as_file
from tests.browser.table_steps import button
from tests.learn.records import WORKED

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files }) => {
  window.shared = files.map(({ name, type }) => [name, type]);
}; 0"""


def size_of_picture(page):
    with page.expect_download() as download:
        button(page, "Share a picture").click()
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 50_000
    return struct.unpack(">II", picture[16:24])


def test_one_tap_makes_a_picture_of_the_result_or_of_a_photo_finish(evening):
    ana, ben = evening.host(ONE_SLAP), evening.guest("Ben")
    play_to_the_end(evening)
    assert size_of_picture(ana) == (1080, 1080)
    ben.evaluate(SHARE_SHEET)
    button(ben, "Share a picture").click()
    [(name, kind)] = ben.wait_for_function("() => window.shared").json_value()
    assert (name[:9], kind) == ("slapdeck-", "image/png")

    ana.goto(f"{evening.server.url}/replay")
    ana.locator("#record-file").set_input_files(as_file(WORKED))
    button(ana, "Next race").click()
    assert size_of_picture(ana)[0] == 1080


def test_with_nicknames_nobody_types_a_name_and_no_device_remembers_one(evening):
    ana = evening.host(ONE_SLAP)
    open_options(ana)
    switch(ana, "Nicknames").check()
    expect(names(ana)).to_have_text(["Turbo"])
    ben = evening.visit()
    expect(ben.get_by_label("Your name")).to_be_hidden()
    button(ben, "Sit down").click()
    expect(ben.locator(".room .own strong")).to_have_text("Pixel")
    play_to_the_end(evening)
    expect(ben.get_by_role("heading", level=1)).to_have_text("Turbo wins!")
    assert "pixel" not in ben.evaluate("JSON.stringify(localStorage)").lower()
