"""Lists that have each meaning on the line under its word."""

import re
from itertools import islice

from hangman_tui.importing import headings
from hangman_tui.importing.notation import BULLET, SEPARATOR
from hangman_tui.importing.sheet import Ledger, Row, Use
from hangman_tui.notices import Topic

# A line with one of these is more than a word.
_SPLIT = re.compile(rf"{SEPARATOR.pattern}|[,;].*[,;]")


def _text(row: Row) -> str:
    return BULLET.sub("", ", ".join(filter(str.strip, row[1])))


def _blocks(rows: list[Row]) -> list[list[Row]]:
    """The runs of lines between empty ones."""
    blocks: list[list[Row]] = []
    for row in rows:
        if not blocks or row[0] > blocks[-1][-1][0] + 1:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def are_set_apart(rows: list[Row], ledger: Ledger) -> bool:
    """Whether they are in twos, with empty lines between. A title may stand alone."""
    blocks = _blocks(rows[:200])
    twos = sum(len(block) == 2 and not _SPLIT.search(_text(block[0])[:200]) for block in blocks)
    # Two words under each heading are no pair.
    taken = dict(ledger.other_lines)
    headed = sum(block[0][0] - 1 in taken for block in blocks)
    return twos > max(2, headed, 0.35 * len(rows[:200])) and max(map(len, blocks)) <= 3


def _starts_with_a_title(lines: list[str]) -> bool:
    """Whether the odd line is the first. Meanings are rarely shorter than their words."""
    title, word, *_others = lines
    words, meanings = (sum(map(len, lines[start:200:2])) for start in (1, 2))
    stands_out = " " in title and " " not in word
    return bool(headings.familiar(title)) or stands_out or meanings > 1.5 * words


def _every_third_is_a_sentence(rows: list[Row]) -> bool:
    ends = [_text(row).endswith((".", "!", "?")) for row in rows[:30]]
    return len(ends) > 3 and ends == [place % 3 == 2 for place in range(len(ends))]


def paired(rows: list[Row], ledger: Ledger) -> list[Row]:
    """Join each word with the line under it. A block's third line is a further cell."""
    blocks = _blocks(rows)
    # With an empty line after every line, the gaps tell nothing.
    if sum(len(block) > 1 for block in blocks) * 2 < max(len(blocks), 1):
        blocks = [list(rows)]
    if len(blocks) == 1 and _every_third_is_a_sentence(rows):
        blocks = [rows[start : start + 3] for start in range(0, len(rows), 3)]
    first = list(map(_text, blocks[0][:200]))
    if len(blocks[0]) % 2 and len(first) > 3 and _starts_with_a_title(first):
        ledger.take_headings([blocks[0].pop(0)])
    joined: list[Row] = []
    for block in blocks:
        lines = iter(block)
        for word in lines:
            is_alone = len(block) == 1 or headings.is_section(_text(word))
            under = [] if is_alone else list(islice(lines, 2 if len(block) == 3 else 1))
            joined.append((word[0], list(map(_text, [word, *under])), word[2]))
            for row in under:
                ledger.take(row[0], Use.CONTINUATION)
            if not (under or is_alone):
                ledger.assume(Topic.LINE_UNPAIRED, line=word[0])
    return joined
