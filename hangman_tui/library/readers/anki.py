"""Anki's "Notes in Plain Text", which describes itself in lines such as #separator:tab."""

import html
import re
from collections.abc import Iterator

from hangman_tui.library.blanking import BLANK
from hangman_tui.library.cleaning import MAX_CLUE_LENGTH
from hangman_tui.library.readers.delimited import rows_of
from hangman_tui.library.readers.sheet import Document, Ledger, Row, Sheet, Use, limited

_SETTING = re.compile(
    r'^"?#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)$', re.MULTILINE
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_HIDDEN = re.compile(
    r"<(style|script)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.IGNORECASE | re.DOTALL
)
_BREAK = re.compile(r"</?(?:br|div|p|li|td|th|tr|hr|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c[\d,]+::([^{}]*?)(?:::([^{}:]*))?\}\}")
_CLOZE_HEADER = ("word", "clue", "example")


def _text(field: str, *, is_html: bool) -> str:
    field = _SOUND.sub("", field)
    return (
        html.unescape(_TAG.sub("", _BREAK.sub(" ", _HIDDEN.sub("", field)))) if is_html else field
    )


def _clozes(sentence: str) -> Iterator[list[str]]:
    """For each gap: its answer, the sentence with that gap, and the whole sentence."""
    whole = _CLOZE.sub(r"\1", sentence)[:MAX_CLUE_LENGTH]
    for gap in _CLOZE.finditer(sentence):
        before = sentence[max(gap.start() - MAX_CLUE_LENGTH // 2, 0) : gap.start()]
        after = sentence[gap.end() : gap.end() + MAX_CLUE_LENGTH]
        hint = f" ({gap[2]})" if gap[2] else ""
        yield [gap[1], _CLOZE.sub(r"\1", before + BLANK + after) + hint, whole]


def read(text: str, chosen: str | None, ledger: Ledger) -> Document | None:
    """None if the text is not from Anki."""
    settings = {name: value.strip() for name, value in _SETTING.findall(text[:2000])}
    # Before 2.1.55, Anki wrote no settings.
    old = "\t" in text and re.search(r"\[sound:|<br>|<div>|&nbsp;|\{\{c1::", text[:200_000])
    if not old and not {"separator", "html"} & set(settings):
        return None
    named = settings.get("separator", "tab")
    stated = _SEPARATORS.get(named.lower().strip('",;|')) or named[:1].strip('"') or "\t"
    special = {
        name.split()[0]: int(number[0]) - 1
        for name, value in settings.items()
        if name.endswith(" column") and (number := re.match(r"\d{1,4}", value))
    }
    is_html = not settings.get("html", "").startswith("false")
    separator = chosen or stated
    plain: list[Row] = []
    gaps: list[Row] = []
    # A note's id may start with //, and Anki quotes any field that starts with #.
    for line, cells, _category in rows_of(text, separator, ledger, comment=("#",)):
        deck = "".join(cell for place, cell in enumerate(cells) if place == special.get("deck"))
        deck = deck.split("::")[-1]
        fields = [cell for place, cell in enumerate(cells) if place not in special.values()]
        fields = [_text(field, is_html=is_html) for field in fields]
        if _SETTING.match(cells[0]):
            # A spreadsheet has put quotes around a line of settings.
            ledger.take(line, Use.COMMENT)
        elif fields and _CLOZE.search(fields[0]):
            gaps += limited((line, each, deck) for each in _clozes(fields[0]))
        else:
            plain.append((line, [_CLOZE.sub(r"\1", field) for field in fields], deck))
    names = settings.get("columns", "").split(separator) if "columns" in settings else []
    header = [name for place, name in enumerate(names) if place not in special.values()]
    sheets = [Sheet(plain, header, words_first=True), Sheet(gaps, _CLOZE_HEADER)]
    return Document(sheets, separator=separator)
