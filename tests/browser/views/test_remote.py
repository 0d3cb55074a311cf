"""A TV remote: four arrows, OK and Back."""

from playwright.sync_api import expect

from slapdeck import protocol as m
from tests.browser.table_steps import button, press_key
from tests.table.scene import ANA, Scene

UNREACHED = """() => {
  const root = document.querySelector("dialog[open]") ?? document;
  const reached = new Set([document.activeElement]);
  for (const control of reached) {
    for (const way of ["Up", "Down", "Left", "Right"]) {
      control.focus();
      // An arrow may first scroll past some text.
      for (let presses = 0; presses < 5 && document.activeElement === control; presses++) {
        control.dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${way}`, bubbles: true }));
      }
      reached.add(document.activeElement);
    }
  }
  return [...root.querySelectorAll("a, button, input, select, summary")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.disabled)
    .filter((each) => !reached.has(each) && !each.dataset.action)
    .map((each) => each.outerHTML);
}"""
AWAIT_CLOSING = """() => {
  window.closing = new Promise((done) => addEventListener("close", () => done(), true));
}"""


def expect_arrows_reach_everything(page):
    page.keyboard.press("ArrowDown")
    expect(page.locator("html.steering :focus")).to_be_attached()
    assert page.evaluate(UNREACHED) == []


def press_back(page):
    press_key(page, "Unidentified", "", keyCode=461)


def test_arrows_ok_and_back_work_the_big_screen_from_lobby_to_end(view):
    scene = Scene(None, {"base": "slapjack", "slap_limit": 1}, people=3)
    scene.send(ANA, m.BeScreen(True))
    scene.inboxes[ANA].clear()
    scene.connect(ANA)
    screen = view(scene, path="/screen", size=(1920, 1080), reduced_motion="reduce")
    tv = screen.page
    expect_arrows_reach_everything(tv)
    expect(tv.locator(":focus")).to_have_css("outline-color", "rgb(255, 201, 51)")

    scene.deal(["JC 2D", "5H 6S"])
    screen.catch_up()
    press_back(tv)
    expect(tv.locator(".menu")).to_be_visible()
    tv.locator("summary", has_text="Sight and sound").press("Enter")
    expect_arrows_reach_everything(tv)
    tv.get_by_label("Four-colour suits").press("Enter")
    expect(tv.get_by_label("Four-colour suits")).to_be_checked()
    # A dialog tells of its closing a frame later, and the game then takes the focus.
    tv.evaluate(AWAIT_CLOSING)
    press_back(tv)
    tv.evaluate("closing")
    expect(tv.locator(".stage")).to_be_focused()

    scene.send(ANA, m.Pause())
    scene.wait(1000)
    screen.catch_up().keyboard.press("Enter")
    expect(button(tv, "Resume")).to_be_focused()
    expect_arrows_reach_everything(tv)
    button(tv, "Resume").press("Enter")
    screen.relay(4000)

    scene.send(1, m.Flip(seat=0, showing=scene.play.showing, ms=100))
    scene.wait(200)
    scene.send(1, m.Slap(seat=0, showing=scene.play.showing, ms=100))
    scene.wait_for(lambda: scene.view.phase == "over")
    expect_arrows_reach_everything(screen.see_the_end())


def test_arrows_are_left_to_a_game_in_play_and_to_a_text_field(view):
    screen = view(Scene(["JC 2D", "5H 6S"], {"base": "slapjack"}))
    ana = screen.page
    ana.keyboard.press("Escape")
    expect(button(ana, "Close")).to_be_focused()
    ana.keyboard.press("ArrowDown")
    expect(ana.locator("summary").first).to_be_focused()
    ana.keyboard.press("Escape")
    expect(ana.locator(".stage")).to_be_focused()
    ana.keyboard.press("ArrowUp")
    expect(ana.locator(".stage")).to_be_focused()

    button(ana, "Menu").click()
    button(ana, "Add a player here").click()
    name = ana.get_by_role("dialog").get_by_role("textbox").first
    name.click()
    name.fill("Bn")
    for key in ("ArrowDown", "ArrowLeft", "e"):
        ana.keyboard.press(key)
    expect(name).to_have_value("Ben")
