"""Who won a race and by how much, and where the cards go."""

import pytest
from playwright.sync_api import expect

from slapdeck import protocol as m
from tests.browser.conftest import ANIMATIONS_DONE
from tests.browser.layout import BOXES, overlap
from tests.browser.table_steps import TOP_CARD, plate
from tests.table.scene import ANA, BEN, CY, Scene

SLAPJACK = {"base": "slapjack"}
HANDS = ["JC 2D 3D", "5H 6S 7S", "8H 9S 10S"]
KEEP_FLIGHTS = """const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  if (this.matches(".pile-cards[aria-hidden]")) window.flight = frames.transform.at(-1);
  return animate.call(this, frames, timing);
};"""


def raced(scene, times):
    scene.flip()
    for seat, ms in times.items():
        scene.until(ms)
        scene.slap(seat, ms)
    scene.wait_for(lambda: scene.play.verdict)
    return scene


@pytest.mark.parametrize(
    ("second", "locale", "margin"),
    [(362, "en", "0.06"), (304, "en", "0.004"), (362, "de", "0,06")],
)
def test_the_margin_is_in_seconds_and_a_late_hand_joins_the_line(view, second, locale, margin):
    scene = raced(Scene(HANDS, SLAPJACK), {BEN: 300})
    screen = view(scene, CY, locale=locale)
    expect(screen.page.locator(".runner")).to_have_count(1)
    for seat, ms in (ANA, second), (CY, 600):
        scene.until(ms)
        scene.slap(seat, ms)
    cy = screen.catch_up()
    expect(cy.locator(".verdict .winner")).to_have_text("Ben")
    expect(cy.locator(".verdict .margin")).to_contain_text(f"{margin} s")
    expect(cy.locator(".pad-note")).to_have_text("600 ms")
    expect(cy.locator(".runner.arriving")).to_have_count(2)
    cy.evaluate(ANIMATIONS_DONE)
    last, middle, first = (box["left"] for box in cy.evaluate(BOXES, ".runner"))
    assert 10 < first - middle < middle - last


def test_a_tie_has_no_margin_and_stands_level(view):
    scene = Scene(HANDS[:2], SLAPJACK)
    scene.silent = {ANA, BEN}
    ana = view(raced(scene, {ANA: 300, BEN: 300})).page
    expect(ana.locator(".verdict .margin")).to_have_text("A tie, drawn by lot.")
    ana.evaluate(ANIMATIONS_DONE)
    assert len({box["left"] for box in ana.evaluate(BOXES, ".runner")}) == 1


def test_faces_react_and_a_won_pile_flies_to_a_stack_that_grows(view):
    scene = Scene(["2C 3C JC 4C 5C", "6H 7H 8H 9H 10H"], SLAPJACK)
    screen = view(scene)
    ana = screen.page

    def heights():
        return ana.locator(".held").evaluate_all("(all) => all.map((each) => each.offsetHeight)")

    dealt = heights()
    scene.flip(4)
    scene.slap(ANA)
    expect(plate(screen.catch_up(), ANA)).to_have_attribute("data-mood", "sorry")
    assert heights()[ANA] < dealt[ANA]
    screen.wait(2000)
    expect(plate(ana, ANA)).to_have_attribute("data-mood", "")

    scene = Scene(["2C 3C JC 4C 5C", "6H 7H 8H 9H 10H"], SLAPJACK)
    scene.flip(4)
    screen = view(raced(scene, {BEN: 300}), script=KEEP_FLIGHTS)
    ana = screen.page
    expect(plate(ana, BEN)).to_have_attribute("data-mood", "pleased")
    pile, stack = (ana.locator(part).last.bounding_box() for part in (".pile", ".held"))
    scene.wait_for(lambda: not scene.play.size)
    screen.catch_up()
    assert heights()[BEN] > dealt[BEN]
    x, y = ana.evaluate("(({ e, f }) => [e, f])(new DOMMatrix(flight))")
    assert stack["x"] < pile["x"] + pile["width"] / 2 + x < stack["x"] + stack["width"]
    assert stack["y"] < pile["y"] + pile["height"] / 2 + y < stack["y"] + stack["height"]


@pytest.mark.parametrize("size", [(844, 390), (667, 375)])
def test_on_a_phone_on_its_side_no_news_covers_the_card(view, size):
    scene = Scene(["2C", "3D 4D 5D", "JH 6S 7S"], SLAPJACK)
    screen = view(scene, size=size)
    scene.flip(2)
    raced(scene, {ANA: 300})
    scene.slap(BEN, 400)
    ana = screen.catch_up()
    ana.evaluate(ANIMATIONS_DONE)
    (card,) = ana.evaluate(BOXES, TOP_CARD)
    news = ana.evaluate(BOXES, ".news, .moment")
    assert len(news) >= 2
    assert [box for box in news if overlap(box, card)] == []


@pytest.mark.parametrize(("bots", "shown"), [([], "3Get ready"), (["kid"], "")])
def test_the_short_countdown_of_somebody_alone_flashes_nothing(view, bots, shown):
    scene = Scene(people=2 - len(bots), rules=SLAPJACK, bots=bots)
    scene.send(ANA, m.Start())
    overlay = view(scene).page.locator(".pause-overlay")
    expect(overlay).to_be_visible()
    assert overlay.inner_text().replace("\n", "") == shown
