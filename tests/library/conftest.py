from pathlib import Path

import pytest

from hangman_tui.library.readers import read_list
from hangman_tui.library.readers.sheet import Choices


@pytest.fixture
def read(words):
    return lambda content, name="list.txt", **choices: read_list(
        Path(words(content, name)), Choices(**choices)
    )
