"""What the table says of races, limits and pauses."""

from playwright.sync_api import expect

from slapdeck import protocol as m
from tests.browser.lobby_steps import ONE_SLAP
from tests.browser.table_steps import (
    button,
    plate,
)
from tests.table.scene import ANA, BEN, Scene

SLAPJACK = {"base": "slapjack"}
JACK_FIRST = ["JC 2D 3D", "5H 6S 7S"]


def test_a_handicap_is_shown_to_all_and_counts(view):
    scene = Scene(people=2, rules=SLAPJACK)
    scene.send(ANA, m.SetHandicap(200, seat=0))
    scene.deal(JACK_FIRST)
    screen = view(scene, BEN)
    expect(plate(screen.page, 0)).to_contain_text("Handicap +200")
    scene.flip()
    for seat, ms in (ANA, 200), (BEN, 350):
        scene.until(ms)
        scene.slap(seat)
    expect(screen.catch_up().locator(".call p")).to_have_text("Jack! Ben by 0.05 s with handicaps")
    expect(screen.page.get_by_role("img", name="Ben 350 ms, Ana 200+200 ms")).to_be_visible()


def test_a_quicker_hand_that_nobody_waited_for_is_explained(view):
    scene = Scene(JACK_FIRST, SLAPJACK)
    scene.flip()
    scene.until(340)
    scene.slap(ANA)
    screen = view(scene)
    call = screen.page.locator(".call p")
    expect(call).to_have_text("Jack! Ana 340 ms")
    scene.slap(BEN, ms=300)
    scene.wait_for(lambda: scene.got(ANA, m.Times))
    screen.catch_up()
    expect(call).to_have_text("Jack! Ana The table heard from Ben too late.")


def test_the_slaps_that_are_left_are_counted(view):
    ana = view(Scene(JACK_FIRST, ONE_SLAP)).page
    expect(ana.locator(".slaps-left")).to_have_text("1 slap left")


def test_the_clock_runs_down_and_ends_the_game(view):
    scene = Scene(["2C " * 26, "3D " * 26], SLAPJACK | {"time_limit": 60})
    screen = view(scene)
    expect(screen.page.get_by_role("timer")).to_have_text("1:00")
    screen.wait(1000)
    expect(screen.page.get_by_role("timer")).to_have_text("0:59")
    scene.wait(61_000)
    headline = screen.see_the_end().locator(".headline")
    expect(headline).to_contain_text("Most cards when time ran out")


def test_a_pause_says_when_the_host_has_gone(view):
    scene = Scene(JACK_FIRST, SLAPJACK)
    scene.send(ANA, m.Pause())
    scene.drop(ANA)
    screen = view(scene, BEN)
    expect(screen.page.locator(".pause-overlay")).to_contain_text("The host is away")
    expect(button(screen.page, "Resume")).to_be_hidden()
    scene.wait(60_000)
    expect(button(screen.catch_up(), "Resume")).to_be_visible()


def test_hebrew_names_keep_their_order_in_a_sentence(plain_page):
    lefts = plain_page.evaluate("""async () => {
      const { listed, t } = await import("/static/core/text.js");
      const names = ["אבי", "דן", "רות"];
      const lines = [listed(names), t("{a}: {b}, {c}", { a: names[0], b: names[1], c: names[2] })];
      return lines.map((line) => {
        const text = new Text(line);
        document.body.appendChild(document.createElement("p")).append(text);
        return names.map((name) => {
          const range = new Range();
          range.setStart(text, line.indexOf(name));
          range.setEnd(text, line.indexOf(name) + name.length);
          return range.getBoundingClientRect().left;
        });
      });
    }""")
    assert [first < second < third for first, second, third in lefts] == [True, True]
