"""The rules and the keys."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup

from hangman_tui.text import sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.text_label import TextLabel


class Help(Page[None]):
    def trail(self) -> list[str]:
        return [_("Help")]

    def compose_page(self) -> ComposeResult:
        keys = {
            _("A letter"): _("Guess it. A click on the alphabet does the same."),
            _("Arrows"): _("Reach a letter that your keyboard lacks; Space plays it."),
            "Enter": _("Guess the whole answer."),
            "?": _("Hint: open one letter."),
            "!": _("Show the clue."),
            "Ctrl+G": _("Give up and see the answer."),
            "Esc": _("Leave for the menu. The round is kept."),
        }
        yield TextLabel(_("Rules"), classes="heading")
        for paragraph in sentences.rules():
            yield TextLabel(paragraph, classes="paragraph")
        yield TextLabel(_("Keys"), classes="heading")
        for key, text in keys.items():
            yield HorizontalGroup(TextLabel(key, classes="key"), TextLabel(text, classes="meaning"))
