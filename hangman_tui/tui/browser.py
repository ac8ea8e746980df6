"""Textual's web driver, mended for a pupil's browser. It uses the driver's internals."""

import os
from threading import Timer

from textual import events
from textual.drivers import web_driver
from textual.message import Message

from hangman_tui.classroom.limits import SECONDS_TO_FINISH
from hangman_tui.tui.terminal import KeyParser

vars(web_driver)["XTermParser"] = KeyParser


class HostGone(Message):
    """The host has closed the game's input, or has been killed."""


class BrowserDriver(web_driver.WebDriver):
    def process_message(self, message: Message) -> None:
        """A size that arrives among the keys has not passed the host's limit."""
        if isinstance(message, events.Key | events.MouseEvent | events.Paste):
            super().process_message(message)

    def run_input_thread(self) -> None:
        """The stock driver would let the game run on without its host."""
        super().run_input_thread()
        self._app.post_message(HostGone())
        # If the host was killed, nobody is left to end a game that hangs.
        deadline = Timer(SECONDS_TO_FINISH, os._exit, [1])
        deadline.daemon = True
        deadline.start()

    def set_typing(self, typing: bool) -> None:
        """A phone raises its keyboard only while this is set."""
        self.write_meta({"type": "typing", "on": typing})
