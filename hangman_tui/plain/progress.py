"""The progress of a long job, on standard error, with no escape codes."""

import sys
from time import monotonic

_QUIET_SECONDS = 0.5
_CELLS = 30


class ProgressLine:
    """A bar at a terminal. A screen reader or a log gets a line for each quarter instead."""

    def __init__(self, label: str, *, spoken: bool) -> None:
        self._label = label
        self._is_a_bar = sys.stderr.isatty() and not spoken
        self._shows_at = monotonic() + _QUIET_SECONDS
        self._shown = ""

    def show(self, share: float) -> None:
        percent = int(share * 100)
        if self._is_a_bar:
            text = f"\r{self._label} [{'#' * int(share * _CELLS):{_CELLS}}] {percent}%"
        else:
            text = f"{self._label}: {percent - percent % 25}%\n"
        if text != self._shown and monotonic() >= self._shows_at:
            self._shown = text
            print(text, end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._shown and self._is_a_bar:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
