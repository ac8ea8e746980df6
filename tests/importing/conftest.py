from pathlib import Path

import pytest

from hangman_tui.importing.reading import read_list
from hangman_tui.importing.sheet import Choices


@pytest.fixture
def read(words):
    return lambda content, name="list.txt", **choices: read_list(
        Path(words(content, name)), Choices(**choices)
    )
