"""How much a file may hold, so that a small one cannot fill the memory."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import TypeVar

from hangman_tui.notices import ListError, Topic

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_UNPACKED = 200 * 2**20
MAX_TEXT = 100 * 2**20
MAX_ENTRIES = 500_000
MAX_CELLS = 5_000_000
# Each tag or attribute takes up to 250 bytes in lxml's tree.
MAX_MARKUP = 2_000_000
MAX_DEPTH = 32
MAX_COLUMNS = 60
_ROOM_FOR_HEADINGS = 10

Item = TypeVar("Item")


def _check(size: int, limit: int, topic: Topic, unit: int = 1) -> None:
    if size > limit:
        raise ListError(topic, limit=limit // unit)


check_unpacked = partial(_check, limit=MAX_UNPACKED, topic=Topic.UNPACKS_TOO_BIG, unit=2**20)
check_text = partial(_check, limit=MAX_TEXT, topic=Topic.TOO_MUCH_TEXT, unit=2**20)
check_count = partial(_check, limit=MAX_ENTRIES, topic=Topic.TOO_MANY_ENTRIES)
check_depth = partial(_check, limit=MAX_DEPTH, topic=Topic.TOO_DEEP)
check_cells = partial(_check, limit=MAX_CELLS, topic=Topic.TOO_MANY_CELLS)


def check_markup(parts: Iterable[bytes]) -> None:
    marks = sum(xml.count(b"<") + xml.count(b"=") for xml in parts)
    _check(marks, MAX_MARKUP, Topic.TOO_MUCH_MARKUP)


def check_rows(rows: int) -> None:
    check_count(rows - _ROOM_FOR_HEADINGS)


def limited(rows: Iterable[Item]) -> list[Item]:
    """Stops reading soon after the limit."""
    taken = list(islice(rows, MAX_ENTRIES + _ROOM_FOR_HEADINGS + 1))
    check_rows(len(taken))
    return taken
