"""What the table shows of a link that is slow or silent."""

from playwright.sync_api import expect

from slapdeck.table.refereeing.lag import MOST_PING_MS, WARNING_MS
from tests.browser.table_steps import (
    expect_counts,
    plate,
)
from tests.table.scene import ANA, BEN, Scene

SLAPJACK = {"base": "slapjack"}
JACK_FIRST = ["JC 2D 3D", "5H 6S 7S"]


def test_a_slow_link_gets_a_warning(view, assert_accessible):
    scene = Scene(JACK_FIRST, SLAPJACK, bots=["kid"])
    scene.ping(ANA, MOST_PING_MS + 10)
    ana = view(scene).thaw()
    expect(ana.locator(".bar").get_by_role("status")).to_contain_text("too slow")
    expect(plate(ana, 0)).to_contain_text("Weak signal")
    assert " ms" not in ana.locator(".stage").inner_text()
    assert_accessible(ana)


def test_the_too_slow_warning_clears_with_time(view):
    scene = Scene(JACK_FIRST, SLAPJACK, flip_for=False)
    scene.flip()
    # One slap that is held up for a second spends all the lag that the table will believe.
    scene.until(1300)
    scene.slap(BEN, ms=300)
    screen = view(scene, BEN)
    warning = screen.page.get_by_text("Your connection is too slow")
    expect(warning).to_be_visible()
    scene.wait(WARNING_MS)
    scene.ping(BEN, 20)
    expect_counts(screen.catch_up(), 2, 4)
    expect(warning).to_be_hidden()


def test_a_good_link_is_not_shown_and_silence_is_noticed_in_three_seconds(view, assert_accessible):
    scene = Scene(JACK_FIRST, SLAPJACK)
    for person in ANA, BEN:
        scene.ping(person, 30)
    screen = view(scene, BEN)
    ben = screen.page
    expect(ben.locator(".tags > *, .bar .chip:visible")).to_have_count(0)
    ben.evaluate("recorded.silent = true")
    screen.wait(3000)
    expect(ben.locator(".bar .chip:visible")).to_have_text("Offline")
    expect(screen.thaw().locator("#connection")).to_be_visible()
    notice, seats = (ben.locator(part).bounding_box() for part in ("#connection", ".stage .seats"))
    assert notice["y"] >= seats["y"] + seats["height"]
    assert_accessible(ben)
