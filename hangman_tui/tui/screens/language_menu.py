"""The language menu, and the main menu that adds the other ways to play beside it."""

from math import ceil

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import OptionList

from hangman_tui.play import steps
from hangman_tui.text import names, reports
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui.screens.base import BaseScreen, typed
from hangman_tui.tui.widgets.banner import Banner
from hangman_tui.tui.widgets.menu_list import MenuList
from hangman_tui.tui.widgets.text_label import TextLabel

# The letters are those that the main menu has left.
_KEYS = "123456789bfghijmnq"
_ACROSS = [
    Binding("left,shift+tab", "app.focus_previous", show=False, priority=True),
    Binding("right,tab", "app.focus_next", show=False, priority=True),
]


class LanguageMenu(BaseScreen[str | None]):
    """On its own, it asks for the language of a mode that was chosen first."""

    AUTO_FOCUS = ".-first"
    BINDINGS = [Binding("escape", "leave", N_("Menu")), *_ACROSS]

    def __init__(self, step: steps.AskLanguage) -> None:
        super().__init__()
        self.step = step

    def trail(self) -> list[str]:
        return [name] if (name := names.purpose(self.step.plan)) else []

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="centred"):
            yield self.languages()

    def languages(self) -> Widget:
        """In two columns, the first of which starts with the keys 1 to 5."""
        codes = self.step.codes
        items = list(zip(_KEYS, codes, map(names.language, codes), strict=False))
        half = ceil(len(items) / 2)
        columns = [MenuList("", part) for part in (items[:half], items[half:])]
        column, row = divmod(codes.index(self.step.last) if self.step.last in codes else 0, half)
        columns[column].highlighted = row
        columns[column].add_class("-first", update=False)
        frame = HorizontalGroup(*columns, id="languages")
        frame.border_title = _("Language of the words")
        return frame

    def on_key(self, event: events.Key) -> None:
        if key := typed(event).lower():
            any(menu.choose_by_key(key) for menu in self.query(MenuList))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(event.option_id)


class MainMenu(LanguageMenu, inherit_bindings=False):
    BINDINGS = [
        Binding("f1", "app.help", N_("Help")),
        # Translators: name the language of this catalogue, not English.
        Binding("f2", "app.next_interface_language", N_("Menus: English")),
        *_ACROSS,
    ]

    def __init__(self, step: steps.ShowMenu) -> None:
        super().__init__(step.languages)
        self._menu = step

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="centred"):
            yield Banner()
            yield TextLabel(_("Welcome! Choose a language."), id="welcome")
            with Container(id="menus"):
                with Vertical(id="left"):
                    yield self.languages()
                    daily = TextLabel("\n".join(reports.daily_status(self._menu.daily)), id="daily")
                    yield daily.set_class(self._menu.daily.done, "-done")
                yield MenuList(_("More"), names.main_menu(self._menu), id="more")

    async def recompose(self) -> None:
        """After a change of the interface's language, the player is where they were."""
        places = [(menu.highlighted, menu.has_focus) for menu in self.query(MenuList)]
        await super().recompose()
        for menu, (highlighted, focused) in zip(self.query(MenuList), places, strict=True):
            menu.highlighted = highlighted
            if focused:
                self.set_focus(menu)
