"""Markdown's tables, lists and headings."""

import re

from hangman_tui.importing.notation import BULLET, DASH, SEPARATOR
from hangman_tui.importing.sheet import Document, Ledger, Row, Sheet, Use
from hangman_tui.library.cleaning import printable
from hangman_tui.notices import Notice, Topic

_RULE = re.compile(r"^(?=.*\|) {0,3}\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *$", re.MULTILINE)
_ITEM = re.compile(r"^ {0,3}(?:[-*+]|\d{1,6}[.)]) +\S", re.MULTILINE)
_HEADING = re.compile(r"#+ +(.*)|\*\*([^*]+)\*\*:?|([^-*+\d>|].*):")
_PAIR = re.compile(r"^\w[^:\n]{0,40}: +\w", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_LINK = re.compile(r"\[([^][]+)\]\([^()]*\)")
_EMPHASIS = re.compile(r"\*\*|`|^\[[ xX]\] ")
_PROSE = Notice(Topic.PROSE)


def _plain(text: str) -> str:
    return _EMPHASIS.sub("", _LINK.sub(r"\1", text)).replace("\\|", "|").strip()


def _item(line: str) -> list[str]:
    # Obsidian's cards have two colons.
    text = _plain(BULLET.sub("", line)).replace("::", "\t", 1)
    if DASH.search(text):
        return DASH.split(text, 1)
    # A colon separates after a word in bold. Otherwise it may be a title's own.
    return text.split(": ", 1) if "**" in line or text[:1].islower() or text == line else [text]


def _is_entry(line: str, sign: re.Pattern[str]) -> bool:
    """Whether a line is an item, or a word with that sign before its meaning."""
    word, *meaning = sign.split(line.strip(), 1)
    return bool(_ITEM.match(line.strip()) or (meaning and len(word.split()) <= 3))


def read(text: str, suffix: str, ledger: Ledger) -> Document | None:
    """Read a table, or a list in a file that is marked as Markdown. None for other text."""
    has_table = "|" in text and bool(_RULE.search(text))
    if not has_table and not (
        (suffix in (".md", ".markdown") or "\n> " in text) and _ITEM.search(text)
    ):
        return None
    lines = text.split("\n")
    # One line such as "Note: …" is no list.
    sign = SEPARATOR if len(_PAIR.findall(text[:20_000])) > 2 else DASH
    sheets: list[Sheet] = []
    headings: dict[int, str] = {}
    table: list[Row] | None = None
    items: list[Row] = []
    for number, (raw, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        line = raw.strip()
        is_over_entries = line.endswith(":") and _is_entry(following, sign)
        if "|" in line and _RULE.match(following) and not _RULE.match(raw):
            table = []
            sheets.append(Sheet(table, header_first=True))
        elif "|" not in line:
            table = None
        if not line:
            continue
        if _RULE.match(raw) or not line.strip("-=*_`"):
            ledger.take(number, Use.COMMENT)
        elif table is not None:
            cells = _BAR.split(line.removeprefix("|").removesuffix("|"))
            table.append((number, list(map(_plain, cells)), ""))
        elif named := _HEADING.fullmatch(BULLET.sub("", line) if is_over_entries else line):
            headings[number] = printable("".join(named.groups(""))[:200])
        elif (
            items
            and not has_table
            and (line[0] == ">" or (raw[0].isspace() and not _is_entry(line, sign)))
        ):
            # A quotation, or an indented line, goes on with the item above it.
            place, item, category = items[-1]
            more = _plain(BULLET.sub("", line.lstrip("> ")))
            items[-1] = place, [item[0], " ".join([*item[1:], more])[:600]], category
            ledger.take(number, Use.CONTINUATION)
        elif not has_table and _is_entry(line, sign):
            items.append((number, _item(line), ""))
        else:
            ledger.skip(number, [line], _PROSE)
    return Document([*sheets, Sheet(items, (), words_first=True)], headings=headings)
