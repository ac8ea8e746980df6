"""The application that a pupil's browser shows. It has no way to the teacher's screens."""

from textual import events, on
from textual.driver import Driver
from textual.widgets import Input

from hangman_tui.notices import Notice, Topic
from hangman_tui.tui.browser import BrowserDriver, HostGone
from hangman_tui.tui.themed_app import ThemedApp

_ACTIONS = ("help", "focus_next", "focus_previous")


class PupilApp(ThemedApp, inherit_bindings=False):
    def get_driver_class(self) -> type[Driver]:
        return BrowserDriver

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in _ACTIONS

    def _tell(self, notice: Notice) -> None:
        """A pupil's notices are all about saving, and would name the teacher's folders."""
        if notice.topic is not Topic.SAVING_AGAIN:
            notice = Notice(Topic.CLASS_NOT_SAVING)
        super()._tell(notice)

    @on(events.AppBlur)
    def _stay_in_focus(self, event: events.AppBlur) -> None:
        """The driver starts out of focus, which would leave the footer empty."""
        event.prevent_default()

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _announce_typing(self) -> None:
        if isinstance(self._driver, BrowserDriver):
            self._driver.set_typing(isinstance(self.focused, Input))

    @on(HostGone)
    def _leave(self) -> None:
        async def exit_after_the_last_key() -> None:
            await self.answered()
            self.exit()

        self.run_worker(exit_after_the_last_key())
