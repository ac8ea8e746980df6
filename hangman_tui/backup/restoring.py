"""Restores a backup: checks it, finds each of its players here, and merges their files."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from hangman_tui.backup.contents import SCRATCH_PREFIX, BackedUp, Report, folder_of
from hangman_tui.backup.merging import Added, Merger
from hangman_tui.backup.unpacking import unpack
from hangman_tui.game.session import Session
from hangman_tui.library.cleaning import printable, visible_name
from hangman_tui.notices import Notice, Topic
from hangman_tui.profiles import Profile, Profiles, is_same_name, numbered_name
from hangman_tui.study.study import close_session

# The share of the time that unpacking and checking take.
_UNPACKING = 0.3


def _name(theirs: BackedUp, number: int) -> str:
    return visible_name(theirs.name) or numbered_name(number)


def _counterparts(players: list[BackedUp], profiles: Profiles) -> dict[int, Profile]:
    """Who each player of the backup is here, by their number in it. Nobody is taken twice.

    The id settles it, or else the name. The two first players are one if either has no name.
    """
    tests: tuple[Callable[[int, BackedUp, Profile], object], ...] = (
        lambda _number, theirs, ours: theirs.id and theirs.id == ours.id,
        lambda number, theirs, ours: is_same_name(_name(theirs, number), ours.name),
        lambda n, theirs, ours: n == 1 and ours.is_first and not (theirs.name and ours.given_name),
    )
    found: dict[int, Profile] = {}
    for is_them in tests:
        for number, theirs in enumerate(players, 1):
            for ours in profiles.all():
                if not (number in found or ours in found.values()) and is_them(
                    number, theirs, ours
                ):
                    found[number] = ours
    return found


def _take_in(theirs: BackedUp, number: int, ours: Profile | None, profiles: Profiles) -> Profile:
    """The player here, who is added if there is none, and named if they have no name."""
    name = visible_name(theirs.name)
    if not ours:
        return profiles.add(profiles.free_name(_name(theirs, number)), theirs.id)
    if name and not ours.given_name and not profiles.named(name):
        ours.write(name=name, id=theirs.id)
    return ours


def _part(report: Report, start: float, length: float) -> Report:
    return lambda done: report(start + length * done)


def restore(path: Path, session: Session, report: Report) -> list[Added]:
    """Merge a backup into this computer's players. A bad one is refused before any change."""
    results = []
    with TemporaryDirectory(prefix=SCRATCH_PREFIX) as scratch:
        players = unpack(path, Path(scratch), _part(report, 0, _UNPACKING))
        known, share = _counterparts(players, session.profiles), (1 - _UNPACKING) / len(players)
        for number, theirs in enumerate(players, 1):
            profile = _take_in(theirs, number, known.get(number), session.profiles)
            added, here = Added(profile.name, is_new=number not in known), session.of(profile)
            added.notices += [Notice(Topic.NOT_RESTORED, name=printable(x)) for x in theirs.unread]
            here.notices.deliver_to(added.notices.append)
            try:
                merger = Merger(Path(scratch, folder_of(number)), here, added)
                merger.merge(_part(report, _UNPACKING + share * (number - 1), share))
            finally:
                close_session(here)
            results.append(added)
    return results
