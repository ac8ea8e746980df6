"""Anki's "Notes in Plain Text", which describes itself in lines such as #separator:tab."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from sys import getsizeof

from hangman_tui.importing.formats.delimited import find_separator, rows_of
from hangman_tui.importing.limits import check_rows, check_text
from hangman_tui.importing.sheet import Document, Ledger, Row, Sheet, Use
from hangman_tui.library.blanking import BLANK
from hangman_tui.library.cleaning import MAX_CLUE_LENGTH

_SETTING = re.compile(
    r'^"?#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)$', re.MULTILINE | re.I
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_HIDDEN = re.compile(
    r"<(style|script)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.IGNORECASE | re.DOTALL
)
_BREAK = re.compile(r"</?(?:br|div|p|li|td|th|tr|hr|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c[\d,]+::")
_CLOZE_EDGE = re.compile(rf"({_CLOZE.pattern}|\}}\}})")
_CLOZE_HEADER = ("word", "clue", "example")
# No clue is near this long, and a field of nothing but clozes would otherwise take minutes.
_LONGEST_CLOZE = 10_000


def plain_text(field: str, *, is_html: bool = True) -> str:
    field = _SOUND.sub("", field)
    return (
        html.unescape(_TAG.sub("", _BREAK.sub(" ", _HIDDEN.sub("", field)))) if is_html else field
    )


def _resolved(field: str) -> tuple[str, list[tuple[int, int, str]]]:
    """The text with its clozes filled in, and the start, end and hint of each. They may nest."""
    whole, starts, gaps = "", list[int](), []
    for part in _CLOZE_EDGE.split(field[:_LONGEST_CLOZE]):
        if _CLOZE.fullmatch(part):
            starts.append(len(whole))
        elif part == "}}" and starts:
            start = starts.pop()
            answer, _sign, hint = whole[start:].partition("::")
            whole = whole[:start] + answer
            # A gap in a picture has no word.
            end = start if answer.startswith("image-occlusion:") else len(whole)
            gaps.append((start, end, hint))
        else:
            whole += part
    return whole, sorted(gaps)


def _clozes(field: str) -> Iterator[list[str]]:
    """For each gap: its answer, the sentence with that gap, and the whole sentence."""
    whole, gaps = _resolved(field)
    example = whole[:MAX_CLUE_LENGTH]
    for start, end, hint in gaps:
        clue = whole[max(start - MAX_CLUE_LENGTH // 2, 0) : start] + BLANK + whole[end:]
        clue += f" ({hint})" if hint else ""
        yield [whole[start:end][:MAX_CLUE_LENGTH], clue[:MAX_CLUE_LENGTH], example]


def deck_names(decks: set[str]) -> dict[str, str]:
    """A name for each deck: its own, or with as many parents as tell it from its namesakes."""
    paths = {deck: tuple(re.split("::|\x1f", deck[:MAX_CLUE_LENGTH])) for deck in decks}
    ends = Counter(path[-n:] for path in paths.values() for n in range(1, len(path) + 1))
    return {
        deck: " › ".join(next((path[-n:] for n in range(1, 9) if ends[path[-n:]] == 1), path))
        for deck, path in paths.items()
    }


def sheets_of(sheets: Iterable[Sheet], *, is_html: bool = True) -> Iterator[Sheet]:
    """The notes of each sheet as plain text, and then the clozes of all of them."""
    gaps, size = list[Row](), 0
    for sheet in sheets:
        plain: list[Row] = []
        for line, cells, deck in sheet.rows:
            fields = [plain_text(cell, is_html=is_html) for cell in cells]
            if found := [gap for field in fields if "{{" in field for gap in _clozes(field)]:
                gaps += [(line, each, deck) for each in found]
                # Each gap gets a copy of its sentence.
                check_text(size := size + sum(getsizeof(clue) for _word, clue, _example in found))
                check_rows(len(gaps))
            else:
                plain.append((line, [_resolved(x)[0] if "{{" in x else x for x in fields], deck))
        yield sheet._replace(rows=plain, words_first=True)
    yield Sheet(gaps, _CLOZE_HEADER)


def read(text: str, chosen: str | None, ledger: Ledger) -> Document | None:
    """Read Anki's "Notes in Plain Text". None if the text is not that."""
    settings = {name.lower(): value.strip() for name, value in _SETTING.findall(text[:2000])}
    # Before 2.1.55, Anki wrote no settings.
    marked = re.search(r"\[sound:|<br>|<div>|&nbsp;|\{\{c1::", text[:200_000])
    if not (settings or (marked and "\t" in text)):
        return None
    named = settings.get("separator", "" if settings else "tab")
    stated = _SEPARATORS.get(named.lower().strip('",;|')) or named[:1].strip('"')
    found = chosen or stated or ("\t" if "\t" in text else find_separator(text, named_so=False))
    is_ankis_own = not settings or "separator" in settings or "html" in settings
    if not (found or marked or is_ankis_own):
        # It is a typed list, with a comment such as "#tags: mine".
        return None
    separator = found or "\t"
    special = {
        name.split()[0]: int(number[0]) - 1
        for name, value in settings.items()
        if name.endswith(" column") and (number := re.match(r"\d{1,4}", value))
    }

    def fields(cells: Sequence[str]) -> list[str]:
        return [cell for place, cell in enumerate(cells) if place not in special.values()]

    notes: list[Row] = []
    # A note's id may start with //, and Anki quotes any field that starts with #.
    for line, cells, _category in rows_of(text, separator, ledger, comment=("#",)):
        if _SETTING.match(cells[0]):
            # A spreadsheet has put quotes around a line of settings.
            ledger.take(line, Use.COMMENT)
        else:
            deck = "".join(cell for place, cell in enumerate(cells) if place == special.get("deck"))
            notes.append((line, fields(cells), deck))
    names = deck_names({deck for _line, _cells, deck in notes})
    notes = [(line, cells, names[deck]) for line, cells, deck in notes]
    # A file that was written by hand for Anki may have a header among its rows.
    unnamed = () if is_ankis_own else None
    header = fields(settings["columns"].split(separator)) if "columns" in settings else unnamed
    is_html = not settings.get("html", "").lower().startswith("false")
    return Document(list(sheets_of([Sheet(notes, header)], is_html=is_html)), separator=separator)
