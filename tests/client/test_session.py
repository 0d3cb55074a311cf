"""Screen time and roll calls, on a fake clock."""

from types import SimpleNamespace

import pytest

from slapdeck.client.connection import Dropped
from slapdeck.client.session import Session
from slapdeck.protocol import Play, RollCall, Slap
from tests.terminal.harness import FakeClock


def card(showing, age=0):
    return Play(showing=showing, pile=["7H"], size=1, counts=[1, 1], pace=700, age=age)


@pytest.fixture
def sent():
    return []


@pytest.fixture
def session(sent):
    return Session(SimpleNamespace(send=sent.append), FakeClock())


def slap_ms(session, sent, showing):
    session.press(Slap, 0, showing, session.clock.now())
    return sent.pop().ms


def test_screen_time_runs_from_the_first_drawing(session, sent):
    session.hear(card(5))
    session.clock.advance(40)
    session.drew(card(5))
    session.clock.advance(100)
    session.drew(card(5, age=900))
    session.clock.advance(212)
    assert slap_ms(session, sent, 5) == 312


def test_a_card_first_seen_on_a_reconnect_starts_at_its_age(session, sent):
    session.drew(card(5, age=900))
    session.clock.advance(100)
    assert slap_ms(session, sent, 5) == 1000


def test_a_roll_call_is_answered_when_screen_time_reaches_it(session, sent):
    session.hear(RollCall(5, 300))
    session.clock.advance(1000)
    session.drew(card(5))
    session.clock.advance(299)
    assert sent == []
    session.clock.advance(2)
    assert [(reply.showing, round(reply.ms)) for reply in sent] == [(5, 300)]


def test_a_newer_roll_call_replaces_the_older(session, sent):
    session.drew(card(5))
    session.hear(RollCall(5, 700))
    session.hear(RollCall(5, 200))
    session.clock.advance(1000)
    assert [round(reply.ms) for reply in sent] == [200]


def test_a_lost_socket_forgets_the_roll_call(session, sent):
    session.drew(card(5))
    session.hear(RollCall(5, 700))
    session.hear(Dropped())
    session.clock.advance(1000)
    assert sent == []
