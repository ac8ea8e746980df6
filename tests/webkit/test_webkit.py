"""The pupils' page in WebKitGTK, which has Safari's engine. Run it by `make test-webkit`."""

import asyncio
import subprocess
import time
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.classroom.tabs import LONG_PAUSE, PAUSE
from tests.classroom.visitors import PATIENCE, School, eventually, lines_until

(BROWSER,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def expect(self, text):
        def is_shown(driver):
            return text in driver.execute_script("return document.body.textContent")

        WebDriverWait(self.driver, PATIENCE, poll_frequency=0.05).until(is_shown, text)
        time.sleep(LONG_PAUSE)

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()


@pytest.fixture(autouse=True)
def browser_folders(tmp_path, monkeypatch):
    for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def tab():
    options = WebKitGTKOptions()
    options.binary_location = str(BROWSER)
    options.add_argument("--automation")
    with WebKitGTK(options=options, service=WebKitGTKService("/usr/bin/WebKitWebDriver")) as driver:
        yield Tab(driver)


@pytest.fixture
async def school():
    async with School() as opened:
        yield opened


@pytest.fixture
async def host(school, words):
    """It is a process of its own, because the browser's driver blocks this one."""
    flags = "--words", words("word,clue\nkuş,bird\n", "birds.csv"), "--lang", "tr", "--rounds", 3
    return await school.serve(*flags, "--port", 0, stdin=asyncio.subprocess.PIPE)


@pytest.mark.filterwarnings(
    "ignore:setting remote_server_addr:DeprecationWarning"
)  # Selenium's own
async def test_a_class_is_played_through(tab, school, host):
    tab.driver.get(school.link)
    tab.click("#name")
    tab.type(f"Ana{Keys.RETURN}")
    tab.expect("6 lives")
    tab.click("[value=z]")
    tab.click("[value=ş]")
    tab.type("uk")
    tab.expect("You won")
    tab.type(Keys.RETURN)
    tab.expect("Round 2 of 3")
    tab.click("#answering summary")
    tab.type("ku")
    tab.click("[value=ş]")
    tab.click("#answer-form .primary")
    tab.expect("Next word")
    tab.click("[name=next]")
    tab.expect("Round 3 of 3")
    tab.click("[name=hint]")
    tab.expect("Hint (1)")
    tab.click("#giving-up summary")
    time.sleep(PAUSE)
    tab.click("[name=give_up]")
    tab.expect("My results")
    tab.click("[name=next]")
    tab.expect("2 won, 1 lost")
    host.stdin.write(b"/end\ny\n")
    lines = await lines_until(host, "The lesson has ended.")
    assert ["Ana", "3", "2"] in [line.split()[:3] for line in lines]
    tab.expect("The lesson has ended.")


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout


def enter(text):
    xdotool("type", text)
    xdotool("key", "Return")


def title():
    return xdotool("getactivewindow", "getwindowname").strip()


async def title_becomes(text):
    await eventually(lambda: title() == text, title)


async def test_the_link_reopens_the_results_after_the_host_has_gone(school, host, tmp_path):
    """It uses an ordinary window, because a browser under WebDriver has no cache on disk."""

    def start(*command):
        process = school.enter_context(subprocess.Popen(command))
        school.callback(process.terminate)
        return process

    start("openbox")
    start(BROWSER, f"--cookies-file={tmp_path / 'cookies.txt'}", school.link)
    await title_becomes("Hangman")
    await asyncio.sleep(2 * PAUSE)
    enter("Ana")
    await title_becomes("Hangman · Ana")
    host.stdin.write(b"/end\ny\n")
    await lines_until(host, "The lesson has ended.")
    host.terminate()
    await host.wait()
    xdotool("key", "ctrl+t")
    await eventually(lambda: "Ana" not in title())
    xdotool("key", "ctrl+l")
    enter(school.link)
    await title_becomes("Hangman · Ana")
