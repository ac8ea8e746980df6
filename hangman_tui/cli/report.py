"""How commands print."""

import json
from collections.abc import Sequence

from hangman_tui.game.session import Session
from hangman_tui.text.layout import table, to_ascii


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def print_lines(lines: Sequence[str], session: Session) -> None:
    text = "\n".join(lines)
    print(to_ascii(text) if session.settings.ascii else text)


def print_table(rows: Sequence[Sequence[object]]) -> None:
    for line in table(rows):
        print(line)
