"""Anki's "Notes in Plain Text", which describes itself in lines such as #separator:tab."""

import html
import re

from hangman_tui.library.cleaning import printable
from hangman_tui.library.readers.delimited import rows_of
from hangman_tui.library.readers.sheet import Document, Row, Sheet

_SETTING = re.compile(
    r'^"?#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)$', re.MULTILINE
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^:{}]*)(?:::[^{}]*)?\}\}")


def _text(field: str, *, is_html: bool) -> str:
    field = _CLOZE.sub(r"\1", _SOUND.sub("", field))
    return html.unescape(_TAG.sub("", _BREAK.sub(" ", field))) if is_html else field


def read(text: str) -> Document | None:
    """None if the text is not from Anki."""
    settings = {name: value.strip() for name, value in _SETTING.findall(text[:2000])}
    # Before 2.1.55, Anki wrote no settings.
    old = "\t" in text and re.search(r"\[sound:|<br>|<div>|&nbsp;", text[:200_000])
    if not old and not {"separator", "html"} & set(settings):
        return None
    named = settings.get("separator", "tab")
    separator = _SEPARATORS.get(named.lower().strip('",;|')) or named[:1].strip('"') or "\t"
    special = {
        name.split()[0]: int(number[0]) - 1
        for name, value in settings.items()
        if name.endswith(" column") and (number := re.match(r"\d{1,4}", value))
    }
    is_html = not settings.get("html", "").startswith("false")
    rows: list[Row] = []
    for line, cells, _category in rows_of(text, separator):
        deck = "".join(cell for place, cell in enumerate(cells) if place == special.get("deck"))
        fields = [cell for place, cell in enumerate(cells) if place not in special.values()]
        fields = [_text(field, is_html=is_html) for field in fields]
        rows.append((line, fields, printable(deck.split("::")[-1])))
    names = settings.get("columns", "").split(separator) if "columns" in settings else []
    header = [name for place, name in enumerate(names) if place not in special.values()]
    return Document([Sheet(rows, header, words_first=True)])
