"""The language menu, and the main menu that puts a few other items beside it."""

from math import ceil

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import OptionList

from hangman_tui.play import steps
from hangman_tui.text import menus, names, reports
from hangman_tui.text.i18n import N_, _
from hangman_tui.text.menus import Item
from hangman_tui.tui.screens.base import MEDIUM_WIDTH, BaseScreen
from hangman_tui.tui.widgets.banner import Banner
from hangman_tui.tui.widgets.menu_list import MenuList
from hangman_tui.tui.widgets.text_label import TextLabel

# The letters are those that the main menu has left.
_KEYS = "123456789bfghijnq"


class LanguageMenu(BaseScreen[str | None]):
    """On its own, it asks for the language of a way to play that was chosen first."""

    AUTO_FOCUS = ".-first"
    BINDINGS = [
        Binding("escape", "leave", N_("Menu")),
        Binding("left,shift+tab", "app.focus_previous", show=False, priority=True),
        Binding("right,tab", "app.focus_next", show=False, priority=True),
    ]

    def __init__(self, step: steps.AskLanguage) -> None:
        super().__init__()
        self.step = step

    def trail(self) -> list[str]:
        return [name] if (name := names.purpose(self.step.plan)) else []

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="centred"):
            yield self.languages()

    def languages(self) -> Widget:
        """In two columns, with a mark on the one that is remembered."""
        codes, last = self.step.codes, self.step.last
        items = [
            Item(key, code, names.language(code) + (" ●" if code == last else ""))
            for key, code in zip(_KEYS, codes, strict=False)
        ]
        half = ceil(len(items) / 2)
        columns = [MenuList("", part, first=last or "") for part in (items[:half], items[half:])]
        columns[1 if last in codes[half:] else 0].add_class("-first", update=False)
        frame = HorizontalGroup(*columns, id="languages")
        frame.border_title = _("Language of the words")
        return frame

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(event.option_id)


class MainMenu(LanguageMenu):
    """Answers with a language's code, or with a `Choice`."""

    BINDINGS = [
        Binding("f1", "app.help", N_("Help")),
        # Translators: name the language of this catalogue, not English.
        Binding("f2", "app.next_interface_language", N_("Menus: English")),
    ]

    def __init__(self, step: steps.ShowMenu) -> None:
        super().__init__(step.languages)
        self._menu = step

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "leave"

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="centred"):
            yield Banner()
            yield TextLabel(menus.welcome(self._menu), id="welcome")
            with Container(id="menus"):
                with Vertical(id="left"):
                    yield self.languages()
                    daily = TextLabel("\n".join(reports.daily_status(self._menu.daily)), id="daily")
                    yield daily.set_class(self._menu.daily.done, "-done")
                yield MenuList("", menus.main_menu(self._menu), brief=self._is_cramped, id="more")

    @property
    def _is_cramped(self) -> bool:
        """A narrow window needs the height to put one list under the other."""
        width, height = self.app.size
        return height < (30 if width < MEDIUM_WIDTH else 24)

    def on_resize(self) -> None:
        self.query_one("#more", MenuList).brief = self._is_cramped

    async def recompose(self) -> None:
        """After a change of the interface's language, the player is where they were."""
        places = [(menu.highlighted, menu.has_focus) for menu in self.query(MenuList)]
        await super().recompose()
        for menu, (highlighted, focused) in zip(self.query(MenuList), places, strict=True):
            menu.highlighted = highlighted
            if focused:
                self.set_focus(menu)
