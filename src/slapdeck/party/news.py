"""Telling each guest what their own screen shows, whenever that is not what they were last told."""

from msgspec.structs import replace

from slapdeck import protocol as m
from slapdeck.engine.rules import challenges_in, patterns_in
from slapdeck.party.awards import awards
from slapdeck.party.guests import Guest
from slapdeck.party.programme import Programme
from slapdeck.party.table_round import TableRound
from slapdeck.text import ENGLISH, speaking
from slapdeck.text.rules import pattern_card, title_fact

_TOP = 5


class News:
    def __init__(self, programme: Programme) -> None:
        self._programme = programme
        self._told: dict[int, m.PartyView] = {}
        self._links: dict[tuple[int, int, str, str], str] = {}
        self._card: tuple[int, m.RoundCard | None] = -1, None
        """With the step that it is for."""
        self._grounds: object = None
        self._placed: dict[int, m.Placing] = {}
        self._awards: dict[int, m.PartyAward] = {}

    def forget(self, guest: Guest) -> None:
        self._told.pop(guest.id, None)

    def tell(self, saving: bool, now: float) -> m.Mail:
        programme, told, mail = self._programme, self._told, m.Mail()
        left = programme.time_left(now)
        self._told = self._views(saving, now)
        for id, view in self._told.items():
            if view is not told.get(id) and view != told.get(id):
                mail.append((id, replace(view, ends_in=None if left is None else round(left))))
        return mail

    def _views(self, saving: bool, now: float) -> dict[int, m.PartyView]:
        programme = self._programme
        guests, stage, round_ = programme.guests, programme.stage, programme.round
        hosts, anybody_resumes = guests.hosts(), guests.hostless_from() <= now
        settled = self._told if self._still_stands(hosts, anybody_resumes) else {}
        placings, given = self._placed, self._awards
        top = [] if stage == "lobby" or not programme.rounds else list(placings.values())[:_TOP]
        climbers = (each for each in placings.values() if each.climbed > 0)
        climber = max(climbers, key=lambda each: each.climbed, default=None)
        everybody = [
            m.GuestView(each.id, each.name, each.animal, each.present, each.host, each.removed)
            for each in guests.by_id.values()
            if each.playing
        ]
        common, views = self._common(), {}
        for id, guest in guests.by_id.items():
            if not guest.connected:
                continue
            if id in settled and not (guest.screen or id in hosts):
                views[id] = settled[id]
                continue
            view = views[id] = replace(common, award=given.get(id))
            view.you = placings.get(id) if guest.playing else None
            view.may_resume = bool(view.paused) and (
                id in hosts or (anybody_resumes and guest.playing)
            )
            view.seated = isinstance(round_, TableRound) and round_.is_seated(guest)
            if stage in ("standings", "podium"):
                view.of = len(placings)
            if stage == "podium":
                view.top, view.link = top, self._link_of(guest)
            if guest.screen:
                view.screen, view.top, view.climber = True, top, climber
                view.guests = [each for each in everybody if not each.removed]
                view.locked = guests.locked
            if id in hosts:
                view.host, view.guests, view.locked = True, everybody, guests.locked
                view.rules = programme.settings.rules if stage == "lobby" else None
                view.has_results, view.not_saving = bool(programme.rounds), not saving
        return views

    def _still_stands(self, hosts: set[int], anybody_resumes: bool) -> bool:
        """Whether all is as it was for a phone. A whole room can lose its signal at one moment."""
        programme = self._programme
        named = (each for each in programme.guests.by_id.values() if each.name)
        people = [(each.id, each.name, each.animal, each.playing, each.removed) for each in named]
        state = programme.step, programme.paused, programme.settings
        if (grounds := (state, hosts, anybody_resumes, people)) == self._grounds:
            return True
        self._grounds, self._placed, self._awards = grounds, self._placings(), {}
        if programme.stage == "podium":
            self._awards = awards(programme.rounds, programme.standings())
        return False

    def _common(self) -> m.PartyView:
        programme, settings = self._programme, self._programme.settings
        if self._card[0] != programme.step:
            self._card = programme.step, self._round_card() if programme.under_way else None
        return m.PartyView(
            code=programme.code,
            stage=programme.stage,
            step=programme.step,
            title=title_fact(settings.rules),
            minutes=settings.minutes,
            gentle=settings.gentle,
            nicknames=settings.nicknames,
            rounds=len(settings.plan),
            round=self._card[1],
            paused=programme.paused,
        )

    def _round_card(self) -> m.RoundCard:
        """Between rounds, the one that has just been played."""
        programme, settings = self._programme, self._programme.settings
        before = len(programme.rounds) - (programme.stage == "standings")
        rules, kind = settings.rules_of(before), settings.plan[before]
        with speaking(ENGLISH.code):
            patterns = [pattern_card(pattern) for pattern in patterns_in(rules)]
        challenges = challenges_in(rules) if kind == "tables" else {}
        window = settings.tempo.window_ms
        return m.RoundCard(before + 1, kind, patterns, challenges, window, programme.stakes)

    def _placings(self) -> dict[int, m.Placing]:
        """Places go only where they are shown, or each newcomer would cost everybody a message."""
        programme, placings = self._programme, {}
        shown = programme.stage in ("standings", "podium")
        for id, place, points, gained, climbed in programme.standings():
            guest = programme.guests.by_id[id]
            own = placings[id] = m.Placing(id, guest.name, guest.animal, 0, 0, 0, 0)
            if programme.stage != "lobby":
                own.points = points
            if shown:
                own.place, own.gained, own.climbed = place, gained, climbed
        return placings

    def _link_of(self, guest: Guest) -> str:
        if (best := self._programme.best_runs.get(guest.id)) is None:
            return ""
        key = guest.id, self._programme.step, guest.name, guest.animal
        if key not in self._links:
            self._links = {old: link for old, link in self._links.items() if old[0] != guest.id}
            self._links[key] = best.link(guest.name, guest.animal)
        return self._links[key]
