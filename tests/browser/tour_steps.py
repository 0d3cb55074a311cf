"""Going through the screens in one language, and proofreading each."""

import calendar
import os
from pathlib import Path

from playwright.sync_api import expect

from slapdeck.table.bots.ladder import LADDER
from slapdeck.table.seating.seats import _BOT_NAMES
from slapdeck.text import language
from tests.browser.lobby_steps import unfold

PICTURES = os.environ.get("SLAPDECK_TOUR")
PROOFREADER = Path(__file__).with_name("proofreader.js")
# The browser words lists and dates itself, and has no pseudo-language.
BROWSERS_OWN = ["and", "AM", *calendar.month_abbr, *calendar.month_name, *calendar.day_name]
CITED_SITES = ["Jeux", "de", "cartes", "Wikibooks"]
NAMES = ["Slapdeck", "Ana", "Ben", "Cy", "Dee", *_BOT_NAMES, *BROWSERS_OWN, *CITED_SITES]
NAMES += [rival.name for rival in LADDER]
# Gives what folds it all up again.
UNFOLD = """() => {
  const folds = document.querySelectorAll("details:not([open])");
  const show = (all) => {
    for (const fold of folds) fold.open = all;
  };
  show(true);
  return () => show(false);
}"""
DIALOG_HEIGHT = """Math.max(0, ...[...document.querySelectorAll("dialog[open]")]
    .map((dialog) => dialog.scrollHeight + 40))"""


class Tour:
    def __init__(self, code, new_page):
        self.language = language(code)
        self._new_page = new_page
        self.faults = {}

    def new_page(self, **device):
        page = self._new_page(locale=self.language.code, reduced_motion="reduce", **device)
        page.context.add_init_script(path=PROOFREADER)
        return page

    def t(self, english, **args):
        return self.language.word(self.language.forms(english), args)

    def button(self, scope, english, **args):
        return scope.get_by_role("button", name=self.t(english, **args), exact=True)

    def press(self, scope, english, **args):
        self.button(scope, english, **args).first.click()

    def unfold(self, scope, english):
        unfold(scope, self.t(english))

    def look(self, page, screen, ready):
        """Proofread the page, once the selector `ready` is in view."""
        expect(page.locator(f"{ready} >> visible=true").first).to_be_visible()
        page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        self.read(page, screen)

    def read(self, page, screen):
        """As it stands, and with everything unfolded. The folds are left as they were."""
        self._proofread(page, screen)
        fold_up = page.evaluate_handle(UNFOLD)
        self._proofread(page, screen)
        if PICTURES:
            self._keep_picture(page, screen)
        fold_up.evaluate("(foldUp) => foldUp()")

    def dialog(self, page, screen):
        """Proofread the dialog that has opened, and close it."""
        self.look(page, screen, "dialog[open]")
        page.keyboard.press("Escape")

    def _proofread(self, page, screen):
        for fault in page.evaluate("(names) => proofread(names)", NAMES):
            self.faults.setdefault(fault, screen)

    def _keep_picture(self, page, screen):
        size, tall = page.viewport_size, page.evaluate(DIALOG_HEIGHT)
        page.set_viewport_size(size | {"height": max(tall, size["height"])})
        page.screenshot(
            path=Path(PICTURES, self.language.code, f"{screen}.png"), full_page=not tall
        )
        page.set_viewport_size(size)
