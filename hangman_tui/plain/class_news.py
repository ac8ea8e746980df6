"""A class as lines: each join and each result as it comes, and the tables at the end."""

import asyncio
from collections.abc import Callable, Iterator

from hangman_tui.classroom import wording
from hangman_tui.classroom.results import Standing, result_tables
from hangman_tui.classroom.room import REFRESH_SECONDS, Room
from hangman_tui.classroom.saved_class import Pupil, SavedClass
from hangman_tui.text import reports, sentences
from hangman_tui.text.i18n import _
from hangman_tui.text.layout import table


def _news(standing: Standing, told: int | None, rounds: int) -> Iterator[str]:
    """`told` is how many of the pupil's rounds have been reported. No line names a word."""
    name, finished = standing.pupil.name, standing.finished
    if told is None:
        yield _("Joined: {name}", name=name)
    for number, played in list(enumerate(finished, 1))[told:]:
        place = _("Round {number} of {rounds}", number=number, rounds=rounds)
        yield f"{place} · {name}: {reports.result(played)}, {sentences.points(played.points)}"
        if number == rounds:
            total = sentences.tally_and_points(standing.tally)
            yield _("Finished: {name}: {result}", name=name, result=total)


async def follow(room: Room, say: Callable[[str], object]) -> None:
    """Say each join, result and trouble with saving, until the task is cancelled."""
    told, troubles = dict[Pupil, int](), list[str]()
    while True:
        standings = room.standings()
        for standing in standings:
            for line in _news(standing, told.get(standing.pupil), room.saved.setup.rounds):
                say(line)
            told[standing.pupil] = len(standing.finished)
        if (now := wording.troubles(standings)) != troubles:
            say("\n".join(now) or _("Every move is being saved again."))
            troubles = now
        await asyncio.sleep(REFRESH_SECONDS)


def result_lines(saved: SavedClass, standings: list[Standing]) -> list[str]:
    words, pupils = result_tables(saved, standings)
    tables = [wording.words_heading(), *table(words), "", _("Pupils"), *table(pupils)]
    return [*wording.troubles(standings), "", *tables]


def figure_lines(saved: SavedClass, standings: list[Standing]) -> list[str]:
    """Each pupil's figures, without the last column, which names the words that they lost."""
    pupils = [row[:-1] for row in result_tables(saved, standings).pupils]
    return [*wording.troubles(standings), "", _("Pupils"), *table(pupils)]
