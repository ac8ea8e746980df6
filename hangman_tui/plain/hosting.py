"""Hosts a lesson line by line: prints its link, and obeys the teacher's commands."""

import asyncio
import signal
import sys
import time
from collections.abc import Coroutine, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread
from typing import NoReturn

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.class_file import Hosting
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.new_lesson import hardest_again
from hangman_tui.classroom.records.roll import is_same_name, pupil_named
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web.door import Admit, TurnAway
from hangman_tui.classroom.web.host import Host
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import ClassError, GameError, Topic
from hangman_tui.plain.console import Console, Leave, ToMenu, run_task
from hangman_tui.plain.lesson_news import report
from hangman_tui.tasks import pupils
from hangman_tui.text.i18n import _, sentence

_ROLL_COMMANDS = {"rename": pupils.rename, "merge": pupils.merge, "remove": pupils.remove}


def _commands(saved: SavedClass) -> list[str]:
    roll = _("/rename NAME, /merge NAME and /remove NAME change the roll.")
    if saved.ended:
        return [
            roll,
            _("/again plays the hardest words again, and /reopen lets the pupils play on."),
        ]
    return [
        _("/admit lets in all who wait, and /admit NAME asks about one of them."),
        roll,
        _("/door closes or opens the door, and /end ends the lesson."),
    ]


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
        lesson, title = saved.lesson, " › ".join(wording.trail(saved, saved.lesson))
        self._say(f"{title}: {wording.words_and_level(lesson)}", *doubts, *wording.repeats(lesson))
        if host.is_private:
            self._say(wording.private_warning())
        if len(host.adapters) > 1:
            listed = ", ".join(map(str, host.adapters))
            self._say(_("/address shows the next of these addresses: {listed}", listed=listed))
        if saved.ended or not saved.door_open:
            self._say(_("The lesson has ended.") if saved.ended else wording.door_closed())
        self._say(
            *_commands(saved),
            _("Ctrl+C stops the lesson for now. “serve --resume” goes on with it."),
        )
        self._console.session.notices.deliver_to(lambda notice: self._say(sentence(notice)))
        self._reporter = asyncio.run_coroutine_threadsafe(report(host.room, self._say), self._loop)

    def _stop(self) -> None:
        self._reporter.cancel()
        self._wait_for(self._host.stop())

    def _show_link(self) -> None:
        self._say(_("Join at {link}", link=self._host.link))

    def _show_results(self) -> None:
        """Print the results. This may be on a projector, so words show only after the end."""
        self._results_shown = True
        host = self._host
        self._say(*wording.result_lines(host.room.results(), with_words=host.saved.ended))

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
            case "admit" if not saved.ended:
                with suppress(Leave, ToMenu):
                    run_task(self._admit(name))
            case verb if verb in _ROLL_COMMANDS and name:
                with suppress(Leave, ToMenu):
                    run_task(self._change_roll(verb, name))
            case "end" if not saved.ended:
                if self._agrees(wording.end_question()):
                    self._wait_for(room.end())
                    self._show_results()
                    self._say("", _("The lesson has ended."), *_commands(saved))
            case "reopen" if saved.ended:
                if self._agrees(wording.reopen_question()):
                    self._wait_for(room.reopen())
                    self._results_shown = False
                    self._show_link()
            case "again" if saved.ended:
                self._go_on_with(hardest_again(room.results(), self._console.session))
            case _:
                self._say(*_commands(saved))

    async def _admit(self, name: str) -> None:
        room = self._host.room

        async def answer(given: Admit | TurnAway) -> None:
            self._wait_for(room.answer(given))

        if not name:
            return await pupils.let_all_in(self._console, room, answer)
        if not (named := [each for each in room.door.waiting if is_same_name(each.name, name)]):
            raise ClassError(Topic.NOT_WAITING, name=name)
        return await pupils.answer_one(self._console, room.saved, named[0], answer)

    async def _change_roll(self, verb: str, name: str) -> None:
        saved = self._host.saved
        if not (pupil := pupil_named(saved, name)):
            raise ClassError(Topic.NO_SUCH_PUPIL, name=name)
        if change := await _ROLL_COMMANDS[verb](self._console, saved, pupil):
            self._wait_for(self._host.room.change_roll(change))
            self._say(pupils.done(change))

    def _go_on_with(self, lesson: Lesson) -> None:
        self._stop()
        try:
            self._host = Host(self._host.saved, Hosting(), self._console.session, new=lesson)
        except GameError as error:
            self._say(sentence(error.notice))
            raise ToMenu from error
        self._results_shown = False
        self._start()


def teach(console: Console, host: Host, doubts: Sequence[str] = ()) -> None:
    """Serve until Ctrl+C or /menu. SIGTERM raises SystemExit, and /quit raises Leave."""
    with _signals_handled(), suppress(KeyboardInterrupt, ToMenu):
        _Teacher(console, host).run(doubts)
