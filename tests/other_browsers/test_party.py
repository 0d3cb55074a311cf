"""A party's big screen and a phone, each in one of the browsers."""

from slapdeck import protocol as m
from tests.browser.party_steps import REACT
from tests.browser.table_steps import TOP_CARD


def test_a_party_from_the_home_page_to_the_podium(browser, other_browser, server, look):
    screen, phone = other_browser, browser
    screen.open(f"{server.url}/party")
    screen.click("#go")
    screen.see(".party-hall")
    ((code, room),) = server.site.directory.rooms.items()
    party, programme = room.gathering, room.gathering.programme

    def reach(stage):
        server.wait_until(lambda: not programme.unsaved)
        server.run_until(lambda: programme.stage == stage)

    def one_more():
        member, _ = party.admit(m.Hello(party=True), server.clock.now())
        room.run(party.receive, member, m.Sit(""), server.clock.now())

    phone.open(f"{server.url}/t/{code}")
    phone.click(".party-joining .primary")
    phone.see(".party-waiting", "You are in!")
    server.call(one_more)
    screen.see(".party-hall", "2 players")
    look(screen, "party-lobby")
    screen.click(".party-start button", "Start")
    phone.see(".party-view", "Round 1 of 5")
    look(phone, "party-intro")

    reach("rush")
    cards = programme.round.rush.cards
    first = next(at for at, card in enumerate(cards) if card.patterns)
    server.advance(sum(card.ms for card in cards[:first]) + 300)
    phone.see(f'.rush {TOP_CARD}[data-card="{cards[first].pile[-1]}"]')
    phone.run(f"return frame().then(() => {REACT})")
    phone.click(".rush .pad .slap")
    phone.see(".rush .news.right", "Jack!")
    look(phone, "party-rush")
    reach("standings")
    phone.see(".party-view", "of 2")
    screen.see(".party-board", "After round 1")
    look(screen, "party-standings")

    def skip():
        room.run(party.receive, 1, m.Skip(programme.step), server.clock.now())

    while programme.stage != "podium":
        server.wait_until(lambda: not programme.unsaved)
        server.call(skip)
    for each in (screen, phone):
        each.see(".podium")
    phone.see(".party-view", "Champion")
    look(phone, "party-podium")
