"""Gamepads that a test holds, in place of the browser's."""

from playwright.sync_api import expect

LOWER, RIGHT, LEFT, SELECT, START, UP, DOWN = 0, 1, 2, 8, 9, 12, 13
PLUG = """async (index) => {
  window.pads ??= [null, null, null, null];
  navigator.getGamepads = () => pads;
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  pads[index] = { index, connected: true, timestamp: 0, axes: [0, 0], buttons };
  dispatchEvent(new Event("gamepadconnected"));
  await import("/static/ui/presses/gamepads.js");
}"""
SET = """([index, button, pressed]) => {
  pads[index].buttons[button].pressed = pressed;
  pads[index].timestamp = performance.now();
}"""
READ_MS = 8


class Gamepad:
    """The page's clock must be the test's."""

    def __init__(self, page, index=0):
        self.page, self.index = page, index
        self.plug()

    def plug(self):
        self.page.evaluate(PLUG, self.index)
        self.page.clock.run_for(READ_MS)

    def unplug(self):
        self.page.evaluate("(index) => { pads[index] = null; }", self.index)
        self.page.clock.run_for(READ_MS)

    def hold(self, button, pressed=True):
        """The page has not read it yet."""
        self.page.evaluate(SET, [self.index, button, pressed])

    def press(self, button):
        for pressed in (True, False):
            self.hold(button, pressed)
            self.page.clock.run_for(READ_MS)


def expect_numbers(page, *numbers):
    """On each player's Slap, or "" for a player who has no gamepad."""
    for seat, number in enumerate(numbers):
        badge = page.locator(f'.slap[data-seat="{seat}"] .gamepad-badge')
        expect(badge).to_have_text([number] if number else [])
