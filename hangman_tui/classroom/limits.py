"""What a visitor may ask of the host. docs/classes.md states these figures."""

from time import monotonic

USUAL_PUPILS = 40
LONGEST_NAME = 30
WIDEST, TALLEST = 240, 80
MESSAGE_BYTES = 4096
# A key, a click and a move of the pointer each count as one input.
INPUTS_A_SECOND, INPUTS_AT_ONCE = 50, 400
INPUTS_FOR_A_RESIZE = 5
SECONDS_BETWEEN_STARTS = 1.0
IDLE_SECONDS = 600.0
# How long a pupil's process has to save the keys that it was sent, before it is killed.
SECONDS_TO_FINISH = 3.0
SECONDS_FOR_A_WRONG_CODE = 0.5
LONGEST_WAIT_TO_GUESS = 10.0


class Backlog:
    """Work that is paid off as time passes, counted in seconds."""

    def __init__(self) -> None:
        self._paid_at = 0.0

    @property
    def seconds(self) -> float:
        return max(self._paid_at - monotonic(), 0)

    def add(self, seconds: float) -> None:
        self._paid_at = monotonic() + self.seconds + seconds
