"""A device that becomes the big screen, and the big screen's lobby."""

import pytest
from playwright.sync_api import expect

from slapdeck.engine.patterns import PATTERNS
from tests.browser.lobby_steps import (
    ONE_SLAP,
    add_bot,
    assert_fits,
    keep_notes,
    names,
    open_host_controls,
    open_invitation,
    open_options,
    pick_game,
    places,
)
from tests.browser.table_steps import button, expect_ending, send

LAPTOP = (1280, 720)


def become_screen(page):
    button(open_invitation(page), "Make this device the big screen").click()
    button(page, "Become the big screen").click()
    expect(page.locator(".screen-lobby")).to_be_visible()


def test_the_laptop_becomes_the_big_screen_and_stays_the_host(evening, assert_accessible):
    laptop = evening.host(size=LAPTOP)
    ben, cy = evening.guest("Ben"), evening.guest("Cy")
    notes = keep_notes(ben)
    become_screen(laptop)
    expect(names(laptop)).to_have_text(["Ben", "Cy"])
    expect(ben.get_by_text("Waiting for the deal on the big screen")).to_be_visible()
    assert notes() == []
    assert_accessible(laptop)

    pick_game(laptop, "Snap")
    expect(ben.get_by_role("heading", level=1)).to_have_text("Snap")
    expect(button(laptop, "Sit down")).to_be_hidden()
    add_bot(laptop, "Kid")

    places(laptop).first.click()
    laptop.get_by_role("dialog").get_by_label("Name", exact=True).fill("Benny")
    button(laptop, "Done").click()
    places(laptop).nth(1).click()
    button(laptop, "Remove from the table").click()
    button(laptop, "Remove").click()
    expect(button(cy, "Ask to come back")).to_be_visible()
    expect(names(ben)).to_have_text(["Benny", "Biscuit"])

    button(laptop, "Deal").click()
    evening.count_down(laptop)
    button(laptop, "Pause").click()
    expect(ben.get_by_role("heading", name="Paused")).to_be_visible()
    open_host_controls(laptop)
    expect(names(laptop)).to_have_text(["Benny", "Biscuit"])


def test_a_big_screen_that_is_host_leads_on_from_the_end_screen(evening):
    laptop = evening.host(ONE_SLAP, size=LAPTOP)
    ben, _ = evening.guest("Ben"), evening.guest("Cy")
    become_screen(laptop)
    evening.deal(["JC 2D", "5H"])
    evening.flip(ben, "JC")
    evening.win_pile(ben)
    expect_ending(laptop, "Ben wins!")
    expect(button(laptop, "Rematch")).to_be_visible()
    button(laptop, "Settings").click()
    expect(places(laptop).first).to_contain_text("1 win")


def test_a_guest_is_asked_first_and_has_a_way_back(evening):
    ana = evening.host()
    ben = evening.guest("Ben")
    button(open_invitation(ben), "Make this device the big screen").click()
    expect(ben.get_by_role("alertdialog")).to_contain_text("Ben will give up their seat")
    button(ben, "Cancel").click()
    send(ben, "rename", seat=1, name="Benny")
    expect(names(ana)).to_have_text(["Ana", "Benny"])

    become_screen(ben)
    expect(names(ana)).to_have_text(["Ana"])
    expect(button(ben, "Deal")).to_be_hidden()
    button(ben, "Play on this device").click()
    expect(button(ben, "Sit down")).to_be_visible()
    expect(ana.get_by_role("list", name="Watching")).not_to_contain_text("Big screen")


def test_the_role_goes_to_a_big_screen_and_back(evening):
    ana = evening.host()
    tv = evening.visit("/screen", size="tv")
    button(open_options(ana), "Make Big screen the host").click()
    button(ana, "Make host").click()
    expect(button(tv, "Deal")).to_be_visible()
    places(tv).click()
    button(tv, "Make host").click()
    button(tv.get_by_role("alertdialog"), "Make host").click()
    expect(button(ana, "Deal")).to_be_visible()


@pytest.mark.parametrize("own_patterns", [0, 16])
def test_the_lobby_of_a_full_table_fits_a_small_tv(evening, own_patterns):
    custom = {
        f"long pattern {n}": f"{n % 8 + 2} * * * * * Q {'KA'[n // 8]}" for n in range(own_patterns)
    }
    rules = {"base": "ratscrew", "slaps": list(PATTERNS), "custom": custom}
    laptop = evening.host(rules, size=LAPTOP)
    button(laptop, "Open to my home network").click()
    expect(laptop.locator(".invite-qr")).to_be_visible()
    become_screen(laptop)
    phone = evening.visit()
    evening.sit(phone, *(f"Wilhelmina Wood{n}" for n in range(8)))
    expect(names(laptop)).to_have_count(8)
    expect(laptop.locator(".screen-lobby-patterns li")).to_have_count(len(PATTERNS) + own_patterns)
    for part in laptop.locator(
        ".screen-lobby :is(li, button, .invite-code, .invite-qr):visible"
    ).all():
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(laptop.locator(".invite-code:visible")).to_have_text(evening.table.code)
    assert laptop.evaluate("document.documentElement.scrollHeight") <= LAPTOP[1]
    assert_fits(laptop)
