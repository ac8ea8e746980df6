"""What a visitor may ask of the host, and how long things take. docs/classes.md has the figures."""

from time import monotonic

USUAL_PUPILS = 40
FORM_BYTES = 4096
REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 50, 400
SECONDS_FOR_A_WRONG_CODE = 0.5
LONGEST_WAIT_TO_GUESS = 10.0
IDLE_SECONDS = 5.0
OPEN_FILES = 4096
# page/page.js asks for news every two seconds.
SECONDS_TO_TELL_ALL = 3.0
SECONDS_UNTIL_AWAY = 15.0
# How long the requests under way have when the host stops.
SECONDS_TO_FINISH = 3.0


class RateLimiter:
    """Each request adds a wait, in seconds, and the wait runs down as time passes."""

    def __init__(self) -> None:
        self._free_at = 0.0

    @property
    def seconds(self) -> float:
        return max(self._free_at - monotonic(), 0)

    def add(self, seconds: float) -> None:
        self._free_at = monotonic() + self.seconds + seconds
