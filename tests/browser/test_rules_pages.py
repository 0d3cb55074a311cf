"""Rules pages on a screen and on paper."""

import re

import pytest
from playwright.sync_api import expect

from slapdeck.engine.cards import SUITED_RANKS
from slapdeck.engine.patterns import PATTERNS
from slapdeck.engine.reading.rules import LONGEST_NAME, LONGEST_PATTERN_NAME, MOST_CUSTOM_PATTERNS
from slapdeck.engine.rules import PRESETS
from slapdeck.text import LANGUAGES, say
from slapdeck.text.language import PSEUDO
from slapdeck.text.rules import describe


def wordy_rules(slaps, custom):
    """Every setting at its longest, with some built-in patterns and some long custom ones."""
    wordiest = sorted(PATTERNS, key=lambda name: -len(say(PATTERNS[name].about)))
    names = (f"{number} is Grandmother’s own favourite run" for number in range(custom))
    return {
        "name": "W" * LONGEST_NAME,
        "slaps": wordiest[:slaps],
        "custom": {name[:LONGEST_PATTERN_NAME]: "A * * * * * * 10" for name in names},
        "challenges": dict.fromkeys(SUITED_RANKS[1:], 52),
        "short_challenge": "pass",
        "penalty": "give",
        "penalty_step": 2,
        "comeback": "one_chance",
        "spread_jacks": True,
        "decks": 3,
        "time_limit": 601,
        "slap_limit": 20,
        "match_to": 3,
    }


HEAVIEST = wordy_rules(len(PATTERNS), MOST_CUSTOM_PATTERNS)


PRINTED = """() => {
  const sizes = [...document.querySelectorAll(".sheet :is(p, li)")]
    .map((text) => parseFloat(getComputedStyle(text).fontSize));
  return [Math.min(...sizes) * 0.75, document.body.offsetHeight];
}"""
PAPER_PX = {"width": 703, "height": 965}
"""What both A4 and Letter have inside the margins."""


def printed(page, url):
    """The most sides on either paper, the smallest type in points, and the sides' worth of ink."""
    page.emulate_media(media="null")
    page.goto(url)
    expect(page.locator(".card").first).to_be_attached()
    pdfs = [page.pdf(format=paper) for paper in ("A4", "Letter")]
    page.emulate_media(media="print")
    points, height = page.evaluate(PRINTED)
    sides = max(len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs)
    return sides, points, height / PAPER_PX["height"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_game_fills_one_side(server, new_page, code):
    page = new_page(tuple(PAPER_PX.values()), locale=code)
    for game in PRESETS:
        sides, points, ink = printed(page, f"{server.url}/rules/{game}")
        assert (sides, points >= 9, ink > 0.8) == (1, True, True), (game, points, ink)


@pytest.mark.parametrize("code", ["en", PSEUDO])
def test_heavy_rules_go_on_to_the_back_and_never_under_nine_points(server, new_page, code):
    page = new_page(tuple(PAPER_PX.values()), locale=code)
    for rules in (wordy_rules(1, 1), wordy_rules(6, 3), HEAVIEST):
        sides, points, ink = printed(page, f"{server.make_table(rules=rules).url}/rules")
        assert (sides <= 2, points >= 9, ink / sides > 0.75) == (True,) * 3, (sides, points, ink)


def test_the_notes_on_patterns_are_on_the_page(server, new_page):
    rules = {"slaps": ["three_in_a_row"], "runs": "rising", "custom": {"Steps": "* up up"}}
    page = new_page()
    page.goto(f"{server.make_table(rules=rules).url}/rules")
    for note in ("A run counts only upwards.", "goes round the corner: king, ace, 2."):
        expect(page.get_by_role("article")).to_contain_text(note)


def test_court_cards_wear_the_local_letter_or_else_the_english_one(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/rules/snap")
    drawn = page.evaluate("""async () => {
      const { cardFace } = await import("/static/ui/cards/cards.js");
      const { RANK_STROKES } = await import("/static/ui/cards/card-art.js");
      return ["JQK", "VDR", "BDK", "ジクキ"].map((letters) => [..."JQK"].map((rank, index) => {
        slapdeckText.phrases[`letter.${rank}`] = [letters[index]];
        const path = cardFace(`${rank}S`).querySelector("[fill=none]").getAttribute("d");
        return Object.keys(RANK_STROKES).find((letter) => RANK_STROKES[letter] === path);
      }).join(""));
    }""")
    assert drawn == ["JQK", "VDR", "BDK", "JQK"]


def test_a_page_says_all_that_the_engine_says(server, new_page):
    page = new_page()
    for game, rules in PRESETS.items():
        page.goto(f"{server.url}/rules/{game}")
        text = page.get_by_role("article").inner_text()
        assert all(line in text for section in describe(rules) for line in section.sentences)
        expect(page.locator(".slap-example .card-row")).to_have_count(len(rules.slaps))
        expect(page.get_by_role("list", name="An example")).to_have_count(
            int(bool(rules.challenges))
        )


def test_the_cards_move_until_paused_and_paper_gets_them_all(server, new_page):
    page = new_page()
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(f"{server.url}/rules/ratscrew")
    last_cards = [page.locator(f".card[data-card='{card}']").last for card in ("5S", "7D")]
    for card in last_cards:
        expect(card).to_have_css("opacity", "1")
    page.clock.run_for(4000)
    for card in last_cards:
        expect(card).to_have_css("opacity", "0")
    for media in ({"media": "print"}, {"media": "screen", "reduced_motion": "reduce"}):
        page.emulate_media(**media)
        expect(last_cards[0]).to_have_css("opacity", "1")
    page.emulate_media(reduced_motion="no-preference")
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(4000)
    expect(page.locator(".to-come")).to_have_count(0)


def test_pages_are_accessible_and_fit_a_phone(server, new_page, assert_accessible):
    page = new_page(reduced_motion="reduce")
    table = server.make_table(rules=HEAVIEST | {"name": "<b>Ours</b>"})
    for url in (f"{server.url}/rules/ratscrew", f"{server.url}/rules/beggar", f"{table.url}/rules"):
        page.goto(url)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Ours</b>")
    page.get_by_role("link", name="Drill").click()
    patterns = len(PATTERNS) + MOST_CUSTOM_PATTERNS
    page.get_by_text("Your patterns").click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(patterns)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_goal_comes_first_words_are_explained_and_the_arguments_come_last(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/rules/ratscrew")
    expect(page.get_by_text("Win all the cards.")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("The quickest takes it.")).to_be_in_viewport(ratio=1)
    text = page.get_by_role("article").inner_text()
    assert text[text.index("challenge card") :].startswith("challenge cards: ace, king, queen")
    assert text[: text.index("challenger")].endswith("Whoever flips one is the ")
    page.get_by_role("button", name="Settle an argument").click()
    expect(page.get_by_role("heading", name="We slapped at the same time!")).to_be_in_viewport()
    expect(page.get_by_role("heading").last).to_have_text("What do other tables do?")
    expect(page.locator("cite a")).to_have_text(["Jeux de cartes", "h2g2", "Wikibooks"])
