"""What the ninth person sees, and what everybody else sees of them."""

from playwright.sync_api import expect

from slapdeck.protocol import Stand
from tests.browser.lobby_steps import assert_fits, keep_notes
from tests.browser.table_steps import button
from tests.table.crowd import HANDS, IVY, JO, crowd, finish, queue
from tests.table.scene import ANA, BEN


def listed(page):
    return page.get_by_role("list", name="Waiting for a seat").locator("bdi")


def test_a_newcomer_to_a_full_table_joins_the_queue_and_can_leave_it(view, assert_accessible):
    scene = crowd(1)
    phone = view(scene, scene.arrive())
    page = phone.page
    page.get_by_label("Your name").fill("<b>Jo")
    button(page, "Join the queue").click()
    page.wait_for_function("recorded.sent.some(({ type }) => type === 'sit')")
    expect(listed(phone.answer())).to_have_text(["Ivy", "<b>Jo"])
    expect(page.get_by_text("You are number 2 in the queue.")).to_be_visible()
    expect(button(page, "Take turns")).to_be_hidden()
    assert_fits(page)
    button(page, "Just watch").click()
    expect(listed(phone.answer())).to_have_text(["Ivy"])
    assert_accessible(phone.thaw())


def test_the_big_screen_shows_the_queue_before_during_and_after_a_game(view):
    scene = crowd(2)
    tv = view(scene, scene.arrive(screen=True), "/screen", size="tv")
    expect(listed(tv.page)).to_have_text(["Ivy", "Jo"])
    scene.deal(HANDS)
    expect(tv.catch_up().locator("body")).to_have_attribute("data-view", "playing")
    expect(listed(tv.page)).to_have_text(["Ivy", "Jo"])
    finish(scene)
    expect(listed(tv.see_the_end())).to_have_text(["Ivy", "Jo"])


def test_one_tap_takes_the_seat_that_a_bot_has_taken_over(view):
    scene = crowd(2)
    scene.deal(HANDS)
    jo = view(scene, JO)
    expect(jo.page.get_by_text("You are number 2 in the queue.")).to_be_visible()
    scene.send(BEN, Stand(BEN))
    button(jo.catch_up(), "Take Biscuit’s seat").click()
    jo.page.wait_for_function("recorded.sent.some(({ type }) => type === 'sit')")
    expect(jo.answer().locator(".pad")).to_be_visible()
    assert (scene.column("name")[BEN], queue(scene)) == ("Jo", ["Ivy"])


def test_the_host_has_everybody_take_turns_and_each_is_told(view):
    scene = crowd(1)
    scene.deal(HANDS)
    ana, ben, ivy = (view(scene, person) for person in (ANA, BEN, IVY))
    finish(scene)
    for each in (ana, ben, ivy):
        each.see_the_end()
    expect(button(ana.page, "Make it a party")).to_be_visible()
    button(ana.page, "Take turns").click()
    expect(ana.answer().get_by_text("Ben sits out the next game.")).to_be_visible()
    expect(ivy.catch_up().get_by_text("Ivy will join the next deal.")).to_be_visible()
    expect(ben.catch_up().get_by_text("Ben sits out the next game.")).to_be_visible()
    notes = keep_notes(ben.page)
    scene.deal(HANDS)
    expect(ben.catch_up().get_by_text("You are number 1 in the queue.").first).to_be_visible()
    assert notes() == ["Ben sits this game out, and keeps their wins."]
