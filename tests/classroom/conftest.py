import shutil

import pytest
from playwright.async_api import async_playwright

from hangman_tui.classroom import limits
from tests.classroom.tabs import Tab
from tests.classroom.visitors import School


@pytest.fixture
async def school():
    async with School() as opened:
        yield opened


@pytest.fixture
def browser_program(request):
    def find(*names):
        if not (program := next(filter(None, map(shutil.which, names)), None)):
            give_up = pytest.fail if request.config.getoption("--require-browsers") else pytest.skip
            give_up(f"this test needs {names[0]} on the PATH")
        return program

    return find


@pytest.fixture
async def new_tab(browser_program):
    """Opens a tab in Chromium, each in a profile of its own. None may have had an error."""
    program, tabs = browser_program("chromium", "chromium-browser"), []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])

        async def open_tab(**options):
            tabs.append(Tab(await (await browser.new_context(**options)).new_page()))
            return tabs[-1]

        yield open_tab
        await browser.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def no_wait_for_pages(monkeypatch):
    """A host that stops then does not wait until every page has heard of the end."""
    monkeypatch.setattr(limits, "SECONDS_TO_TELL_ALL", 0)
