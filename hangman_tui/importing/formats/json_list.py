"""JSON in the shapes that people write: words, records, word to clue, and categories of those."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, zip_longest
from typing import Any

from hangman_tui.importing import headings, limits
from hangman_tui.importing.sheet import NONE, Choices, Document, Ledger, Row, Sheet
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import ListError, Topic

_PAIR = ("word", "clue")
# Marks rows of a key and its list of texts, which may be a word's meanings or a category's words.
_KEY_AND_LIST = ("key", "list")
_SCALAR = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[^\s\[\]{},:"]+')
# JSON written by hand has comments, and a comma after the last item.
_STRING_OR_SLIP = re.compile(r'("[^"\\]*+(?:\\.[^"\\]*+)*+"?)|//.*|,(?=\s*+[\]}])')
_NO_BRACKET = re.compile(r'(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^][{}"]++)++')
_WRAPPERS = {"entries", "items", "data", "list", "cards", "categories"}
_FEW_KEYS = 10
_DETAILS = ("clue", "example", "other")
_LANGUAGE_KEYS = ("language", "lang", "locale")
# Beside the words, these describe the file.
_NOT_WORDS = ("skipped", "assumed", "other_lines", "meta", "metadata", "tags")

# An object is parsed to a tuple of pairs, so that a repeated key is not lost.
Pairs = tuple[tuple[str, Any], ...]
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False)


def _is_scalar(value: object) -> bool:
    return not isinstance(value, list | tuple)


def _text(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    return value if isinstance(value, str) else ""


_role = cache(headings.role)


def _wraps(key: str) -> bool:
    return key.lower() in _WRAPPERS or _role(key) == "word"


def _describes(key: str) -> bool:
    return key.lower() in (*_LANGUAGE_KEYS, "version", "format") or _role(key) is not None


def _roles(pairs: Pairs) -> list[str | None]:
    """The roles of an object's keys, if enough of them are headings for it to be a record."""
    roles = [_role(key) for key, _value in pairs[: limits.MAX_COLUMNS]]
    flat = all(_is_scalar(value) or _role(key) in _DETAILS for key, value in pairs)
    return roles if flat and roles.count(None) * 2 < len(roles) else []


def _keyed_record(pairs: Pairs) -> str | None:
    """What the key is in {"cat": {"clue": ...}} or {"1": {"word": ...}}."""
    roles = _roles(pairs)
    return "id" if "word" in roles else "word" if "clue" in roles else None


class _Walk:
    """Collects the rows. A row's place is the number of scalars before it, which tells its line."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.sheets: list[Sheet] = []
        self.language: str | None = None
        self._keys: dict[str, int] = {}
        self._header: list[str] = []
        self._place = self._count = 0

    def visit(self, value: Any, category: str, *, listed: bool = False, top: bool = False) -> None:
        if _is_scalar(value):
            if value is not None:
                self._add(_PAIR, [_text(value)], category)
            self._place += 1
        elif isinstance(value, tuple):
            if self._is_record(value) if listed else top and "word" in _roles(value):
                self._record(value, category)
            else:
                self._mapping(value, category, top=top)
        elif listed and 0 < len(value) <= 3 and all(map(_is_scalar, value)):
            self._add(None, list(map(_text, value)), category)
            self._place += len(value)
        else:
            limits.check_count(len(value))
            for item in value:
                self.visit(item, category, listed=True)

    def _is_record(self, pairs: Pairs) -> bool:
        """Whether it is one entry, unlike {"cat": "a pet"} or {"name": "Pets", "words": [...]}."""
        if len(pairs) == 1:
            return _is_scalar(pairs[0][1]) and _role(pairs[0][0]) is not None
        scalars = [_role(key) for key, value in pairs if _is_scalar(value)]
        if len(scalars) == len(pairs) or "word" in scalars:
            return True
        groups = (k for k, v in pairs if isinstance(v, list) and _role(k) not in _DETAILS)
        return bool(scalars) and not any(map(_wraps, groups))

    def _record(self, pairs: Pairs, category: str) -> None:
        cells = [""] * len(self._header)
        for key, value in pairs:
            if key not in self._keys and len(self._keys) < limits.MAX_COLUMNS:
                self._keys[key] = len(self._header)
                self._header.append(key)
                cells.append("")
            if key in self._keys:
                cells[self._keys[key]] = _text(value)
        self._add(self._header, cells, category)
        self._skip(pairs)

    def _mapping(self, pairs: Pairs, category: str, *, top: bool) -> None:
        groups = {key: value for key, value in pairs if not _is_scalar(value)}
        # Among many keys, "answer" or "list" is a word like the others.
        wraps = len(groups) <= _FEW_KEYS and any(_wraps(key) for key in groups)
        # Beside groups of words, texts describe the file. Otherwise each is a word's clue.
        texts = [key for key, value in pairs if _is_scalar(value) and not _describes(key)]
        to_clues = not groups or (not wraps and len(texts) > len(groups))
        for key, value in () if to_clues else pairs:
            if isinstance(value, str) and key.lower() in _LANGUAGE_KEYS:
                self.language = headings.stated_language(value)
            elif isinstance(value, str) and not top and _role(key) in ("title", "category"):
                category = value
        clues = next((v for key, v in groups.items() if wraps and _role(key) == "clue"), ())
        for key, value in pairs:
            if isinstance(value, tuple) and (kind := _keyed_record(value)):
                # The key is one scalar of the file, but a pair in the record.
                self._record(((kind, key), *value), category)
                self._place -= 1
                continue
            self._place += 1
            if to_clues and not isinstance(value, tuple):
                cells = [_text(value)] if key.isdecimal() else [key, _text(value)]
                self._add(_PAIR, cells, category)
                self._skip([value])
            elif value is clues:
                self._skip([value])
            elif _is_scalar(value) or (top and key in _NOT_WORDS and (wraps or "meta" in key)):
                if key.lower() not in _LANGUAGE_KEYS and value not in (category, []):
                    self._ledger.assume(Topic.KEY_LEFT_OUT, key=printable(key[:80]))
                self._skip([value])
            elif clues and _wraps(key) and isinstance(value, list):
                for word, clue in zip_longest(value, clues[: len(value)]):
                    self._add(_PAIR, [_text(word), _text(clue)], category)
                    self._skip([word])
            elif type(value) is list and set(map(type, value)) == {str}:
                self._add(_KEY_AND_LIST, [key, *value], category)
                self._place += len(value)
            else:
                self.visit(value, category if _wraps(key) else key)

    def _add(self, header: Sequence[str] | None, cells: Sequence[str], category: str) -> None:
        if not self.sheets or self.sheets[-1].header is not header:
            self.sheets.append(Sheet([], header))
        self.sheets[-1].rows.append((self._place, cells, category))
        self._count += 1
        limits.check_count(self._count)

    def _skip(self, value: Any) -> None:
        if isinstance(value, tuple):
            self._place += len(value)
            value = [item for _key, item in value]
        for item in value:
            if isinstance(item, list | tuple):
                self._skip(item)
            else:
                self._place += 1


def _settled(sheets: list[Sheet], choices: Choices) -> Iterator[Sheet]:
    """A key with a list of texts is a category, unless the player has chosen a column."""

    def rows(place: int, cells: Sequence[str], category: str) -> list[Row]:
        key, *items = cells
        if choices.category_column not in (None, NONE):
            return [(n, [key, item], category) for n, item in enumerate(items, place)]
        if choices.clue_column not in (None, NONE):
            return [(place - 1, [key, ", ".join(items)], category)]
        category = category if _wraps(key) else key
        return [(n, [item], category) for n, item in enumerate(items, place)]

    for sheet in sheets:
        if sheet.header is _KEY_AND_LIST:
            sheet = Sheet(limits.limited(new for row in sheet.rows for new in rows(*row)), _PAIR)
        yield sheet


def read(text: str, choices: Choices, ledger: Ledger) -> Document:
    limits.check_cells(text.count(",") + text.count("["))
    if re.search(r"//|,\s*+[\]}]", text):
        text = _STRING_OR_SLIP.sub(r"\1", text)
    steps = (1 if sign in "[{" else -1 for sign in _NO_BRACKET.sub("", text))
    limits.check_depth(max(accumulate(steps), default=0))
    try:
        tree = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise ListError(Topic.DAMAGED_AT, line=error.lineno) from error
    walk = _Walk(ledger)
    walk.visit(tree, "", top=True)

    @cache
    def line_ends() -> list[int]:
        return list(accumulate(len(_SCALAR.findall(line)) for line in text.split("\n")))

    sheets = list(_settled(walk.sheets, choices))
    return Document(sheets, walk.language, line_of=lambda n: bisect_right(line_ends(), n) + 1)
