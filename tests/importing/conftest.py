from pathlib import Path

import pytest

from hangman_tui.importing.list_file import ListFile
from hangman_tui.importing.sheet import Choices
from hangman_tui.importing.weighing import read_list


@pytest.fixture
def weigh(words):
    return lambda content, name="list.txt", **choices: read_list(
        ListFile(Path(words(content, name))), Choices(**choices)
    )


@pytest.fixture
def read(weigh):
    """The reading of a file that is not in doubt."""

    def only_reading(*file, **choices):
        (reading,) = weigh(*file, **choices).readings
        return reading

    return only_reading
