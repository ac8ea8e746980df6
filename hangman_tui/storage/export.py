"""Rounds out to a file, and back in."""

import csv
import io
import json
from collections import Counter
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from hangman_tui.files import write_whole
from hangman_tui.game.validation import is_valid
from hangman_tui.library.ids import Pile
from hangman_tui.library.spreadsheet import as_csv, as_xlsx
from hangman_tui.notices import GameError, StorageError, Topic
from hangman_tui.storage.decisions import Decision, Fate
from hangman_tui.storage.round import Round, WordKey, is_text, stored_moves
from hangman_tui.study.recall import can_be_studied

FORMAT = 5
_COLUMNS = (
    *("started", "mode", "language", "pile", "title", "level", "secret", "clue"),
    *("won", "points", "misses", "hinted"),
)
_SPREADSHEETS = {".csv": as_csv, ".xlsx": as_xlsx}


class History(NamedTuple):
    rounds: list[Round]
    decisions: list[Decision]


def write_export(history: History, path: Path, *, replace: bool) -> int:
    """JSON holds everything. A .csv or .xlsx name gets the finished rounds, as a table."""
    rounds = history.rounds
    if as_spreadsheet := _SPREADSHEETS.get(path.suffix.lower()):
        rounds = [played for played in rounds if played.over]
        data = as_spreadsheet(
            [_COLUMNS, *(itemgetter(*_COLUMNS)(_fields(played)) for played in rounds)]
        )
    else:
        lines = ",\n".join(json.dumps(_fields(played), ensure_ascii=False) for played in rounds)
        decided = json.dumps(_by_fate(history.decisions), ensure_ascii=False)[1:-1]
        data = f'{{"format": {FORMAT}, "rounds": [\n{lines}\n], {decided}}}\n'.encode()
    if not replace and (lost := _rounds_lost(path, rounds, data)):
        raise StorageError(Topic.EXPORT_HOLDS_MORE, path=path, count=lost)
    write_whole(path, data)
    return len(rounds)


def _fields(played: Round) -> dict[str, object]:
    return played._asdict() | {"pile": str(played.pile)}


def _by_fate(decisions: list[Decision]) -> dict[str, list[dict[str, str]]]:
    return {
        fate: [x.word._asdict() | {"time": x.time} for x in decisions if x.fate is fate]
        for fate in Fate
    }


def _rounds_lost(path: Path, rounds: list[Round], data: bytes) -> int:
    """How many rounds only the old file has. Raises if that file is not an export."""
    try:
        if not path.is_file() or not path.stat().st_size:
            return 0
        if path.suffix.lower() in _SPREADSHEETS:
            return (_table_rows(path.read_bytes()) - _table_rows(data)).total()
        ours = {played.id: played for played in rounds}
        return sum(
            old.id not in ours or ours[old.id].moves[: len(old.moves)] != old.moves
            for old in read_export(path).rounds
        )
    except (GameError, OSError, ValueError, csv.Error) as error:
        raise StorageError(Topic.FILE_EXISTS, path=path) from error


def _table_rows(data: bytes) -> Counter[tuple[str, ...]]:
    rows: Sequence[Sequence[str]]
    if data.startswith(b"PK"):
        from hangman_tui.importing.formats import read_document
        from hangman_tui.importing.sheet import Choices, Ledger

        (sheet,) = read_document(data, "", Choices(), Ledger()).sheets
        rows = [row[1] for row in sheet.rows]
    else:
        rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    header, *rounds = map(tuple, rows)
    if header != _COLUMNS:
        raise ValueError(header)
    return Counter(filter(any, rounds))


def _round(record: dict[str, Any]) -> Round:
    moves = stored_moves(record["moves"])
    played = Round(**record)._replace(
        pile=Pile.parse(record["pile"]), moves=moves, dodged=tuple(record["dodged"])
    )
    if not is_valid(played):
        raise ValueError(played.id)
    if "for_study" in record:
        return played
    # Before format 5, play brought a word into study too.
    return played._replace(for_study=can_be_studied(played))


def _decision(record: dict[str, Any], fate: Fate) -> Decision:
    fields = {"time": "", **record}
    time, word = fields.pop("time"), WordKey(**fields)
    if not is_text([*word, time]):
        raise ValueError(word)
    return Decision(word, fate, time)


def read_export(path: Path) -> History:
    """All of an exported file. Raises a StorageError if any of it is bad."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise StorageError(Topic.NEWER_EXPORT, path=path)
        decisions = [_decision(record, fate) for fate in Fate for record in stored.get(fate, ())]
        return History(list(map(_round, stored["rounds"])), decisions)
    except OSError as error:
        unreadable = StorageError(Topic.UNREADABLE, cause=error.strerror)
        unreadable.notice.subject = str(path)
        raise unreadable from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise StorageError(Topic.NOT_AN_EXPORT, path=path) from error
