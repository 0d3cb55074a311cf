"""The table's deck and movement, and what Little ones and a lone player are shown."""

import re

import pytest
from playwright.sync_api import expect

from slapdeck import protocol as m
from tests.browser.lobby_steps import open_game, open_options, switch
from tests.browser.table_steps import (
    TOP_CARD,
    button,
    expect_counts,
    plate,
)
from tests.table.scene import ANA, BEN, Scene

SLAPJACK = {"base": "slapjack"}
KEEP_LANDINGS = """window.landings = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  if (this.dataset.card) landings.push(frames);
  return animate.call(this, frames, timing);
}; 0"""


def test_the_host_chooses_the_deck_and_top_card_only_for_everybody(view):
    scene = Scene(people=2)
    host, guest = (view(scene, person) for person in (ANA, BEN))
    open_options(host.page)
    expect(host.page.get_by_role("radio", name="Classic")).to_be_checked()
    host.page.get_by_role("radio", name="Easy to read").check()
    switch(host.relay(), "Top card only").check()
    host.relay()
    ben = guest.catch_up()
    options = open_game(ben).get_by_role("list", name="Table options")
    expect(options).to_contain_text("Top card only")
    scene.deal(["6C 2D", "9H 5H"])
    scene.flip(2)
    expect(guest.catch_up().locator(TOP_CARD)).to_have_attribute("data-card", "9H")
    expect(ben.locator(".pile-cards [data-card]")).to_have_count(1)
    expect(ben.locator(TOP_CARD)).to_have_attribute("data-deck", "easy")
    expect(ben.locator('.stage [data-deck="classic"]')).to_have_count(0)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_card_comes_from_its_players_side_face_up_unless_motion_is_reduced(view, motion):
    scene = Scene(["6C 2D", "9H 5H"], SLAPJACK)
    screen = view(scene, reduced_motion=motion)
    screen.page.evaluate(KEEP_LANDINGS)
    scene.flip(2)
    expect(screen.catch_up().locator(TOP_CARD)).to_have_attribute("data-card", "9H")
    landings = screen.page.evaluate("landings")
    assert all(list(frames) == ["transform"] for frames in landings)
    starts = [
        re.findall(r"translate\(.*?, (.*?)%\)", each["transform"][0])[-1] for each in landings
    ]
    assert [float(down) > 0 for down in starts] == ([] if motion == "reduce" else [True, False])


def test_tension_rises_with_the_pile_and_as_a_challenge_runs_down(view):
    scene = Scene(["2C 4C KC 9D", "3H 5H 6H 7H 8H"])
    screen = view(scene)
    glow, levels = screen.page.locator(".tension"), []
    for _ in range(7):
        scene.flip()
        screen.catch_up()
        levels.append(float(glow.evaluate("glow => glow.style.opacity")))
    assert levels[:3] == [0, 0, 0]
    assert levels[2:] == sorted(set(levels))
    expect(screen.page.locator(".tension.beating")).to_have_count(1)


@pytest.mark.parametrize(
    ("hands", "piles", "moment"),
    [
        (["JC JD 2C", "JH 5H"], [1, 1, 1], "3 in a row!"),
        (["2C", "JH 5H"], [2], "Back in!"),
        (["2C " * 7, "3H " * 5 + "JH 5H"], [12], "Big pile!"),
    ],
)
def test_a_moment_is_marked_and_never_lies_over_the_next_card(view, hands, piles, moment):
    scene = Scene(hands, SLAPJACK)
    screen = view(scene)
    stamp, marked = screen.page.locator(".moment"), []
    for cards in piles:
        scene.flip(cards)
        scene.slap(ANA)
        scene.wait_for(lambda: not scene.play.size)
        screen.catch_up()
        marked += [text.strip() for text in stamp.all_text_contents()]
    assert marked == [moment]
    scene.flip()
    screen.hear()
    expect(screen.page.locator(TOP_CARD)).to_be_visible()
    assert stamp.count() == 0


def test_little_ones_see_one_large_card_animals_and_a_hint(view, assert_accessible):
    scene = Scene(people=1, rules=SLAPJACK, young=True, hints=True)
    scene.send(ANA, m.Sit("Ben"))
    scene.deal(["KC 2D", "JH 6S"])
    screen = view(scene, reduced_motion="reduce")
    ana = screen.page
    expect(ana.locator(".bar")).to_contain_text("Hints")
    scene.flip()
    expect(plate(screen.catch_up(), 1)).to_have_attribute("aria-current", "true")
    expect(ana.locator(".turn .avatar")).to_be_visible()
    scene.send(ANA, m.Flip(seat=1, showing=scene.play.showing, ms=0))
    scene.wait_for(lambda: scene.got(ANA, m.Hint))
    expect(screen.catch_up().locator(".pile [data-card]")).to_have_count(1)
    expect(ana.locator(".pile.lit")).to_be_visible()
    expect(ana.locator(".call")).to_contain_text("Jack! Slap it now.")
    assert ana.evaluate("document.getAnimations().length") == 0
    assert_accessible(screen.thaw())

    scene.send(ANA, m.Slap(seat=1, showing=scene.play.showing, ms=scene.screen_time))
    scene.wait_for(lambda: not scene.play.size)
    expect_counts(screen.catch_up(), 1, 3)
    expect(ana.locator(".news.right .news-picture .avatar")).to_be_visible()
    expect(ana.locator(".pile.lit")).to_be_hidden()


def test_a_lone_phone_shows_no_ping_and_no_keys_until_a_key_is_pressed(view):
    scene = Scene(["2C 3C", "5H 6H"], SLAPJACK, bots=["kid"])
    scene.ping(ANA, 30)
    scene.flip()
    ana = view(scene, has_touch=True, is_mobile=True).page
    expect(ana.locator('.pile [data-card="2C"]')).to_be_visible()
    assert " ms" not in ana.locator(".stage").inner_text()
    button(ana, "Menu").click()
    expect(ana.locator(".menu")).to_contain_text("Rules of")
    expect(ana.locator(".menu")).not_to_contain_text("Buttons and keys")
    button(ana, "Close").click()
    ana.keyboard.press("Escape")
    expect(ana.locator(".menu")).to_contain_text("Buttons and keys")
