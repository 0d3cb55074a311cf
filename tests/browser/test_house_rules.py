"""The house-rules editor: changing, keeping, sharing, saving and loading rules."""

import json
import re
from pathlib import Path

import pytest
from msgspec.structs import asdict
from playwright.sync_api import expect

from slapdeck.engine.reading.rules import read_rules, rules_from_toml
from slapdeck.engine.rules import PRESETS
from slapdeck.protocol.options import Options
from slapdeck.table.seating.members import HOST_AWAY_MS
from tests.browser.conftest import SIZES
from tests.browser.lines import FAULTY_LINE, break_line, far_from, mend_line, tap_twice
from tests.browser.lobby_steps import (
    add_bot,
    assert_fits,
    code_of,
    host_a_table,
    make_pattern,
    open_editor,
    open_game,
    open_options,
    pick_game,
    places,
    region,
    sit_down,
    slaps_shown,
    switch,
    unfold,
)
from tests.browser.table_steps import button

MANUAL = Path(__file__).parents[2] / "docs" / "playing" / "house-rules.md"


@pytest.fixture
def host(server, new_page):
    # Chromium logs each refused request as an error.
    page = new_page(allow=["status of 4"])
    page.add_init_script(FAULTY_LINE)
    host_a_table(page, server.url)
    return page


def title(page):
    return page.get_by_role("heading", level=1, include_hidden=True).first


def pattern(editor, name):
    return editor.get_by_role("checkbox", name=name, exact=True)


def refusal(editor):
    return editor.locator(".editor-foot").get_by_role("alert")


def enter(editor, label, text):
    field = editor.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Tab")


def load(editor, content):
    with editor.page.expect_file_chooser() as asking:
        button(editor, "Load a file").click()
    asking.value.set_files({"name": "ours.toml", "mimeType": "text/plain", "buffer": content})


def expect_table(server, read, wanted):
    """The host's controls show a change before the table has heard of it."""
    server.wait_until(lambda: read() == wanted)


def choose_game(host, game):
    """In the lobby, from the editor and back."""
    pick_game(host, game)
    open_editor(host)


def test_every_setting_can_be_changed(server, host, assert_accessible):
    editor = open_editor(host)
    for summary in editor.locator("summary").all():
        summary.click()
    pattern(editor, "Marriage").uncheck()
    pattern(editor, "Top-bottom").check()
    make_pattern(editor, ["ace", "any card", "10"], "")
    enter(editor, "Chances after ace", "")
    enter(editor, "Chances after 10", "5")
    for choice in (
        "The next player takes over",
        "As it lies",
        "Whoever won the pile",
        "Cards go to whoever flipped",
        "You are out",
        "You get one chance to slap back in",
        "Two",
        "Only 9, 10, jack, queen, king and ace",
        "Only upwards",
        "Is fined",
    ):
        editor.get_by_label(choice, exact=True).check()
    switch(editor, "Show the cards put under the pile").uncheck()
    switch(editor, "Keep the jacks apart").check()
    button(editor.get_by_role("group", name="Cards that stop a challenge"), "2").click()
    enter(editor, "A ban on slapping ends after this many cards", "6")
    enter(editor, "Cards to pay", "3")
    enter(editor, "Extra cards for each earlier mistake", "1")
    enter(editor, "Time limit in minutes", "7.5")
    enter(editor, "Slap limit", "8")
    enter(editor, "Games to win", "4")
    enter(editor, "Name these rules", "Everything")

    expect(title(host)).to_have_text("Everything")
    rules = asdict(server.table(code_of(host)).rules)
    assert rules == {
        "name": "Everything",
        "base": "ratscrew",
        "slaps": ("double", "sandwich", "top_bottom"),
        "custom": {"A-any-10": "A * 10"},
        "challenges": {"K": 3, "Q": 2, "J": 1, "10": 5},
        "short_challenge": "pass",
        "pickup": "in_order",
        "lead": "winner",
        "penalty": "give",
        "penalty_cards": 3,
        "penalty_step": 1,
        "burn_face_up": False,
        "empty_slap": "out",
        "comeback": "one_chance",
        "spread_jacks": True,
        "ranks": "9 10 J Q K A",
        "decks": 2,
        "time_limit": 450,
        "slap_limit": 8,
        "match_to": 4,
        "runs": "rising",
        "stoppers": ("2",),
        "lock_cards": 6,
        "late_slap": "fined",
    }
    usual = asdict(PRESETS["ratscrew"])
    assert [key for key in rules if rules[key] == usual[key]] == ["base"]
    assert_accessible(host)
    for width, height in SIZES.values():
        host.set_viewport_size({"width": width, "height": height})
        assert_fits(host)


def test_rules_that_cannot_work_are_refused_with_the_reason(server, host, assert_accessible):
    table = server.table(code_of(host))
    editor = open_editor(host)
    unfold(editor, "Wrong slaps")
    editor.get_by_label("The top card goes to whoever flipped the last jack").click()
    expect(refusal(editor)).to_contain_text("cannot be used with challenges")
    expect(refusal(editor)).to_be_in_viewport()
    expect(editor.get_by_label("Cards go under the pile")).to_be_checked()
    assert_accessible(host)

    unfold(editor, "Make your own pattern")
    make_pattern(editor, ["2"] * 5, "Ducks")
    expect(refusal(editor)).to_contain_text("add a deck")
    assert table.rules == PRESETS["ratscrew"]
    # What was picked is still there to mend.
    button(editor, "Take back the last card").click()
    button(editor, "Add pattern").click()
    expect(editor.get_by_label("Call it")).to_have_value("")
    assert table.rules.custom == {"Ducks": "2 2 2 2"}

    choose_game(host, "Slapjack")
    pattern(editor, "Jack").click()
    expect(refusal(editor)).to_contain_text("nobody could ever win a pile")
    expect(pattern(editor, "Jack")).to_be_checked()
    assert table.rules == PRESETS["slapjack"]


def test_changes_made_before_the_table_answers_all_count(server, host):
    editor = open_editor(host)
    editor.evaluate(
        """(editor) => ["Jack", "Tens", "Double"].forEach(
            (name) => editor.querySelector(`[aria-label="${name}"]`).click())"""
    )
    enter(editor, "Name these rules", "Quick")
    expect(title(host)).to_have_text("Quick")
    assert server.table(code_of(host)).rules.slaps == ("sandwich", "marriage", "jack", "tens")


def test_house_rules_survive_a_look_at_the_other_games(server, host):
    back = button(host, "Bring my house rules back")
    button(open_game(host), "Snap").click()
    expect(back).to_be_hidden()
    editor = open_editor(host)
    pattern(editor, "Jack").check()
    button(editor, "Done").click()
    expect(slaps_shown(host)).to_have_text(["Double", "Jack"])
    table = server.table(code_of(host))
    before = (table.rules, table.options)

    button(host, "Slapjack").click()
    button(host, "Little ones").click()
    expect(host.get_by_label("Relaxed")).to_be_checked()
    expect_table(server, lambda: table.options.pace, "relaxed")
    back.click()
    expect(host.get_by_label("Normal")).to_be_checked()
    expect(button(host, "Snap")).to_be_focused()
    expect(back).to_be_hidden()
    expect_table(server, lambda: (table.rules, table.options), before)


def test_rules_are_kept_under_a_name_and_forgotten(server, host):
    editor = open_editor(host)
    pattern(editor, "Jack").check()
    button(editor, "Keep").click()
    expect(refusal(editor)).to_contain_text("Give the rules a name")
    editor.get_by_label("Name these rules").fill("Gran’s")
    button(editor, "Keep").click()
    expect(title(host)).to_have_text("Gran’s")
    kept = server.table(code_of(host)).rules
    choose_game(host, "Snap")
    expect(title(host)).to_have_text("Snap")
    button(editor, "Gran’s").click()
    expect(title(host)).to_have_text("Gran’s")

    host.goto(server.url)
    button(region(host, "Your house rules"), "Set up a table").click()
    assert server.table(code_of(host)).rules == kept
    editor = open_editor(host)
    button(editor, "Forget Gran’s").click()
    button(host.get_by_role("alertdialog"), "Forget").click()
    expect(button(editor, "Gran’s")).to_be_hidden()


def test_a_link_carries_the_rules_to_another_device(server, host, new_page, assert_accessible):
    editor = open_editor(host)
    unfold(editor, "Make your own pattern")
    make_pattern(editor, ["queen", "ace"], "Ça & 🎉?")
    enter(editor, "Name these rules", "<Été>")
    button(editor, "Share a link").click()
    link = editor.get_by_label("Link to these rules").input_value()
    expect(editor).to_contain_text("works on this computer only")

    friend = new_page()
    friend.goto(link[:-20])
    expect(friend.get_by_role("alert")).to_contain_text("damaged or cut short")
    friend.goto(link)
    offer = region(friend, "Shared with you")
    expect(slaps_shown(offer).last).to_have_text("Ça & 🎉?")
    button(offer, "Keep on this device").click()
    expect(region(friend, "Your house rules")).to_contain_text("<Été>")
    assert_accessible(friend)
    button(offer, "Set up a table").click()
    assert server.table(code_of(friend)).rules == server.table(code_of(host)).rules


def test_a_link_from_the_first_release_still_opens(server, new_page):
    page = new_page()
    # {"name":"Old","base":"snap","custom":{"pair":"9 9"}}
    packed = "eyJuYW1lIjoiT2xkIiwiYmFzZSI6InNuYXAiLCJjdXN0b20iOnsicGFpciI6IjkgOSJ9fQ"
    page.goto(f"{server.url}/#rules={packed}")
    button(page, "Play the bots").click()
    assert server.table(code_of(page)).rules == read_rules(
        {"name": "Old", "base": "snap", "custom": {"pair": "9 9"}, "time_limit": 600}
    )


def test_the_manuals_file_loads_as_saved_on_windows_and_saves_again(server, host):
    typed = re.search(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]
    table = server.table(code_of(host))
    editor = open_editor(host)
    load(editor, typed.replace("winner", "winer").encode())
    expect(refusal(editor)).to_contain_text(re.compile('ours.toml was not loaded.*"winner"'))
    assert table.rules == PRESETS["ratscrew"]

    load(editor, typed.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(title(host)).to_have_text("Cabin rules")
    expect(refusal(editor)).to_be_empty()
    assert table.rules == rules_from_toml(typed.encode())

    with host.expect_download() as saving:
        button(editor, "Save a file").click()
    assert saving.value.suggested_filename == "cabin-rules.toml"
    assert rules_from_toml(saving.value.path().read_bytes()) == table.rules


def test_the_editor_is_fetched_only_when_opened(host):
    fetched = "performance.getEntriesByType('resource').some((r) => r.name.includes('/editor/'))"
    assert host.evaluate(fetched) is False
    open_editor(host)
    assert host.evaluate(fetched) is True


def keep_on_device(page, *kept):
    stored = json.dumps({"version": 1, "kept": kept})
    page.evaluate("(stored) => { localStorage['slapdeck.rules'] = stored; }", stored)


def go_back(editor):
    button(editor, "Bring my house rules back").click()


@pytest.mark.parametrize("how", ["down", "stalled"])
def test_changes_made_on_a_broken_line_are_sent_on_return(server, host, how):
    table = server.table(code_of(host))
    break_line(host, how)
    open_game(host)
    host.get_by_label("Fast").check()
    editor = open_editor(host)
    pattern(editor, "Jack").check()
    enter(editor, "Name these rules", "Far   away")
    expect(refusal(editor)).to_contain_text("have not reached the table yet")
    assert (table.rules, table.options.pace) == (PRESETS["ratscrew"], "normal")

    mend_line(host)
    expect(title(host)).to_have_text("Far away")
    expect(refusal(editor)).to_be_empty()
    expect_table(server, lambda: ("jack" in table.rules.slaps, table.options.pace), (True, "fast"))


def test_changes_that_were_not_sent_outlast_a_reload(server, host):
    break_line(host, "stalled")
    enter(open_editor(host), "Name these rules", "Patient")
    host.reload()
    expect(title(host)).to_have_text("Patient")
    assert server.table(code_of(host)).rules.name == "Patient"


def test_changes_that_arrive_after_the_deal_are_refused_aloud_and_set_aside(server, host, new_page):
    guest = sit_down(new_page(), server.url, code_of(host), "Ben")
    editor = open_editor(host)
    break_line(host, "down")
    enter(editor, "Name these rules", "Too late")
    expect(region(guest, "Who plays")).to_contain_text(re.compile("away", re.I))
    server.advance(HOST_AWAY_MS)
    button(guest, "Deal").click()
    button(guest, "Deal to everybody").click()
    expect(guest.locator(".pile")).to_be_visible()
    mend_line(host)
    expect(host.locator(".toast")).to_contain_text("Your last changes were not made")
    assert server.table(code_of(host)).rules.name is None

    host.evaluate("line.socket.send(JSON.stringify({ type: 'to_lobby' }))")
    go_back(open_game(host))
    expect(title(guest)).to_have_text("Too late")


def test_kept_rules_and_files_can_be_undone(server, host):
    keep_on_device(host, {"name": "Gran’s", "base": "snap", "decks": 2})
    table = server.table(code_of(host))
    editor = open_editor(host)
    pattern(editor, "Jack").check()
    enter(editor, "Name these rules", "Unsaved")
    expect(title(host)).to_have_text("Unsaved")
    unsaved = table.rules

    def pick_kept():
        button(editor, "Gran’s").click()
        expect(title(host)).to_have_text("Gran’s")

    def load_file():
        load(editor, b'name = "Filed"\nbase = "slapjack"')
        expect(title(host)).to_have_text("Filed")

    for roads in ([pick_kept], [load_file], [pick_kept, load_file, pick_kept]):
        for road in roads:
            road()
        go_back(editor)
        expect(title(host)).to_have_text("Unsaved")
        expect(button(editor, "Bring my house rules back")).to_be_hidden()
        assert table.rules == unsaved

    # Going back loses nothing either, and neither does a reload.
    pick_kept()
    enter(editor, "Name these rules", "Gran’s, improved")
    expect(title(host)).to_have_text("Gran’s, improved")
    host.reload()
    tap_twice(button(open_game(host), "Bring my house rules back"))
    expect(title(host)).to_have_text("Unsaved")
    go_back(host)
    expect(title(host)).to_have_text("Gran’s, improved")


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf \r\n", b"# our rules\n"])
def test_an_empty_file_is_refused(server, host, content):
    editor = open_editor(host)
    choose_game(host, "Snap")
    expect(title(host)).to_have_text("Snap")
    load(editor, content)
    expect(refusal(editor)).to_contain_text("ours.toml was not loaded")
    assert server.table(code_of(host)).rules == PRESETS["snap"]


def test_little_ones_options_go_by_every_road_and_the_hosts_own_come_back(server, host):
    keep_on_device(host, {"name": "Gran’s", "base": "slapjack", "decks": 2})
    table = server.table(code_of(host))
    switch(open_options(host), "Even it out").check()
    open_game(host).get_by_label("Fast").check()
    host.get_by_label("Games to win").select_option(index=1)
    editor = open_editor(host)
    enter(editor, "Name these rules", "Ours")
    expect(title(host)).to_have_text("Ours")
    own, match_to = table.options, table.rules.match_to
    assert (own.pace, own.even_out, match_to > 1) == ("fast", True, True)

    def renamed_and_reloaded():
        enter(editor, "Name these rules", "Mia’s game")
        expect(title(host)).to_have_text("Mia’s game")
        host.reload()
        pick_game(host, "Snap")
        open_editor(host)

    roads = [
        (lambda: go_back(editor), "Ours"),
        (lambda: choose_game(host, "Slapjack"), "Slapjack"),
        (renamed_and_reloaded, "Snap"),
        (lambda: button(editor, "Gran’s").click(), "Gran’s"),
        (lambda: load(editor, b'name = "Filed"\nbase = "ratscrew"'), "Filed"),
    ]
    for leave, game in roads:
        choose_game(host, "Little ones")
        expect(switch_named(host, "Picture table")).to_be_checked()
        expect_table(server, lambda: (table.options.pace, table.rules.time_limit), ("relaxed", 180))
        leave()
        expect(title(host)).to_have_text(game)
        expect(switch_named(host, "Picture table")).not_to_be_checked()
        expect_table(server, lambda: (table.options, table.rules.time_limit), (own, None))
        assert table.rules.match_to == (1 if game in ("Gran’s", "Filed") else match_to)


@pytest.mark.parametrize("line", ["sound", "broken"])
def test_handicaps_set_by_hand_come_back_after_little_ones(server, host, line):
    table = server.table(code_of(host))
    add_bot(host)
    expect(places(host)).to_have_count(2)
    places(host).first.get_by_role("button").first.click()
    host.get_by_role("slider").fill("300")
    host.keyboard.press("Escape")
    expect(places(host).first).to_contain_text("300")
    pick_game(host, "Little ones")
    expect(title(host)).to_have_text("Slapjack for little ones")
    expect(switch_named(host, "Even it out")).to_be_checked()
    host.reload()
    expect(switch_named(host, "Even it out")).to_be_checked()
    if line == "broken":
        break_line(host, "stalled")
    pick_game(host, "Snap")
    if line == "broken":
        mend_line(host)
    # The table answers in order, so this shows that it has done all the rest.
    expect(title(host)).to_have_text("Snap")
    add_bot(host, "Kid")
    expect(places(host)).to_have_count(3)
    assert not table.options.even_out
    assert [player.handicap for player in table.players] == [300, 0, 0]


def test_a_built_in_pattern_is_not_offered_while_the_tables_own_has_its_name(host):
    editor = open_editor(host)
    unfold(editor, "More patterns")
    unfold(editor, "Make your own pattern")
    expect(pattern(editor, "Big mac")).to_be_visible()
    make_pattern(editor, ["6", "7"], "Big Mac")
    expect(pattern(editor, "Big mac")).to_be_hidden()
    button(editor, "Remove Big Mac").click()
    expect(pattern(editor, "Big mac")).to_be_visible()


def switch_named(page, name):
    """Even behind the editor, or in a closed fold."""
    return page.get_by_role("switch", name=name, include_hidden=True)


def test_a_table_that_began_with_little_ones_leaves_it_and_comes_back_under_any_name(evening):
    server = evening.server
    young = evening.device().request.get(f"{server.url}/api/rules").json()["young"]
    page = evening.host(young["rules"], {"flip_for": True} | young["options"])
    table = server.table(code_of(page))
    enter(open_editor(page), "Name these rules", "Mia’s game")
    expect(title(page)).to_have_text("Mia’s game")
    page.reload()
    button(open_game(page), "Egyptian Ratscrew").click()
    expect(switch_named(page, "Even it out")).not_to_be_checked()
    expect_table(server, lambda: (table.rules, table.options), (PRESETS["ratscrew"], Options()))

    go_back(page)
    expect(switch_named(page, "Even it out")).to_be_checked()
    expect_table(server, lambda: (table.rules.name, table.options.young), ("Mia’s game", True))


def test_the_editors_buttons_are_safe_to_press_twice_on_a_slow_link(server, new_page):
    page = new_page(allow=["ERR_", "WebSocket"])
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    with far_from(server) as url:
        table = server.table(host_a_table(page, url))
        add_bot(page)
        editor = open_editor(page)
        unfold(editor, "Make your own pattern")
        own = editor.get_by_role("list", name="Your own patterns").get_by_role("listitem")
        answered = expect(editor.get_by_label("Call it"))
        for name, between in [("One", lambda: None), ("Two", lambda: answered.to_have_value(""))]:
            button(editor, "Pick 7").click()
            editor.get_by_label("Call it").fill(name)
            tap_twice(button(editor, "Add pattern"), between)
            answered.to_have_value("")
            expect(refusal(editor)).to_be_empty()
        tap_twice(button(editor, "Remove One"))
        expect(own).to_have_count(1)
        with page.expect_download():
            tap_twice(button(editor, "Save a file"))
        enter(editor, "Name these rules", "👩‍👩‍👧‍👦" * 8)
        tap_twice(button(editor, "Done"))
        expect(title(page)).to_have_text("👩‍👩‍👧‍👦" * 8)
        assert (table.rules.custom, table.phase, len(downloads)) == ({"Two": "7"}, "lobby", 1)
