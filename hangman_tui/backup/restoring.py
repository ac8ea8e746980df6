"""Restores a backup that is unpacked: finds each of its players here, and merges their files."""

from pathlib import Path

from hangman_tui.backup.contents import BackedUp, Report, folder_of
from hangman_tui.backup.merging import Added, Merger
from hangman_tui.game.session import Session
from hangman_tui.library.cleaning import printable, visible_name
from hangman_tui.notices import Notice, Topic
from hangman_tui.profiles import Profile, is_same_name, numbered_name
from hangman_tui.storage.snapshot import has_a_move, share_a_round
from hangman_tui.study.study import close_session

_FIRST = 1


def _part(report: Report, number: int, of: int) -> Report:
    return lambda done: report((number - 1 + done) / of)


class Restorer:
    def __init__(self, folder: Path, players: list[BackedUp], session: Session) -> None:
        self._folder, self._session, self._profiles = folder, session, session.profiles
        self._players = dict(enumerate(players, _FIRST))
        # Who each player of the backup is here, by their number in it. Nobody is taken twice.
        self._known: dict[int, Profile] = {}
        everyone = self._profiles.all()
        for is_them in (self._has_their_id, self._has_their_name, self._has_their_past):
            for number in sorted(self._players.keys() - self._known.keys()):
                free = (x for x in everyone if x not in self._known.values())
                if ours := next((x for x in free if is_them(number, x)), None):
                    self._known[number] = ours

    def _name(self, number: int) -> str:
        return visible_name(self._players[number].name) or numbered_name(number)

    def _has_their_id(self, number: int, ours: Profile) -> bool:
        return self._players[number].id == ours.id != ""

    def _has_their_name(self, number: int, ours: Profile) -> bool:
        return is_same_name(self._name(number), ours.name)

    def _has_their_past(self, number: int, ours: Profile) -> bool:
        return share_a_round(self._folder / folder_of(number), ours.data)

    @property
    def _first_may_be_ours(self) -> bool:
        """Whether the two first players are both left over, and one of them has no name."""
        ours = self._profiles.first
        is_left_over = _FIRST not in self._known and ours not in self._known.values()
        return is_left_over and not (self._players[_FIRST].name and ours.given_name)

    def in_doubt(self) -> tuple[str, str] | None:
        """The names of the two first players, if only a person can tell whether they are one."""
        ours = self._profiles.first
        if self._first_may_be_ours and has_a_move(ours.data):
            return self._name(_FIRST), ours.name
        return None

    def restore(self, report: Report, *, joins_first_players: bool) -> list[Added]:
        if joins_first_players and self._first_may_be_ours:
            self._known[_FIRST] = self._profiles.first
        return [self._restore(n, _part(report, n, len(self._players))) for n in self._players]

    def _take_in(self, number: int) -> Profile:
        """The player here, who is added if there is none, and named if they have no name."""
        theirs, name, profiles = self._players[number], self._name(number), self._profiles
        if not (ours := self._known.get(number)):
            return profiles.add(profiles.free_name(name), theirs.id)
        if theirs.name and not ours.given_name and not profiles.named(name):
            ours.write(name=name, id=theirs.id)
        return ours

    def _restore(self, number: int, report: Report) -> Added:
        profile = self._take_in(number)
        added = Added(profile.name, is_new=number not in self._known)
        here = self._session.for_profile(profile)
        unread = map(printable, self._players[number].unread)
        added.notices += [Notice(Topic.NOT_RESTORED, name=name) for name in unread]
        here.notices.deliver_to(added.notices.append)
        try:
            Merger(self._folder / folder_of(number), here, added).merge(report)
        finally:
            close_session(here)
        return added
