"""A table with more people than seats."""

from slapdeck import protocol as m
from tests.table.scene import ANA, Scene

LATECOMERS = ["Ivy", "Jo", "Kit", "Lou", "Max", "Nia", "Oz", "Pia"]
IVY, JO = 8, 9
HANDS = ["JC 2D", *(f"{rank}H" for rank in range(2, 9))]


def crowd(waiting, **options):
    scene = Scene(rules={"base": "slapjack", "slap_limit": 1}, people=8, **options)
    for name in (LATECOMERS * 2)[:waiting]:
        assert scene.send(scene.arrive(), m.Sit(name)) is None
    return scene


def queue(scene):
    return [each.name for each in scene.view.waiting]


def finish(scene, seat=ANA):
    """A game of `HANDS`, which this seat wins."""

    def press(kind, seat):
        press = kind(seat=seat, showing=scene.play.showing, ms=scene.screen_time)
        assert scene.send(scene.view.seats[seat].member - 1, press) is None

    press(m.Flip, 0)
    scene.wait_for(lambda: scene.play.pile)
    scene.wait(200)
    press(m.Slap, seat)
    scene.wait_for(lambda: scene.view.result)
