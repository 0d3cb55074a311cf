"""Whole games and matches, played to their winner."""

import re

from playwright.sync_api import expect

from tests.browser.lobby_steps import ONE_SLAP
from tests.browser.table_steps import (
    button,
    called,
    expect_counts,
    expect_ending,
    expect_top,
    plate,
    send,
)

VOICES = """window.spoken = [];
speechSynthesis.getVoices = () => [
  { lang: "en-US", localService: false }, { lang: "de-DE", localService: true },
  { lang: "en-GB", localService: true }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({ text, lang }) => spoken.push([lang, text]); 0"""


def test_snap_by_keyboard_alone_and_read_aloud(evening):
    ana = evening.host({"base": "snap", "slap_limit": 1}, size="landscape")
    ben = evening.guest("Ben")
    ana.evaluate("""() => {
      window.heard = [];
      for (const region of document.querySelectorAll("[aria-live]")) {
        new MutationObserver((changes) => {
          for (const { addedNodes } of changes) heard.push(addedNodes[0]?.textContent);
        }).observe(region, { childList: true });
      }
    }""")
    evening.deal(["8C 8H 2D", "8D 4S"], first=1)
    evening.flip(ben)
    expect_top(ana, "8D")
    evening.flip(ana, "8C", by=lambda: ana.keyboard.press("f"))
    evening.win_pile(ana, by=lambda: ana.keyboard.press("Space"))
    verdict = called(ana, "Double!")
    expect(button(ana, "Rematch")).to_be_visible()
    assert {"8 of diamonds. Your turn.", "8 of clubs", verdict} <= set(ana.evaluate("heard"))

    ana.keyboard.press("Tab")
    expect(button(ana, "Rematch")).to_be_focused()
    ana.keyboard.press("Enter")
    expect_counts(ana, 26, 26)


def test_beggar_my_neighbour_has_no_slaps_and_the_pile_flips(evening):
    ana = evening.host("beggar", bots=["easy"])
    evening.deal(["JC 2D", "5H"])
    expect(button(ana, "Slap")).to_be_hidden()
    evening.flip(ana, "JC", by=ana.locator(".centre").click)
    evening.clock().play_to_the_end()
    expect_ending(ana, "Ana wins!")


def test_a_match_keeps_the_score_until_somebody_has_two_games(evening, assert_accessible):
    ana = evening.host({"base": "slapjack", "slap_limit": 1, "match_to": 2})
    evening.sit(ana, "Ben")
    hands = ["JC 2D 3D", "5H 6S"]
    evening.deal(hands)
    games = [(0, "Ana wins!", (1, 0)), (1, "Ben wins!", (1, 1)), (0, "Ana wins the match!", None)]
    for winner, headline, score in games:
        evening.flip(ana, "JC")
        evening.win_pile(ana, winner)
        expect_ending(ana, headline)
        if score:
            evening.stack(hands)
            button(ana, "Next game").click()
            evening.count_down(ana)
            expect(ana.locator(".stage .wins")).to_have_text([f"Games won {n}" for n in score])
    expect(ana.locator(".match-score")).to_have_text(["2 of 2", "1 of 2"])
    expect(button(ana, "Rematch")).to_be_visible()
    assert_accessible(ana)


def test_a_hostile_name_stays_text(evening):
    name = "<img src=x>&amp;"
    ana = evening.host({"base": "slapjack", "slap_limit": 1})
    guest = evening.guest(name)
    evening.deal(["JC 2D", "5H 6S"])
    expect(plate(ana, 1).locator(".name")).to_have_text(name)
    evening.race("JC", {guest: 100})
    assert called(ana, "Jack!") == f"Jack! {name} 100 ms"
    evening.take_pile()
    expect_ending(ana, f"{name} wins!")
    expect(ana.locator(".awards")).to_contain_text(name)
    expect(ana.locator('img[src="x"]')).to_have_count(0)


def test_little_ones_see_no_figures_and_hear_turns_and_results(evening, assert_accessible):
    ana = evening.host(ONE_SLAP | {"slap_limit": 2}, {"young": True})
    ben = evening.guest("Ben")
    ana.evaluate(VOICES)
    send(ana, "set_handicap", seat=1, ms=200)
    evening.deal(["JC 2D", "JH 5H"])
    evening.flip(ana, "JC")
    evening.slap(ana)
    assert called(ben, "Jack!") == "Jack! Ana"
    for page in (ana, ben):
        assert not re.search(r"\bms\b|\+\d", page.locator(".stage").inner_text())
    evening.flip(ben, "JH")
    evening.win_pile(ana)
    for page in (ana, ben):
        expect(page.locator(".podium li")).to_have_count(2)
        assert not re.search(r"\d", page.locator("#over-view").inner_text())
    assert_accessible(ana)
    assert ana.evaluate("spoken") == [
        *[["en-GB", "Your turn."], ["en-GB", "Ana gets the cards!"]] * 2,
        ["en-GB", "Ana wins! Well played, everybody!"],
    ]
    ana.get_by_role("link", name="Watch replay").click()
    expect(ana.get_by_role("table", name="Results")).to_be_visible()
