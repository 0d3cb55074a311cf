"""A terminal at the real server's table."""

import asyncio
import stat
import threading

import pytest

from slapdeck.client import join
from slapdeck.table.refereeing.board import COUNTDOWN_MS
from tests.terminal.harness import joined

SLAPJACK = {"rules": {"base": "slapjack"}, "options": {"flip_for": False}, "name": "Ana"}


@pytest.fixture
def table(server):
    return server.make_table(["5H 6S 7S", "JC 2D 3D"], first=1, **SLAPJACK)


async def flip_the_jack(server, host, terminal):
    await terminal.sees("Waiting for Ana to deal")
    await terminal.sees("2 Ben  you")
    await host.send({"type": "start"})
    await terminal.sees("Get ready!")
    server.advance(COUNTDOWN_MS)
    await terminal.sees("Your turn")
    await terminal.settle()
    await terminal.press("f")
    await terminal.sees("Pile: 1")
    await terminal.settle()
    server.advance(312)


async def test_a_slap_is_judged_on_the_terminals_screen_time(server, table):
    async with join(table.url, token=table.token) as host, joined(table.url, "Ben") as terminal:
        await flip_the_jack(server, host, terminal)
        await terminal.after(312, "space")
        await terminal.sees("Jack! Ben 312 ms")


async def test_a_cut_socket_keeps_the_card_and_its_screen_time(server, table):
    async with join(table.url, token=table.token) as host, joined(table.url, "Ben") as terminal:
        await flip_the_jack(server, host, terminal)
        await terminal.wait(100)
        ben = terminal.app.session.member
        server.call(lambda: next(one for one in server.site.connections if one.member == ben).cut())
        await terminal.until(lambda: terminal.play.age)
        await terminal.settle()
        await terminal.after(212, "space")
        await terminal.sees("Jack! Ben 312 ms")


async def test_a_restart_is_shown_and_survived(server, table):
    async with join(table.url, token=table.token) as host, joined(table.url, "Ben") as terminal:
        await flip_the_jack(server, host, terminal)
        await asyncio.to_thread(server.stop)
        await terminal.sees("Connection lost. Reconnecting")
        await terminal.after(300, "space")
        assert "slapped" not in terminal.text
        await asyncio.to_thread(server.start)
        await terminal.sees("The server is back. Waiting for Ana, the host, to resume.")
        assert "Reconnecting" not in terminal.text
        assert terminal.app.session.seats == [1]


async def test_the_same_command_gets_the_seat_back_and_another_name_does_not(table, tmp_path):
    for names, seat in [(["Ben"], "2 Ben"), ([], "2 Ben"), (["Cy"], "3 Cy"), (["Ben"], "2 Ben")]:
        async with joined(table.url, *names) as terminal:
            await terminal.sees(f"{seat}  you")
    saved = (tmp_path / "state" / "seats").iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in saved] == [0o600, 0o600]


async def test_a_seat_that_cannot_be_remembered_is_still_played(table, tmp_path):
    (tmp_path / "state").write_text("in the way")
    async with joined(table.url, "Ben") as terminal:
        await terminal.sees("2 Ben  you")
        assert isinstance(terminal.app.session.connection.unsaved, OSError)


async def test_watching_leaves_a_saved_seat_alone(table):
    async with joined(table.url, "Ben") as terminal:
        await terminal.sees("2 Ben  you")
    async with joined(table.url, watch=True) as terminal:
        await terminal.sees("Watching: Guest")
        assert terminal.app.session.seats == []


async def test_in_a_game_one_joins_the_next_deal_or_takes_a_bots_seat(server):
    table = server.make_table(bots=["kid"], start=True)
    async with join(table.url, token=table.token), joined(table.url, "Ben") as terminal:
        await terminal.sees("2: take seat")
        await terminal.press("j")
        await terminal.sees("W just watch")
        await terminal.press("w")
        await terminal.sees("J join the next deal")
        await terminal.press("2")
        await terminal.sees("F flip")
        assert terminal.app.session.seats == [1]


async def test_nobody_waits_for_a_player_who_reads_the_rules(server, table):
    async with join(table.url, token=table.token) as host, joined(table.url, "Ben") as terminal:
        await flip_the_jack(server, host, terminal)
        await terminal.press("question_mark")
        await terminal.until(lambda: not host.table.seats[1].present)
        await terminal.press("escape")
        await terminal.until(lambda: host.table.seats[1].present)


async def test_the_ninth_person_waits_for_a_seat(table):
    async with join(table.url) as crowd, join(table.url, token=table.token):
        for name in "BCDEFGH":
            await crowd.sit(name)
        async with joined(table.url, "Ida") as terminal:
            await terminal.sees("Waiting for a seat: Ida")


async def test_a_table_that_becomes_a_party_ends_the_command_with_the_reason(server, table):
    async with joined(table.url, "Ben") as terminal:
        await terminal.sees("2 Ben  you")
        server.post(f"/t/{table.code}/party", token=table.token)
        await terminal.until(lambda: terminal.app.return_value)
        assert "parties need a browser" in str(terminal.app.return_value)


async def test_a_refusal_is_shown(table):
    async with join(table.url) as first, join(table.url) as second, join(table.url) as third:
        for number, device in enumerate([first] * 7 + [second] * 8 + [third] * 8):
            await device.sit(f"P{number}")
        async with joined(table.url, "Ida") as terminal:
            await terminal.sees("Every seat is taken.")


async def test_being_removed_ends_the_command_with_the_reason(table):
    async with join(table.url, token=table.token) as host, joined(table.url, "Ben") as terminal:
        await terminal.sees("2 Ben  you")
        await host.send({"type": "remove", "seat": 1})
        await terminal.until(lambda: terminal.app.return_value)
        assert terminal.app.return_value.why == "removed"


@pytest.mark.slow
async def test_a_silent_server_is_noticed_and_shows_no_ping(server, table):
    async with joined(table.url, "Ben") as terminal:
        await terminal.sees("ping ")
        thaw = threading.Event()
        server.hold_until(thaw)
        try:
            await terminal.sees("Connection lost")
            assert terminal.app.session.online
            assert "ping " not in terminal.text
        finally:
            thaw.set()
        await terminal.sees("ping ")


async def test_keys_stay_with_their_players_when_others_leave(server):
    table = server.make_table(**SLAPJACK)
    async with (
        join(table.url, token=table.token) as host,
        joined(table.url, "Ben", "Cy", "Dee") as terminal,
    ):
        await terminal.sees("4 Dee  you")
        await terminal.until(lambda: len(host.table.seats) == 4)
        _, ben, cy, _ = (seat.player for seat in host.table.seats)
        terminal.app.session.connection.send({"type": "stand", "player": ben})
        await terminal.sees("3 Dee  you")
        await host.send({"type": "start"})
        await terminal.sees("P flip L slap")
        assert terminal.app.state.keys == {1: ("p", "l"), 2: ("c", "v")}
        terminal.app.session.connection.send({"type": "stand", "player": cy})
        await terminal.sees("C flip   V slap")


async def test_commands_sent_twice_before_the_answer_count_once(server):
    table = server.make_table(bots=["kid", "easy"], **SLAPJACK)
    async with join(table.url, token=table.token) as ana, joined(table.url, "Ben") as terminal:
        await terminal.sees("4 Ben  you")
        app = terminal.app
        await ana.send({"type": "make_host", "member": app.session.member})

        async def twice(key, label):
            await terminal.sees(label)
            for _ in range(2):
                app._command_key(key)

        await twice("x", "X remove bot")
        await twice("w", "W just watch")
        await twice("j", "J sit down")
        await terminal.sees("3 Ben  you")
        await twice("enter", "Enter deal")
        await twice("escape", "Esc pause")
        await twice("o", "O end game")
        await terminal.sees("Enter deal")
        assert [seat.bot for seat in app.state.table.seats] == [None, "kid", None]
        assert app.state.notice == ""
