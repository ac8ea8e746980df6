"""Lets each key and click be answered in full before the next one is looked at.

Textual hands input to a widget at once, while the last key may still be changing the screen. A
burst would then reach a screen that has been left, and be lost or act twice.
"""

import asyncio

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


class InputQueueApp(TerminalApp):
    def __init__(self) -> None:
        super().__init__()
        self._inputs: asyncio.Queue[_Input] = asyncio.Queue()
        # The last key or place that was pressed, when, and the screen or widget that got it.
        self._last: tuple[object, float, object] = (None, 0.0, None)
        self._press_was_taken = False

    def on_load(self) -> None:
        self.run_worker(self._answer_in_turn(), group="input")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, _Input) and not event.is_forwarded:
            self._inputs.put_nowait(event)
        else:
            await super().on_event(event)

    def simulate_key(self, key: str) -> None:
        """A click on the footer stands for its key, and has had its turn already."""
        self.call_later(super().on_event, events.Key(key, None))

    async def answered(self) -> None:
        """Wait until all input so far has had its effect."""
        await self._inputs.join()
        await self._settled()

    async def _answer_in_turn(self) -> None:
        while True:
            event = await self._inputs.get()
            await self._settled()
            self.call_later(self._answer, event)
            self._inputs.task_done()

    async def _settled(self) -> None:
        """Wait until no widget has a message left.

        It takes two quiet looks, because the app may have begun a change of screen during one.
        """
        quiet = 0
        for _look in range(_MOST_LOOKS):
            reached = asyncio.Event()
            self.call_later(reached.set)
            await reached.wait()
            self.finish_layout()
            nodes = (self, *self.screen.walk_children(with_self=True))
            quiet = 0 if any(node.message_queue_size for node in nodes) else quiet + 1
            if quiet == 2:
                return

    async def _answer(self, event: _Input) -> None:
        if isinstance(event, events.MouseUp):
            taken = self._press_was_taken
        elif isinstance(event, events.Key) and event.key in QUIT_KEYS:
            taken = True
        else:
            screen = self.screen
            taken = isinstance(screen, BaseScreen) and screen.accepts(event)
            taken = self._press_was_taken = taken and not self._is_echo(event)
        if isinstance(event, events.Paste) and isinstance(self.screen, BaseScreen):
            event.text = self.screen.clean_paste(event.text)
        if taken:
            await super().on_event(event)

    def _is_echo(self, event: _Input) -> bool:
        """The repeat of a click, or of the key that closed a dialog, must not act on what came."""
        source: object = None
        target: Widget = self.screen
        if isinstance(event, events.MouseDown):
            source = event.screen_offset
            under = self.screen.get_widgets_at(*event.screen_offset)
            target = next((widget for widget, _region in under), target)
        elif isinstance(event, events.Key):
            source = event.key
        last_source, last_time, last_target = self._last
        repeated = source == last_source and event.time - last_time < ECHO_SECONDS
        risky = isinstance(event, events.MouseDown) or isinstance(last_target, Dialog)
        echo = repeated and risky and last_target is not target
        self._last = (source, event.time, last_target if echo else target)
        return echo
