"""Rounds out to a file, and back in."""

import csv
import io
import json
import re
from datetime import datetime
from pathlib import Path
from typing import Any, get_args

from hangman_tui.engine.errors import HangmanError
from hangman_tui.engine.game import ClueTime
from hangman_tui.home import write_whole
from hangman_tui.library.languages import language_codes
from hangman_tui.notices import (
    StorageError,
    Topic,
)
from hangman_tui.play.modes import MODES
from hangman_tui.play.replay import replay
from hangman_tui.play.scoring import LEVELS
from hangman_tui.progress.round import Round, stored_moves

FORMAT = 1
_CSV_COLUMNS = (
    *("started", "mode", "language", "pile", "title", "level", "secret", "clue"),
    *("won", "points", "misses", "hinted"),
)
_TYPES = [type(value) for value in Round("", "", "", "", "", "", 0, 0, "start")._replace(won=True)]


def _as_text(value: object) -> object:
    """A spreadsheet would run a cell that starts with one of these as a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@\t\r")) else value


def _is_expendable(path: Path) -> bool:
    """An earlier export may be replaced unasked, but not the word list that has its name."""
    try:
        if not path.is_file():
            return True
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return bool(re.match(r'\Z|"started","mode",|\{"format": \d+, "rounds"', file.read(40)))
    except OSError:
        return False


def write_export(rounds: list[Round], path: Path, *, replace: bool) -> int:
    """JSON holds everything. CSV, for a .csv name, is the finished rounds for a spreadsheet."""
    if not (replace or _is_expendable(path)):
        raise StorageError(Topic.FILE_EXISTS, path=path)
    if path.suffix.lower() == ".csv":
        rounds = [played for played in rounds if played.over]
        # Excel takes a file without the mark to be in the local code page.
        file = io.StringIO()
        file.write("\ufeff")
        rows = ([_as_text(getattr(played, name)) for name in _CSV_COLUMNS] for played in rounds)
        csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows([_CSV_COLUMNS, *rows])
        write_whole(path, file.getvalue())
    else:
        lines = ",\n".join(json.dumps(played._asdict(), ensure_ascii=False) for played in rounds)
        write_whole(path, f'{{"format": {FORMAT}, "rounds": [\n{lines}\n]}}\n')
    return len(rounds)


def _round(record: dict[str, Any]) -> Round:
    """Raises one of several errors for a record that this program could not have written."""
    moves = stored_moves(record["moves"])
    played = Round(**record)._replace(moves=moves, dodged=tuple(record["dodged"]))
    texts = [value for value in played if isinstance(value, str)]
    numbers = [value for value in played if isinstance(value, int)]
    datetime.fromisoformat(played.changed)
    if not (
        list(map(type, played if played.over else played._replace(won=True))) == _TYPES
        and "".join([*texts, *played.dodged, *(move.text for move in moves)]).isprintable()
        and 0 <= min(numbers) <= max(numbers) < 2**31
        and played.player <= 2
        and played.keys
        and played.mode in MODES
        and played.level in LEVELS
        and played.language in language_codes()
        and played.clue_time in get_args(ClueTime)
        and bool(played.player) == MODES[played.mode].asks_secret
    ):
        raise ValueError(played.id)
    # These are the rounds that can be opened again.
    if (not played.over or played.day) and replay(played).state.over != played.over:
        raise ValueError(played.id)
    return played


def read_export(path: Path) -> list[Round]:
    """All of an exported file, or a StorageError."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise StorageError(Topic.NEWER_EXPORT, path=path)
        return [_round(record) for record in stored["rounds"]]
    except OSError as error:
        unreadable = StorageError(Topic.UNREADABLE, cause=error.strerror)
        unreadable.notice.subject = str(path)
        raise unreadable from error
    except (ValueError, KeyError, TypeError, RecursionError, HangmanError) as error:
        raise StorageError(Topic.NOT_AN_EXPORT, path=path) from error
