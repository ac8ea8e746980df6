"""Plays the application through Pilot, seeing only what is on the screen."""

import asyncio
import threading
from contextlib import asynccontextmanager

from hangman_tui.play.plan import Plan
from hangman_tui.tui.app import HangmanApp
from hangman_tui.tui.input import ECHO_SECONDS
from hangman_tui.tui.screens.menu import MainMenu
from hangman_tui.tui.view import DEAF_SECONDS
from tests import support


def finish_background_work():
    for thread in threading.enumerate():
        if thread.name == "background":
            thread.join()


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self._settle()

    async def _settle(self):
        await asyncio.to_thread(finish_background_work)
        await self.pilot.pause()

    async def click(self, text):
        """Clicks the middle of the lowest place where the text shows."""
        y, line = [(y, line) for y, line in enumerate(self.lines) if text in line][-1]
        await self.pilot.click(offset=(line.index(text) + len(text) // 2, y))
        await self._settle()

    async def look(self):
        """Waits as a person would before answering a new screen."""
        await asyncio.sleep(max(DEAF_SECONDS, ECHO_SECONDS))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.pilot.pause()


@asynccontextmanager
async def playing(plan=None, size=(80, 24), sitting=None):
    app = HangmanApp(sitting or support.sitting(), plan or Plan())
    app.animation_level = "none"
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot)


def reached(plan, keys=(), sitting=None):
    """The application after these keys. Screens need no running terminal to be laid out."""
    app = HangmanApp(sitting or support.sitting(), plan)
    app.in_background = lambda work, then: then(work())
    go(app, plan, keys)
    return app


def go(app, plan, keys):
    app.begin(plan) if plan.skips_menu else app.show(MainMenu(app, plan))
    for key in keys:
        app.view.lay_out(80, 24)
        app.view.press(key)


def laid_out(app, width, height):
    app.view.lay_out(width, height)
    return "\n".join("".join(span.text for span in line).rstrip() for line in app.view.frame.lines)
