"""Those who wait to be let into a lesson. It shows only while there are any."""

from textual.content import Content
from textual.widgets import OptionList

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web.door import Newcomer
from hangman_tui.text.i18n import _


class WaitingList(OptionList):
    def __init__(self) -> None:
        super().__init__()
        self.display = False
        keys = _("L lets all in; Tab picks one")
        self.border_subtitle = Content.from_markup("[@click=screen.let_all_in]$keys", keys=keys)
        self._waiting: list[Newcomer] = []

    @property
    def chosen(self) -> Newcomer | None:
        return self._waiting[self.highlighted or 0] if self._waiting else None

    def show(self, waiting: list[Newcomer], saved: SavedClass) -> bool:
        """Whether anything has changed."""
        if waiting == self._waiting:
            return False
        chosen, self._waiting = self.chosen, waiting
        self.set_options(Content(wording.who_waits(each, saved)) for each in waiting)
        self.highlighted = waiting.index(chosen) if chosen in waiting else 0
        self.border_title = Content(_("Waiting: {n}", n=len(waiting)))
        if self.has_focus and not waiting:
            self.screen.focus_next()
        self.display = bool(waiting)
        return True
