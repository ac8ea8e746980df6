"""Tells a teacher, line by line, what happens in a lesson. No line names a word."""

import asyncio
from collections.abc import Callable, Iterator

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.results import Standing
from hangman_tui.classroom.web.door import Newcomer
from hangman_tui.classroom.web.room import REFRESH_SECONDS, Room
from hangman_tui.text import reports, sentences
from hangman_tui.text.i18n import _


def _news(standing: Standing, told: int | None, rounds: int) -> Iterator[str]:
    """`told` is how many of the pupil's rounds have been reported."""
    name, finished = standing.pupil.name, standing.finished
    if told is None:
        yield _("Joined: {name}", name=name)
    for number, played in list(enumerate(finished, 1))[told:]:
        place = _("Round {number} of {rounds}", number=number, rounds=rounds)
        yield f"{place} · {name}: {reports.result(played)}, {sentences.points(played.points)}"
        if number == rounds:
            total = sentences.tally_and_points(standing.tally)
            yield _("Finished: {name}: {result}", name=name, result=total)


async def report(room: Room, say: Callable[[str], object]) -> None:
    """Say each join, wait, result and trouble with saving, until the task is cancelled."""
    told, waiting, troubles = dict[str, int](), list[Newcomer](), list[str]()
    on_the_roll = {pupil.id for pupil in room.saved.pupils}
    while True:
        standings = room.standings()
        # A pupil of earlier lessons joins this one by opening it.
        for each in (x for x in standings if x.rounds or x.pupil.id not in on_the_roll):
            for line in _news(each, told.get(each.pupil.id), room.saved.lesson.setup.rounds):
                say(line)
            told[each.pupil.id] = len(each.finished)
        for newcomer in (x for x in room.door.waiting if x not in waiting):
            who = wording.who_waits(newcomer, room.saved)
            say(_("Waiting: {who}. /admit lets in all who wait.", who=who))
        waiting = room.door.waiting
        if (now := wording.troubles(standings)) != troubles:
            say("\n".join(now) or _("Every move is being saved again."))
            troubles = now
        await asyncio.sleep(REFRESH_SECONDS)
