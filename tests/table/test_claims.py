"""Getting a seat back in another browser, or when the shared link has changed."""

import pytest

from slapdeck import protocol as m
from slapdeck.table.seating.members import HOST_AWAY_MS
from tests.table.scene import ANA, BEN, CY, Scene


def come(scene, person=None, at_the_computer=False):
    token = None if person is None else scene.tokens[person]
    member, mail = scene.table.admit(m.Hello(token), scene.now, at_the_computer)
    scene.connected.add(member - 1)
    if person is None:
        scene.tokens.append(mail[0][1].token)
    scene.deliver(mail)
    return member - 1


def cut_off(*people):
    """Ana, and Ben with Di on his device. Cy's place is taken by whoever comes next."""
    scene = Scene(people=2)
    scene.send(BEN, m.Sit("Di"))
    scene.deal(["2C 3C", "4D 5D", "6H 7H"])
    for person in people:
        scene.deliver(scene.table.interrupt(scene.now))
        scene.drop(person)
    return scene


def members(scene, field):
    return [getattr(member, field) for member in scene.view.members]


def test_the_host_gives_back_every_seat_of_the_device_even_after_a_restart():
    scene = cut_off(BEN)
    before = [scene.column(field) for field in ("player", "name", "animal", "place")]
    scene.restart()
    assert come(scene) == CY
    scene.send(CY, m.Claim(2))
    assert scene.send(CY, m.AnswerClaim(3, True)).code == "not_host"
    assert (members(scene, "claims"), scene.column("member")) == ([None, None, 2], [1, 2, 2])
    for _ in range(2):
        assert scene.send(ANA, m.AnswerClaim(3, True)) is None
    assert scene.send(CY, m.Claim(2)) is None
    assert (scene.column("member"), members(scene, "name")) == ([1, 3, 3], ["Ana", "Ben"])
    assert [scene.column(field) for field in ("player", "name", "animal", "place")] == before


def test_only_the_seats_of_somebody_absent_can_be_claimed():
    scene = Scene(people=2)
    cy, watcher = scene.arrive(), scene.arrive()
    scene.send(watcher, m.Hidden(True))
    for member in (1, 2, 3, 4, 99):
        assert scene.send(cy, m.Claim(member)).code == "not_your_seat"


def test_a_guest_who_was_refused_can_ask_again():
    scene = cut_off(BEN)
    scene.send(come(scene), m.Claim(2))
    scene.send(ANA, m.AnswerClaim(3, False))
    assert (members(scene, "claims"), scene.column("member")) == ([None] * 3, [1, 2, 2])
    scene.send(CY, m.Claim(2))
    scene.send(ANA, m.AnswerClaim(3, True))
    assert scene.column("member") == [1, 3, 3]


@pytest.mark.parametrize("person", [ANA, BEN])
def test_a_player_moves_to_their_real_browser_by_saying_yes_in_the_first(person):
    scene = Scene(people=2)
    scene.drop(person)
    scene.send(scene.arrive(), m.Claim(person + 1))
    scene.drop(CY)
    scene.connect(person)
    assert scene.send(person, m.AnswerClaim(3, True)) is None
    assert scene.got(person, m.Bye)[-1].message == "Your seat has moved to another browser."
    assert (scene.column("member")[person], scene.column("name")) == (3, ["Ana", "Ben"])
    assert scene.view.owner == (3 if person == ANA else 1)


def test_having_the_code_gives_neither_the_hosts_seat_nor_a_way_past_the_lock():
    scene = cut_off(BEN)
    stranger = come(scene)
    scene.send(ANA, m.Lock(True))
    come(scene, ANA)
    scene.drop(ANA)
    with pytest.raises(m.Refusal):
        come(scene)
    scene.wait(HOST_AWAY_MS)
    for message in (m.Sit("Ana"), m.Claim(1), m.AnswerClaim(3, True)):
        scene.send(stranger, message)
    assert (scene.view.owner, scene.column("member")) == (1, [1, 2, 2])


def test_with_the_host_cut_off_the_computer_that_runs_the_game_is_asked():
    scene = cut_off(ANA, BEN)
    scene.send(come(scene), m.Claim(1))
    scene.connect(ANA)
    scene.send(ANA, m.Lock(True))
    with pytest.raises(m.Refusal):
        come(scene, at_the_computer=True)
    scene.drop(ANA)
    computer = come(scene, at_the_computer=True)
    assert scene.view.doorkeepers == [computer + 1]
    scene.send(computer, m.AnswerClaim(3, True))
    assert (scene.view.owner, scene.view.doorkeepers, scene.view.locked) == (3, [3], True)


def test_a_hosts_big_screen_is_claimed_by_a_big_screen():
    scene = Scene(people=2)
    scene.send(ANA, m.BeScreen(True))
    scene.drop(ANA)
    assert scene.send(BEN, m.Claim(1)).code == "not_now"
    scene.send(scene.arrive(screen=True), m.Claim(1))
    scene.send(come(scene, at_the_computer=True), m.AnswerClaim(3, True))
    assert scene.view.owner == 3
