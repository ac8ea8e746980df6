import shutil

import pytest

from hangman_tui.classroom.web import limits
from tests.classroom.visitors import School


@pytest.fixture
async def school():
    async with School() as opened:
        yield opened


@pytest.fixture(scope="session")
def browser_program(request):
    def find(*names):
        if not (program := next(filter(None, map(shutil.which, names)), None)):
            give_up = pytest.fail if request.config.getoption("--require-programs") else pytest.skip
            give_up(f"this test needs {names[0]} on the PATH")
        return program

    return find


@pytest.fixture
def no_wait_for_pages(monkeypatch):
    """A host that stops then does not wait until every page has heard of the end."""
    monkeypatch.setattr(limits, "SECONDS_TO_TELL_ALL", 0)


@pytest.fixture
def in_the_seeds_order(monkeypatch):
    """Every pupil gets the words as the seed deals them, so that a test knows which comes next."""
    monkeypatch.setattr("hangman_tui.classroom.records.lesson.shuffled", lambda x, _seed: x)
