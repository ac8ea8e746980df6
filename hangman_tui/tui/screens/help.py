"""The rules and the keys."""

from hangman_tui.text import sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, beside, label, pad, paragraph, stack
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.view import Room


class Help(Page):
    def trail(self) -> list[str]:
        return [_("Help")]

    def content(self, room: Room) -> Block:
        keys = {
            _("A letter"): _("Guess it. A click on the alphabet does the same."),
            _("Arrows"): _("Reach a letter that your keyboard lacks; Space plays it."),
            "Enter": _("Guess the whole answer."),
            "?": _("Hint: open one letter."),
            "!": _("Show the clue."),
            "Ctrl+G": _("Give up and see the answer."),
            "Esc": _("Leave for the menu. The round is kept."),
        }
        left = max(map(len, keys)) + 2
        rows = (
            beside(
                pad(label(key, "accent"), left, align="left"),
                paragraph(text, room.text_width - left),
                top=True,
            )
            for key, text in keys.items()
        )
        rules = (paragraph(text, room.text_width) for text in sentences.rules())
        return stack(*rules, stack(*rows, align="left"), gap=1, align="left")
