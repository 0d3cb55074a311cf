"""Watching a record: the controls, the photo finish and the charts."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SIZES
from tests.browser.lobby_steps import assert_fits, region, tab_to
from tests.browser.review_steps import (
    caption,
    counts,
    open_record,
    racers,
    results_of,
    scrubber,
    slaps_of,
)
from tests.browser.table_steps import button, next_frame
from tests.learn.records import HANDED_OVER, NAMES, WORKED, holder, long_game, race, slap


def test_steps_and_races_show_the_game_as_it_went(server, new_page, assert_accessible):
    page = open_record(new_page("tv"), server, WORKED)
    expect(counts(page)).to_have_text(["4", "6", "4"])
    assert_accessible(page)

    button(page, "Step forward").click()
    expect(caption(page)).to_have_text("Ana flips the 7 of spades.")
    expect(counts(page)).to_have_text(["3", "6", "4"])

    button(page, "Next race").click()
    expect(caption(page)).to_have_text("Double! Cy wins by under one frame (12 ms).")
    expect(racers(page)).to_have_text(["Cy300 ms", "Anaunder one frame behind312 ms"])

    button(page, "Next race").click()
    expect(caption(page)).to_have_text("Sandwich! Ben wins by 30 ms. Handicaps decided it.")
    expect(racers(page)).to_have_text(
        ["Ben520 ms", "Ana450 + 100 handicap550 ms", "Cyafter the verdict700 ms"]
    )
    pins = region(page, "Photo finish").locator(".finish-pin .avatar").all()
    ben, ana, cy = (pin.bounding_box()["x"] for pin in pins)
    assert (ana - ben) / (cy - ben) == pytest.approx(30 / 180, abs=0.01)
    assert_accessible(page)

    for _ in range(2):
        button(page, "Step back").click()
    expect(caption(page)).to_contain_text("No pattern! Ben puts")
    button(page, "Previous race").click()
    expect(region(page, "Photo finish")).to_contain_text("Race 1 of 3")

    expect(slaps_of(page, "Ben")).to_have_text(["1", "0", "3"])
    expect(results_of(page, "Ben").nth(2)).to_have_text("1")
    expect(results_of(page, "Cy")).to_have_text(["7", "2", "0", "300 ms", "400 ms"])
    expect(page.locator(".review-times section").first.get_by_role("listitem")).to_have_text(
        ["Cy2 slaps, best 300 ms350 ms", "Ana2 slaps, best 312 ms356 ms"]
    )


def test_play_keeps_the_games_pace_and_pause_holds(server, new_page):
    page = new_page()
    page.clock.install(time=0)
    open_record(page, server, WORKED)
    page.clock.pause_at(3600)

    button(page, "Play").click()
    page.clock.run_for(999)
    expect(scrubber(page)).to_have_value("1")
    page.clock.run_for(1)
    expect(scrubber(page)).to_have_value("2")

    button(page, "Pause").click()
    page.clock.run_for(60_000)
    expect(scrubber(page)).to_have_value("2")

    page.get_by_label("Speed").select_option("8")
    button(page, "Play").click()
    page.clock.run_for(3000)
    expect(caption(page)).to_have_text("Cy wins! Most cards when time ran out.")
    button(page, "Play").click()
    expect(scrubber(page)).to_have_value("0")


def test_a_drag_that_comes_near_a_race_lands_on_it(server, new_page):
    # One race in 150 steps, so that a few pixels are several steps.
    hands = ["2C " * 40 + "JH " + "2C " * 40, "3D " * 81]
    flips = [f"flip {turn % 2}" for turn in range(150)]
    actions = [*flips[:81], "slap 1", *flips[1:70]]
    record = {"format": 1, "rules": {"base": "slapjack"}, "hands": hands, "actions": actions}
    page = open_record(new_page(), server, record)
    mark = page.locator(".replay-scrubber line").bounding_box()
    x, y = mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2

    page.mouse.move(x - 40, y)
    page.mouse.down()
    expect(caption(page)).to_contain_text("flips the")
    page.mouse.move(x + 5, y)
    page.mouse.up()
    expect(caption(page)).to_have_text("Jack! The record has no times for this slap.")


def test_the_keyboard_alone_opens_a_record_and_drives_it(server, new_page, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(WORKED))
    page = new_page("tv")
    page.clock.install(time=0)
    page.goto(f"{server.url}/replay")
    with page.expect_file_chooser() as chooser:
        tab_to(page, page.get_by_label("Choose a record"))
        page.keyboard.press("Enter")
    chooser.value.set_files(path)
    expect(page.get_by_role("heading", level=1)).to_be_focused()

    presses = [
        ("ArrowRight", 1),
        ("Shift+ArrowRight", 3),
        ("Shift+ArrowRight", 9),
        ("ArrowLeft", 8),
        ("Shift+ArrowLeft", 3),
        ("End", 17),
        ("Home", 0),
    ]
    for focus in (page.get_by_role("heading", level=1), scrubber(page)):
        tab_to(page, focus)
        for key, step in presses:
            page.keyboard.press(key)
            expect(scrubber(page)).to_have_value(str(step))

    tab_to(page, button(page, "Next race"))
    page.keyboard.press("Space")
    expect(page.locator("#announcements p").last).to_have_text(
        "Double! Cy wins by under one frame (12 ms)."
    )
    expect(button(page, "Play")).to_be_visible()

    tab_to(page, button(page, "Ben"))
    page.keyboard.press("Enter")
    expect(page.locator(".chart-line.dimmed")).to_have_count(2)

    tab_to(page, scrubber(page))
    page.clock.pause_at(3600)
    page.keyboard.press("Space")
    page.clock.run_for(3000)
    expect(caption(page)).not_to_contain_text("under one frame")


def test_a_long_game_of_eight_opens_and_fits_every_screen(server, new_page, assert_accessible):
    names = [*NAMES[:7], "W" * 16]
    record = long_game(players=8, flips=6500) | {"names": names}
    page = open_record(new_page(), server, record)
    expect(page.locator(".replay-heading")).to_contain_text("6500 flips")
    expect(page.locator(".lane bdi")).to_have_text(names)

    page.keyboard.press("End")
    page.keyboard.press("Shift+ArrowLeft")
    races = len(record["races"])
    expect(region(page, "Photo finish")).to_contain_text(f"Race {races} of {races}")
    expect(racers(page)).to_have_count(8)
    page.keyboard.press("End")
    expect(counts(page)).to_have_text(page.locator(".lane b").all_inner_texts())

    page.keyboard.press("Shift+ArrowLeft")
    for size, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        next_frame(page)
        assert_fits(page)
        for part in (page.locator(".pile"), page.locator(".finish-line:visible").first):
            expect(part, size).to_be_in_viewport(ratio=0.99)
        expect(button(page, "Play"), size).to_be_in_viewport(ratio=0.99)
        if size in ("phone", "landscape"):
            assert_accessible(page)


def test_names_in_a_record_stay_text(server, new_page):
    hostile = ["<img src=x onerror=alert(1)>", "</bdi><h1>Ben", "{{ 7 * 7 }} &amp;"]
    rules = WORKED["rules"] | {"name": "<script>alert(1)</script>"}
    page = open_record(new_page(), server, WORKED | {"names": hostile, "rules": rules})
    button(page, "Next race").click()
    expect(page.locator(".seat bdi")).to_have_text(hostile)
    expect(page.locator(".chart-legend button")).to_have_text(hostile)
    expect(caption(page)).to_contain_text(f"{hostile[2]} wins")
    expect(racers(page).last).to_contain_text(hostile[0])
    expect(page.locator("#replay h1")).to_have_text([rules["name"]])
    expect(page.locator("#replay :is(img, script)")).to_have_count(0)
    assert_fits(page)


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"rules": {"base": "beggar"}, "actions": ["flip 0"]}, "Nobody won a slap in this game."),
        ({"hands": ["2C 3C", ""]}, "Seat 0 wins! Every card won."),
    ],
    ids=["no slaps", "no actions"],
)
def test_a_game_with_nothing_to_show_still_opens(server, new_page, fields, says):
    page = new_page()
    page.clock.install(time=0)
    open_record(page, server, {"format": 1, "hands": ["2C 3C", "5D"]} | fields)
    page.clock.pause_at(3600)
    for name in ("Next race", "Play", "Previous race"):
        button(page, name).click()
    expect(page.get_by_text(says)).to_be_visible()
    expect(scrubber(page)).to_have_value("0")


def colours(avatars):
    return [each.get_attribute("fill") for each in avatars.locator("> g").all()]


def test_each_player_keeps_their_own_slaps_line_and_animal(server, new_page, assert_accessible):
    page = open_record(new_page("tv"), server, HANDED_OVER)
    ana, ben, cy, robo = page.evaluate("""async () => {
        const { colourOf } = await import("/static/ui/cards/avatars.js");
        return ["panda", "fox", "crab", "chick"].map(colourOf);
    }""")
    assert colours(page.locator(".seat .avatar")) == [ana, ben, cy]
    expect(slaps_of(page, "Cyril")).to_have_text(["1", "0", "0"])
    expect(slaps_of(page, "Robo")).to_have_text(["1", "1", "1"])
    expect(page.locator(".standings tr", has_text="Left the game").first).to_be_visible()
    expect(page.locator(f".chart-plot [color='{cy}'] polyline")).to_have_count(2)

    button(page, "Next race").click()
    expect(racers(page).first).to_have_text("Cyril300 ms")
    for _ in range(2):
        button(page, "Step forward").click()
    expect(caption(page)).to_have_text("Robo takes over from Cyril.")
    expect(racers(page).first).to_have_text("Cyril300 ms")
    button(page, "Step forward").click()
    expect(caption(page)).to_have_text("Robo flips the 5 of clubs.")
    expect(page.locator(".seat bdi")).to_have_text(["Ana", "Ben", "Robo"])
    assert colours(page.locator(".seat .avatar")) == [ana, ben, robo]
    button(page, "Next race").click()
    expect(racers(page).last).to_contain_text("Robo")
    assert colours(region(page, "Photo finish").locator(".finish-pin .avatar")) == [ben, ana, robo]
    assert_accessible(page)


def test_a_lane_is_empty_while_its_player_has_no_seat(server, new_page):
    holders = [*HANDED_OVER["holders"], holder(15, 0, 7, "Di", "unicorn")]
    page = open_record(new_page(), server, WORKED | {"holders": holders})
    expect(page.locator(".lane b")).to_have_text(["–", "6", "7", "–", "1"])
    expect(page.locator(".lane", has_text="Cyril").locator(".lane-hill polygon")).to_have_count(2)


@pytest.mark.parametrize(
    "slaps",
    [
        [slap(0, 300), slap(1, 314), slap(2, 1400, late=True)],
        [slap(0, 300), slap(1, 314), slap(2, 200, handicap=2000)],
        [slap(0, 1300), slap(1, 314, handicap=1000), slap(2, 200, late=True)],
    ],
    ids=["slow", "handicapped", "unheard"],
)
def test_one_distant_hand_does_not_flatten_a_close_race(server, new_page, slaps):
    game = {"actions": ["flip 0", "flip 1", "slap 0"], "times": []}
    page = open_record(new_page(), server, WORKED | game | {"races": [race(2, "double", *slaps)]})
    button(page, "Next race").click()
    line = region(page, "Photo finish").locator(".finish-line")
    expect(line.locator(".avatar")).to_have_count(3)
    places = [pin.bounding_box()["x"] for pin in line.locator(".avatar").all()]
    assert min(place for place in places if place > places[0]) - places[0] > 20
    box = line.bounding_box()
    assert all(box["x"] <= place <= box["x"] + box["width"] - 28 for place in places)


def test_the_cards_that_made_a_slap_are_all_on_show(server, new_page):
    game = {
        "format": 1,
        "rules": {"slaps": ["top_bottom"], "custom": {"ladder": "2 ? ? ? ? ? ? 9"}},
        "hands": ["9C 3D 5H 7D 9S 2D", "2C 4S 6C 8S 3H"],
        "actions": [*["flip 0", "flip 1"] * 4, "flip 0", "slap 1"],
    }
    page = open_record(new_page(), server, game)
    button(page, "Next race").click()
    expect(page.locator(".pile [data-card]")).to_have_count(8)
    for card in (
        ".pile [data-card='2C']",
        ".pile [data-card='9S']",
        ".under-pile [data-card='9C']",
    ):
        expect(page.locator(card)).to_be_in_viewport(ratio=1)
