"""Every workaround for real terminals, each with its reason."""

import os

# Under the kitty keyboard protocol, Shift+İ, Č and Љ arrive with no character, and Ctrl+C on a
# Cyrillic layout arrives as ctrl+ц. Textual reads this variable when it is imported.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"

import asyncio
import codecs
import signal
import sys
import unicodedata
from contextlib import suppress
from typing import Any, TextIO

from textual.app import App
from textual.driver import Driver


class _InputDecoder(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
    def __init__(self) -> None:
        # One byte that is not UTF-8, as after a tmux reattach, would end the game.
        super().__init__(errors="ignore")

    def decode(self, data: bytes, final: bool = False) -> str:
        if not data:
            # The terminal has closed. Textual would go on reading, and spin a core.
            raise EOFError
        # A decomposed č would be two keys, and the c would cost a life.
        return unicodedata.normalize("NFC", super().decode(data, final))


class _ForgivingOutput:
    """An error would end Textual's writer thread, and the exit would then wait for it forever."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


if sys.platform != "win32":
    from textual.drivers import linux_driver

    vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: _InputDecoder

    class _UnixDriver(linux_driver.LinuxDriver):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._file = _ForgivingOutput(self._file)  # type: ignore[assignment, arg-type]

        def run_input_thread(self) -> None:
            try:
                super().run_input_thread()
            except (EOFError, OSError):
                self._app.call_later(self._app.exit)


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
        if sys.platform != "win32":
            return _UnixDriver
        return super().get_driver_class()

    def on_load(self) -> None:
        # After `fg`, nothing is repainted.
        self.app_resume_signal.subscribe(self, lambda _app: self.screen.refresh(layout=True))
        if sys.platform != "win32" and not self.is_headless:
            # By default these leave the alternate screen, mouse reports and no-echo on.
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit, None, 128 + number)

    def _print_error_renderables(self) -> None:
        """Textual would print local variables, the secret among them. `play` raises instead."""

    def play(self) -> int:
        self.run()
        if self._exception:
            raise self._exception
        return self.return_code or 0
