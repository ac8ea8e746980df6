"""Every workaround for real terminals, each with its reason. Some use Textual's internals."""

import asyncio
import codecs
import os
import re
import signal
import sys
import unicodedata
from collections.abc import Container, Iterable
from contextlib import suppress
from time import monotonic
from typing import Any, TextIO, TypeVar

from textual import _xterm_parser, constants, events
from textual._styles_cache import StylesCache
from textual.app import App
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen
from textual.worker import WorkerFailed

T = TypeVar("T")

_ESC = "\x1b"
# The forms of ECMA-48. The Linux console's function keys and the mouse's reports break them.
_SEQUENCE = re.compile(
    r"\x1b(?:\[\[.|\[M...|\[<[-0-9;]*[mM]|\[[0-?]*(?:\$(?![yp])|[ -/]*[@-Z\\-~])"
    r"|O[0-9;]*[^0-9;\x1b]|[\]P_^X][^\a\x1b]*(?:\a|\x1b\\)|[^\[O\]P_^X\x1b])",
    re.DOTALL,
)
# What a read may end on, if a sequence arrives in pieces.
_BEGUN = re.compile(
    r"\x1b(?:\[\[|\[M.{0,2}|\[<[-0-9;]*|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^X][^\a\x1b]*\x1b?)?\Z"
)
_BROKEN = re.compile(r"\x1b(?:\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^X][^\a\x1b]*)")
_PIECES = re.compile(f"({_BEGUN.pattern})|{_SEQUENCE.pattern}|{_BROKEN.pattern}", re.DOTALL)
# The mouse, focus, a paste's brackets, and the one answer that is asked for.
_REPORT = re.compile(r"\x1b\[(?:<\d{1,3}(?:;\d{1,5}){2}[mM]|[IO]|20[01]~|\?2026;\d\$y)")
# A place beyond the window's edge. Textual would drop the report, and miss that a drag has ended.
_OUTSIDE = re.compile(r"(?<=;)(?:-\d+|0+)(?=[;mM])")
# The requests for the kitty keyboard protocol, and for sizes and the mouse in pixels.
_UNWANTED_REQUEST = re.compile(r"\x1b\[(?:>\d+u|<u|\?2048\$p)")
_SECONDS_FOR_THE_REST = 0.5


class KeyParser(_xterm_parser.XTermParser):
    """Drops the escape sequences that Textual would replay as letters, as it does Alt+F1."""

    _held = ""
    _held_until = 0.0

    def feed(self, data: str) -> Iterable[Message]:
        if not data:
            return super().feed(data)
        # A decomposed č would be two keys, and the c would cost a life.
        text, self._held = self._held + unicodedata.normalize("NFC", data), ""
        kept = _PIECES.sub(self._keep, text)
        return super().feed(kept) if kept else ()

    def tick(self) -> Iterable[Message]:
        yield from super().tick()
        if self._held and monotonic() > self._held_until:
            held, self._held = self._held, ""
            if held == _ESC:
                yield events.Key("escape", _ESC)

    def _keep(self, piece: re.Match[str]) -> str:
        sequence = piece[0]
        if piece[1]:
            wait = constants.ESCAPE_DELAY if sequence == _ESC else _SECONDS_FOR_THE_REST
            self._held, self._held_until = sequence, monotonic() + wait
            return ""
        if sequence.startswith("\x1b[<"):
            sequence = _OUTSIDE.sub("1", sequence)
        keys: list[events.Key] = []
        with suppress(ValueError, OverflowError):
            keys = list(self._sequence_to_key_events(sequence))
        harmless = keys and not any((key.character or "").isalpha() for key in keys)
        return sequence if harmless or _REPORT.fullmatch(sequence) else ""


# Each driver takes this name when it is imported, which has not happened yet.
vars(_xterm_parser)["XTermParser"] = KeyParser


class _InputDecoder(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
    def __init__(self) -> None:
        # One byte that is not UTF-8, as after a tmux reattach, would end the game.
        super().__init__(errors="ignore")

    def decode(self, data: bytes, final: bool = False) -> str:
        if not data:
            # The terminal has closed. Textual would go on reading, and spin a core.
            raise EOFError
        return str(super().decode(data, final))


class _ForgivingOutput:
    """Ignores errors, which would end Textual's writer thread and so hang the exit."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as _PlatformDriver
else:
    from textual.drivers import linux_driver

    vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: _InputDecoder

    class _PlatformDriver(linux_driver.LinuxDriver):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._file = _ForgivingOutput(self._file)  # type: ignore[assignment, arg-type]

        def run_input_thread(self) -> None:
            try:
                super().run_input_thread()
            except (EOFError, OSError):
                self._app.call_later(self._app.exit)


class _Driver(_PlatformDriver):
    """Leaves out two of Textual's requests. Its own switch for the first does not reach Windows.

    Under the kitty protocol, Shift+İ, Č and Љ arrive with no character, and Ctrl+C on a Cyrillic
    layout as ctrl+ц. The query about mode 2048 prints a p in macOS's Terminal, and a terminal that
    answers it with a size of 0 pixels makes Textual divide by zero.
    """

    def write(self, data: str) -> None:
        if not _UNWANTED_REQUEST.fullmatch(data):
            super().write(data)


class TerminalScreen(Screen[T]):
    def _compositor_refresh(self) -> None:
        """Skip drawing during a batch of updates, when Textual would throw it away."""
        if not self.app._batch_count:
            super()._compositor_refresh()


class TerminalApp(App[None]):
    # The palette is in English only, and a double click would select text.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self) -> None:
        if os.environ.get("NO_COLOR") == "":
            # An empty value means colour, but Textual only looks for the name.
            del os.environ["NO_COLOR"]
        # Without ansi_color, NO_COLOR still gets shades of grey.
        super().__init__(ansi_color="NO_COLOR" in os.environ)

    def get_driver_class(self) -> type[Driver]:
        return super().get_driver_class() if constants.DRIVER else _Driver

    def on_load(self) -> None:
        # After `fg`, nothing is repainted.
        self.app_resume_signal.subscribe(self, lambda _app: self.screen.refresh(layout=True))
        if sys.platform != "win32" and not self.is_headless:
            # By default these leave the alternate screen, mouse reports and no-echo on.
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit, None, 128 + number)

    async def screen_is_mounted(self) -> None:
        """`push_screen_wait` gives no way to wait for that."""
        await self.screen._mounted_event.wait()

    def finish_layout(self) -> None:
        """Lay the screen out now, and not at the next frame. Until then, PgDn fails in a list."""
        if self.screen._layout_required:
            self.screen._on_timer_update()

    def clear_notifications_except(self, messages: Container[str]) -> None:
        """Clear all but these. Textual itself can only clear them all."""
        for notification in list(self._notifications):
            if notification.message not in messages:
                self._unnotify(notification)

    def forget_removed_widgets(self) -> None:
        """Empty a cache that would keep the lines of a thousand widgets, or about 25 MB."""
        StylesCache.get_inner_outer.cache_clear()

    def _print_error_renderables(self) -> None:
        """Print nothing, as Textual would show the secret among the locals. `play` raises."""

    def play(self) -> int:
        self.run()
        if isinstance(self._exception, WorkerFailed):
            raise self._exception.error
        if self._exception:
            raise self._exception
        return self.return_code or 0
