"""Hosts a class line by line: the link first, then each join and each result."""

import asyncio
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

from hangman_tui.classroom import report, wording
from hangman_tui.classroom.host import Host
from hangman_tui.classroom.results import Standing, stored_standings
from hangman_tui.classroom.room import REFRESH_SECONDS
from hangman_tui.classroom.saved_class import Pupil, SavedClass
from hangman_tui.plain.console import Console
from hangman_tui.text import reports, sentences
from hangman_tui.text.i18n import _
from hangman_tui.text.notices import sentence
from hangman_tui.text.tables import table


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


def result_lines(console: Console, saved: SavedClass) -> list[str]:
    words, pupils = report.results(saved, stored_standings(saved, console.session.notices.add))
    return ["", wording.words_heading(), *table(words), "", _("Pupils"), *table(pupils)]


async def _serve(console: Console, host: Host, doubts: Sequence[str]) -> int:
    def say(*lines: str) -> None:
        # The class goes on when nobody reads these lines any more.
        with suppress(OSError):
            console.say(*lines)

    saved, told = host.saved, dict[Pupil, int]()
    terminated = asyncio.Event()
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, terminated.set)
    try:
        await host.start()
        say(_("Join at {link}", link=host.link), f"{saved.title}: {wording.rules(saved)}", *doubts)
        if host.is_private:
            say(wording.private_warning())
        if not saved.door_open:
            say(wording.door_closed())
        say(_("Ctrl+C stops the class and shows the results. “serve --resume” goes on with it."))
        console.session.notices.deliver_to(lambda notice: say(sentence(notice)))
        while not terminated.is_set():
            for standing in await host.room.standings():
                for line in _news(standing, told.get(standing.pupil), saved.rules.rounds):
                    say(line)
                told[standing.pupil] = len(standing.finished)
            await asyncio.sleep(REFRESH_SECONDS)
    finally:
        await host.stop()
    return 128 + signal.SIGTERM


def host_class(console: Console, host: Host, doubts: Sequence[str] = ()) -> int:
    """Until Ctrl+C or SIGTERM. Gives the exit status."""
    status = 0
    with suppress(KeyboardInterrupt):
        status = asyncio.run(_serve(console, host, doubts))
    if host.saved.pupils:
        console.say(*result_lines(console, host.saved))
    return status
