"""The words that the player has met, the one that is due first at the top."""

from datetime import date

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from hangman_tui.progress.schedule import MetWord
from hangman_tui.text import study
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui.screens.base import LISTEN, BaseScreen
from hangman_tui.tui.widgets.text_label import TextLabel
from hangman_tui.tui.widgets.top_bar import TopBar

# The widths of the state and the day, and of the language where there is room for it.
_STATE, _DAY, _LANGUAGE = 9, 10, 18
_ROOM_FOR_LANGUAGE = 76
# More would make the screen slow to open. `stats words` prints them all.
_MOST_SHOWN = 3000


class MyWords(BaseScreen[MetWord | None]):
    """Answers with a word that the player wants to drop."""

    BINDINGS = [
        Binding("escape", "leave", N_("Back")),
        Binding("d,D,delete", "drop", N_("Drop it")),
        LISTEN,
    ]

    def __init__(self, words: list[MetWord], today: date) -> None:
        super().__init__()
        self._words = words
        self._today = today

    def trail(self) -> list[str]:
        return [_("My words")]

    @property
    def _chosen(self) -> MetWord | None:
        place = next((each.highlighted for each in self.query(OptionList)), None)
        return None if place is None else self._words[place]

    def word_to_hear(self) -> tuple[str, str] | None:
        return study.to_hear(self._chosen.last_round) if self._chosen else None

    def compose_body(self) -> ComposeResult:
        yield TextLabel(id="word-headings")
        yield OptionList(id="words")
        yield TextLabel(study.no_words(), id="waiting")

    def on_resize(self) -> None:
        self._fill()

    def remove_word(self, word: MetWord) -> None:
        self._words.remove(word)
        self._fill()

    def _fill(self) -> None:
        words, options = self._words[:_MOST_SHOWN], self.query_one(OptionList)
        place = min(options.highlighted or 0, len(words) - 1)
        options.set_options(self._line(study.word_row(word, self._today)) for word in words)
        options.highlighted = place if words else None
        self.set_class(not words, "-empty")
        self.query_one("#word-headings", TextLabel).show(self._line(study.word_headings()).plain)
        self.query_one(TopBar).corner = study.word_counts(self._words)
        self.refresh_bindings()

    def _line(self, cells: tuple[str, ...] | list[str]) -> Text:
        width = self.app.size.width
        fixed = [_STATE, _DAY, *([_LANGUAGE] if width >= _ROOM_FOR_LANGUAGE else [])]
        # Each column has a space before it, and one cell is the scrollbar's.
        free = width - sum(fixed) - len(fixed) - 3
        line = Text(no_wrap=True)
        for cell, cells_wide in zip(cells, [free // 2, free - free // 2, *fixed], strict=False):
            text = Text(cell)
            text.truncate(cells_wide, overflow="ellipsis", pad=True)
            line.append(" ").append(text)
        return line

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drop" or bool(self._words)

    def action_drop(self) -> None:
        self.answer(self._chosen)
