"""Lets each key and click be answered in full before the next one is looked at.

Textual hands input to a widget at once, while the last key may still be changing the screen. A
burst would then reach a screen that has been left, and be lost or act twice.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from textual import events
from textual.widget import Widget

from hangman_tui.tui.screens.base import BaseScreen, Dialog
from hangman_tui.tui.terminal import TerminalApp

# A key or a click repeated this soon is a bounce, a held key or a double click.
ECHO_SECONDS = 0.3
# A widget that never comes to rest must not hold up the keys for ever.
_MOST_LOOKS = 200
QUIT_KEYS = ("ctrl+c", "ctrl+q")

_Input = events.Key | events.Paste | events.MouseDown | events.MouseUp


class InputQueue:
    def __init__(self, app: TerminalApp, deliver: Callable[[_Input], Awaitable[None]]) -> None:
        """`deliver` is Textual's own handling of an event."""
        self._app = app
        self._deliver = deliver
        self._inputs: asyncio.Queue[_Input] = asyncio.Queue()
        # How many tasks are waiting for the player, and whether any is.
        self._takers = 0
        self._wanted = asyncio.Event()
        # The last key or place that was pressed, when, and the screen or widget that got it.
        self._last: tuple[object, float, object] = (None, 0.0, None)
        self._press_was_taken = False

    def hold(self, event: events.Event) -> bool:
        """Whether the event is input, which now waits for its turn."""
        if isinstance(event, _Input) and not event.is_forwarded:
            self._inputs.put_nowait(event)
            return True
        return False

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Input is delivered only while a task waits in this block, and is kept otherwise."""
        self._takers += 1
        self._wanted.set()
        try:
            yield
        finally:
            self._takers -= 1
            if not self._takers:
                self._wanted.clear()

    def stop_waiting(self) -> None:
        """Let `ready` return, because the game has ended and no task will ask again."""
        self._wanted.set()

    async def ready(self) -> None:
        """Wait until a task wants input, and its screen is there."""
        await self._wanted.wait()
        await self._app.screen_is_mounted()

    async def answered(self) -> None:
        """Wait until all input so far has had its effect."""
        await self._inputs.join()
        await self._settled()

    async def run(self) -> None:
        while True:
            event = await self._inputs.get()
            await self._settled()
            self._app.call_later(self._answer, event)
            self._inputs.task_done()

    async def _settled(self) -> None:
        """Wait until no task is at work, and no widget has a message left.

        It takes two quiet looks, because a change of screen may have begun during one.
        """
        app, quiet = self._app, 0
        for _look in range(_MOST_LOOKS):
            await self.ready()
            reached = asyncio.Event()
            app.call_later(reached.set)
            await reached.wait()
            if not (self._wanted.is_set() and app.screen.is_mounted):
                quiet = 0
                continue
            app.finish_layout()
            nodes = (app, *app.screen.walk_children(with_self=True))
            quiet = 0 if any(node.message_queue_size for node in nodes) else quiet + 1
            if quiet == 2:
                return

    async def _answer(self, event: _Input) -> None:
        screen = self._app.screen
        if isinstance(event, events.MouseUp):
            taken = self._press_was_taken
        elif isinstance(event, events.Key) and event.key in QUIT_KEYS:
            taken = True
        else:
            taken = isinstance(screen, BaseScreen) and screen.accepts(event)
            taken = self._press_was_taken = taken and not self._is_echo(event)
        if isinstance(event, events.Paste) and isinstance(screen, BaseScreen):
            event.text = screen.clean_paste(event.text)
        if taken:
            await self._deliver(event)

    def _is_echo(self, event: _Input) -> bool:
        """The repeat of a click, or of the key that closed a dialog, must not act on what came."""
        source: object = None
        target: Widget = self._app.screen
        if isinstance(event, events.MouseDown):
            source = event.screen_offset
            under = self._app.screen.get_widgets_at(*event.screen_offset)
            target = next((widget for widget, _region in under), target)
        elif isinstance(event, events.Key):
            source = event.key
        last_source, last_time, last_target = self._last
        repeated = source == last_source and event.time - last_time < ECHO_SECONDS
        risky = isinstance(event, events.MouseDown) or isinstance(last_target, Dialog)
        echo = repeated and risky and last_target is not target
        self._last = (source, event.time, last_target if echo else target)
        return echo
