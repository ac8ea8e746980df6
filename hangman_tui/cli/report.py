"""How commands print."""

import json
from collections.abc import Sequence

from hangman_tui.play.session import Session
from hangman_tui.text.symbols import to_ascii
from hangman_tui.text.tables import table


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def print_lines(lines: Sequence[str], session: Session) -> None:
    text = "\n".join(lines)
    print(to_ascii(text) if session.settings.ascii else text)


def print_table(rows: Sequence[Sequence[object]]) -> None:
    for line in table(rows):
        print(line)
