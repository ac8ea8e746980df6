"""Turns keys, clicks and pastes into presses on the screen that is showing.

Textual would queue each event for a widget, so that a burst could reach a screen that has already
been left. Here each one is answered in full before the next is looked at.
"""

from textual import events
from textual.app import App

from hangman_tui.tui.cursor import key_at
from hangman_tui.tui.view import View

_LEFT_BUTTON = 1
# A key or a click repeated this soon is a bounce, a held key or a double click.
ECHO_SECONDS = 0.3


def _key(event: events.Event, view: View) -> str:
    match event:
        case events.Key(character=str(character)) if event.is_printable and "+" not in event.key:
            return character
        case events.Key():
            return event.key
        case events.MouseDown() if event.button == _LEFT_BUTTON:
            return key_at(view.frame, event.screen_x, event.screen_y)
        case events.MouseScrollUp():
            return "scroll-up"
        case events.MouseScrollDown():
            return "scroll-down"
    return ""


class Router:
    def __init__(self, app: App[None], view: View) -> None:
        self._app = app
        self._last: tuple[object, float, View] = (None, 0.0, view)

    def route(self, event: events.Event, view: View) -> bool:
        """Whether the screen may have changed."""
        key = _key(event, view)
        if key in ("ctrl+c", "ctrl+q"):
            self._app.exit()
        elif key == "ctrl+z":
            self._app.action_suspend_process()
        elif not view.fits or event.time < view.ready_at:
            pass
        elif isinstance(event, events.Paste):
            view.paste(event.text)
            return True
        elif key and not self._is_echo(event, key, view):
            view.app.notice = ""
            view.press(key)
            return True
        return False

    def _is_echo(self, event: events.Event, key: str, view: View) -> bool:
        """The repeat of what opened this screen must not act on it too."""
        source = event.screen_offset if isinstance(event, events.MouseEvent) else key
        last_source, last_time, last_view = self._last
        repeated = source == last_source and event.time - last_time < ECHO_SECONDS
        risky = isinstance(event, events.MouseEvent) or last_view.leads_to_guessing
        echo = repeated and risky and last_view is not view
        self._last = (source, event.time, last_view if echo else view)
        return echo
