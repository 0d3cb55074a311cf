"""The end screen: whom it credits, and how it leads to the next game."""

import pytest
from playwright.sync_api import expect

from slapdeck.protocol import Start
from tests.browser.lobby_steps import ONE_SLAP
from tests.browser.table_steps import button, expect_counts, expect_ending
from tests.table.scene import ANA, BEN, Scene

LONGEST_LINGER_MS = 3000


def ana_wins(scene):
    scene.flip()
    scene.slap(ANA)
    scene.wait_for(lambda: scene.view.phase == "over")
    return scene


def one_jack():
    return Scene(["JC 2D", "5H"], ONE_SLAP)


def ending(screen):
    """The table lingers on its last pile first."""
    screen.catch_up()
    screen.wait(LONGEST_LINGER_MS)
    expect(screen.page.locator("body")).to_have_attribute("data-view", "over")
    return screen.page


def test_a_drumming_hand_does_not_deal_again(view):
    scene = one_jack()
    screen = view(scene, BEN)
    ben = screen.page
    ben.mouse.move(1, 1)
    ben.mouse.down()
    ana_wins(scene)
    rematch = button(ending(screen), "Rematch")
    screen.wait(2000)
    box = rematch.bounding_box()
    ben.mouse.up()
    for _ in range(10):
        ben.mouse.click(box["x"] + 20, box["y"] + 20)
        screen.wait(300)
    assert "start" not in [message["type"] for message in screen.sent]

    screen.wait(300)
    rematch.click()
    expect_counts(screen.answer(), 26, 26)


def test_a_rematch_that_another_player_has_just_asked_for_is_one_game_and_no_error(view):
    scene = ana_wins(one_jack())
    screen = view(scene)
    ana = ending(screen)
    screen.wait(600)
    scene.send(BEN, Start(game=scene.view.game))
    game = scene.view.game
    button(ana, "Rematch").click()
    assert screen.sent[-1]["type"] == "start"
    expect_counts(screen.answer(), 26, 26)
    assert scene.view.game == game
    expect(ana.locator(".toast")).to_have_count(0)


@pytest.mark.parametrize(
    ("cards", "steps", "rest"),
    [
        ([2, 5], [1, 2], []),
        ([5, 3, 3, 2], [1, 2, 2], [4]),
        ([5, 5, 3, 2], [1, 1, 3], [4]),
        ([5, 2, 2, 2, 2, 2, 2, 2], [1], [2] * 7),
    ],
)
def test_those_who_tie_share_a_place(view, cards, steps, rest):
    scene = Scene(["2C " * count for count in cards], {"base": "slapjack", "time_limit": 1})
    scene.wait_for(lambda: scene.view.phase == "over")
    ana = ending(view(scene))
    expect(ana.locator(".podium-steps .rank")).to_have_text(list(map(str, steps)))
    expect(ana.locator(".podium-rest .rank")).to_have_text(list(map(str, rest)))


def test_a_draw_has_no_places_and_no_confetti(plain_page):
    shown = plain_page.evaluate("""async () => {
      const { podiumOf } = await import("/static/ui/people/result.js");
      const players = [3, 5].map((cards) => ({ name: "Ana", animal: "fox", cards, tally: 0 }));
      const { element } = podiumOf({ players, winners: [0, 1], why: "draw", match_to: 1 }, false);
      const count = (parts) => element.querySelectorAll(parts).length;
      return [".podium-steps li", ".rank, .confetti"].map(count);
    }""")
    assert shown == [2, 0]


def test_the_podium_is_revealed_from_third_place_up(view):
    scene = Scene(["2C " * count for count in (2, 4, 3)], {"base": "slapjack", "time_limit": 1})
    scene.wait_for(lambda: scene.view.phase == "over")
    delays = "(all) => all.map((each) => parseFloat(getComputedStyle(each).animationDelay))"
    first, second, third = ending(view(scene)).locator(".podium li").evaluate_all(delays)
    assert first > second > third


def test_prizes_go_round_once_and_can_be_turned_by_hand(plain_page):
    page = plain_page
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.evaluate("""async () => {
      const { prizeShow, prizesStyled } = await import("/static/ui/podium/prizes.js");
      await prizesStyled;
      const show = prizeShow({ after: 1000 });
      document.body.prepend(show.element);
      show.add([..."ABC"].map((title) => ({ sign: "star", title, detail: "" })));
    }""")
    now = page.locator(".awards .now")
    expect(page.get_by_role("list", name="Awards").get_by_role("listitem")).to_have_count(3)
    expect(now).to_have_count(0)
    for ms, title in [(1000, "A"), (3200, "B"), (3200, "C"), (3200, "A"), (4000, "A")]:
        page.clock.run_for(ms)
        expect(now).to_have_text(title)
    button(page, "Next award").click()
    expect(now).to_have_text("B")


def test_the_end_screen_keeps_its_language_switch_on_a_low_screen(view):
    ana = ending(view(ana_wins(one_jack())))
    expect_ending(ana, "Ana wins!")
    expect(ana.locator(".language-switch:visible")).to_have_count(1)
    ana.set_viewport_size({"width": 740, "height": 360})
    expect(ana.locator(".language-switch:visible")).to_have_count(1)
