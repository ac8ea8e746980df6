"""Hosts a class line by line: prints its link, and obeys the teacher's commands."""

import asyncio
import signal
import sys
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread
from typing import NoReturn

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.classes import hardest_again
from hangman_tui.classroom.records.results import Standing
from hangman_tui.classroom.records.saved_class import Hosting, Pupil, SavedClass
from hangman_tui.classroom.web.host import Host
from hangman_tui.classroom.web.room import REFRESH_SECONDS, Room
from hangman_tui.library.cleaning import comparable_name, printable
from hangman_tui.notices import GameError
from hangman_tui.plain.console import Console, Leave, ToMenu
from hangman_tui.text import reports, sentences
from hangman_tui.text.i18n import _, sentence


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


async def _report(room: Room, say: Callable[[str], object]) -> None:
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


def _commands(saved: SavedClass) -> str:
    if saved.ended:
        return _("/again plays the hardest words again, and /reopen lets the pupils play on.")
    return _("/door closes or opens the door, /remove NAME removes a pupil, /end ends the class.")


def _typed_lines() -> Iterator[str]:
    """Each line of input. It never ends, as a class goes on when there is nothing to read."""
    while True:
        try:
            yield printable(input())
        except (EOFError, OSError):
            # A terminal can be read again after Ctrl+D, and after `fg`.
            time.sleep(0.5)


def _terminate(number: int, _frame: object) -> NoReturn:
    sys.exit(128 + number)


@contextmanager
def _signals_handled() -> Iterator[None]:
    with ExitStack() as usual:
        usual.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, _terminate))
        if sys.platform != "win32":
            # A class that is started with & would be frozen when it first reads the terminal.
            before = signal.signal(signal.SIGTTIN, signal.SIG_IGN)
            usual.callback(signal.signal, signal.SIGTTIN, before)
        yield


class _Teacher:
    """The class runs in a thread of its own, so that it goes on while a line is being typed."""

    def __init__(self, console: Console, host: Host) -> None:
        self._console = console
        self._host = host
        self._loop = asyncio.new_event_loop()
        self._reporter: Future[None] = Future()
        self._results_shown = False

    def run(self, doubts: Sequence[str]) -> None:
        thread = Thread(target=self._loop.run_forever, daemon=True)
        thread.start()
        try:
            self._start(doubts)
            for line in filter(None, _typed_lines()):
                try:
                    self._obey(line)
                except GameError as error:
                    self._say(sentence(error.notice))
        finally:
            self._stop()
            self._loop.call_soon_threadsafe(self._loop.stop)
            thread.join()
            self._loop.close()
            if self._host.saved.pupils and not self._results_shown:
                self._show_results()

    def _wait_for(self, work: Coroutine[object, object, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _say(self, *lines: str) -> None:
        # The class goes on when nobody reads these lines any more.
        with suppress(OSError):
            self._console.say(*lines)

    def _start(self, doubts: Sequence[str] = ()) -> None:
        host, saved = self._host, self._host.saved
        self._wait_for(host.start())
        self._show_link()
        self._say(f"{saved.title}: {wording.words_and_level(saved)}", *doubts)
        if host.is_private:
            self._say(wording.private_warning())
        if len(host.adapters) > 1:
            listed = ", ".join(map(str, host.adapters))
            self._say(_("/address shows the next of these addresses: {listed}", listed=listed))
        if saved.ended or not saved.door_open:
            self._say(_("The class has ended.") if saved.ended else wording.door_closed())
        self._say(
            _commands(saved),
            _("Ctrl+C stops the class for now. “serve --resume” goes on with it."),
        )
        self._console.session.notices.deliver_to(lambda notice: self._say(sentence(notice)))
        self._reporter = asyncio.run_coroutine_threadsafe(_report(host.room, self._say), self._loop)

    def _stop(self) -> None:
        self._reporter.cancel()
        self._wait_for(self._host.stop())

    def _show_link(self) -> None:
        self._say(_("Join at {link}", link=self._host.link))

    def _show_results(self) -> None:
        """Print the results. This may be on a projector, so words show only after the end."""
        self._results_shown = True
        saved, standings = self._host.saved, self._host.room.standings()
        self._say(*wording.result_lines(saved, standings, with_words=saved.ended))

    def _agrees(self, question: str) -> bool:
        with suppress(Leave, ToMenu):
            return self._console.yes_or_no(question)
        return False

    def _obey(self, line: str) -> None:
        host, saved, room = self._host, self._host.saved, self._host.room
        command, _space, name = line.partition(" ")
        match command.lower().removeprefix("/"):
            case "quit":
                raise Leave
            case "menu":
                raise ToMenu
            case "door" if not saved.ended:
                self._wait_for(room.set_door(is_open=not saved.door_open))
                self._say(_("The door is open.") if saved.door_open else wording.door_closed())
            case "address" if len(host.adapters) > 1:
                self._wait_for(host.show_next_address())
                self._say(str(host.adapter))
                self._show_link()
            case "remove" if name:
                self._remove(name)
            case "end" if not saved.ended:
                if self._agrees(wording.end_question()):
                    self._wait_for(room.end())
                    self._show_results()
                    self._say("", _("The class has ended."), _commands(saved))
            case "reopen" if saved.ended:
                if self._agrees(wording.reopen_question()):
                    self._wait_for(room.reopen())
                    self._results_shown = False
                    self._show_link()
            case "again" if saved.ended:
                again = hardest_again(saved, room.standings(), self._console.session)
                self._play_instead(again)
            case _:
                self._say(_commands(saved))

    def _remove(self, name: str) -> None:
        wanted, pupils = comparable_name(name), self._host.saved.pupils
        pupil = next((each for each in pupils if comparable_name(each.name) == wanted), None)
        if not pupil:
            self._say(_("There is no pupil “{name}”.", name=name))
        elif self._agrees(wording.remove_question(pupil.name)):
            self._wait_for(self._host.room.remove(pupil))
            self._say(_("Removed “{name}”.", name=pupil.name))

    def _play_instead(self, saved: SavedClass) -> None:
        self._stop()
        try:
            self._host = Host(saved, Hosting(), self._console.session)
        except GameError as error:
            self._say(sentence(error.notice))
            raise ToMenu from error
        self._results_shown = False
        self._start()


def teach(console: Console, host: Host, doubts: Sequence[str] = ()) -> None:
    """Serve until Ctrl+C or /menu. SIGTERM raises SystemExit, and /quit raises Leave."""
    with _signals_handled(), suppress(KeyboardInterrupt, ToMenu):
        _Teacher(console, host).run(doubts)
