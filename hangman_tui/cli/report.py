"""How commands print."""

import json
from collections.abc import Sequence

from hangman_tui.text.tables import table


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def print_table(rows: Sequence[Sequence[object]]) -> None:
    for line in table(rows):
        print(line)
