"""From a game just played to its summary, its replay and its record; and files that are not one."""

import json

from playwright.sync_api import expect

from slapdeck.engine.record import LARGEST_RECORD
from tests.browser.lobby_steps import ONE_SLAP, assert_fits
from tests.browser.review_steps import (
    caption,
    choose_file,
    counts,
    open_record,
    racers,
    results_of,
    slaps_of,
)
from tests.browser.table_steps import button
from tests.learn.records import WORKED

HOSTILE = "<img src=x>Ben"
REFUSED = ["Failed to load resource"]


def play_a_game(evening, ana, ben):
    """Ben slaps a two and is fined; then he flips a jack, which Ana takes."""
    evening.deal(["2C 3C 4C", "5D 6D JH 9S"])
    evening.flip(ana, "2C")
    evening.slap(ben, seat=1)
    evening.flip(ben, "JH")
    evening.win_pile(ana)
    expect(ana.get_by_role("heading", name="Ana wins!")).to_be_visible()


def test_a_game_just_played_is_summed_up_replayed_saved_and_opened_again(
    evening, make_server, new_page, assert_accessible
):
    ana, ben = evening.host(ONE_SLAP), evening.guest(HOSTILE, allow=REFUSED)
    ben.route("**/summary", lambda route: route.abort(), times=1)
    play_a_game(evening, ana, ben)
    expect(button(ben, "Rematch")).to_be_visible()
    expect(ben.locator(".podium bdi")).to_have_text(["Ana", HOSTILE])

    ana.get_by_role("link", name="replay").click()
    expect(counts(ana)).to_have_text(["3", "4"])
    expect(slaps_of(ana, "Ana")).to_have_text(["1", "0", "0"])
    expect(slaps_of(ana, HOSTILE)).to_have_text(["0", "0", "1"])
    expect(results_of(ana, HOSTILE)).to_have_text(["1", "0", "1", "–", "–"])
    expect(ana.locator(".chart-plot polyline")).to_have_count(2)
    assert_fits(ana)
    with ana.expect_download() as from_the_replay:
        ana.get_by_role("link", name="Download the record").click()
    saved = from_the_replay.value.path().read_bytes()
    assert from_the_replay.value.suggested_filename == f"slapdeck-{ana.url.split('/')[-1]}.json"
    ms = json.loads(saved)["races"][0]["slaps"][0]["ms"]

    on_another_server = open_record(new_page("tv"), make_server(), saved)
    for page in (ana, on_another_server):
        button(page, "Next race").click()
        expect(caption(page)).to_have_text("Jack! Only Ana slapped.")
        expect(racers(page)).to_have_text([f"Ana{ms} ms"])
        button(page, "Step forward").click()
        expect(counts(page)).to_have_text(["6", "1"])
        expect(page.locator(".seat bdi")).to_have_text(["Ana", HOSTILE])
    assert_accessible(ana)


def test_a_file_that_is_not_a_record_gets_the_reason(server, new_page, assert_accessible, tmp_path):
    page = new_page(allow=REFUSED)
    page.goto(f"{server.url}/replay")
    assert_accessible(page)
    problem = page.get_by_role("alert")

    choose_file(page, b"\x89PNG\r\n\x1a\n", "<b>cat.png")
    expect(problem).to_contain_text("“<b>cat.png” cannot be opened. Not a game record")
    expect(problem).to_be_in_viewport()
    assert_accessible(page)

    video = tmp_path / "holiday.mp4"
    video.write_bytes(bytes(LARGEST_RECORD + 1))
    page.get_by_label("Choose a record").set_input_files(video)
    expect(problem).to_contain_text("too large to be a game record, which is 8 MB at most")

    choose_file(page, WORKED)
    expect(counts(page)).to_have_text(["4", "6", "4"])
    expect(problem).to_be_hidden()


def test_a_dropped_file_opens_and_a_bad_one_leaves_the_replay_as_it_was(server, new_page):
    page = new_page("tv", allow=REFUSED)
    page.goto(f"{server.url}/replay")

    def drop(text):
        files = page.evaluate_handle(
            """(text) => {
                const files = new DataTransfer();
                files.items.add(new File([text], "dropped.json"));
                return files;
            }""",
            text,
        )
        page.dispatch_event("main", "drop", {"dataTransfer": files})

    drop(json.dumps(WORKED))
    button(page, "Next race").click()
    drop("{}")
    expect(page.get_by_role("alert")).to_contain_text("“dropped.json” cannot be opened.")
    expect(caption(page)).to_contain_text("Cy wins by under one frame")

    drop(json.dumps(WORKED | {"names": ["Di", "Ed", "Flo"]}))
    expect(caption(page)).to_have_text("The cards are dealt. Di flips first.")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#announcements p").last).to_contain_text("Di flips the")
    expect(page.locator("#announcements")).not_to_contain_text("Cy takes")


def test_a_game_that_is_gone_offers_to_open_its_record(server, new_page):
    page = new_page(allow=REFUSED)
    assert page.goto(f"{server.url}/games/longgone").status == 404
    expect(page.get_by_role("alert")).to_contain_text("There is no record of that game.")
    choose_file(page, WORKED)
    expect(page).to_have_url(f"{server.url}/replay")
    expect(counts(page)).to_have_text(["4", "6", "4"])
