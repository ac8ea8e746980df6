"""The language menu, and the main menu that adds the other ways to play beside it."""

from itertools import chain, repeat

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import OptionList

from hangman_tui.play import steps
from hangman_tui.play.modes import MODES
from hangman_tui.text import names, reports
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui import messages
from hangman_tui.tui.screens.base import BaseScreen, typed
from hangman_tui.tui.widgets.banner import Banner
from hangman_tui.tui.widgets.menu_list import MenuList
from hangman_tui.tui.widgets.text import Text


class LanguageMenu(BaseScreen[None]):
    """On its own, it asks for the language of a mode that was chosen first."""

    BINDINGS = [Binding("escape", "app.menu", N_("Menu"))]

    def __init__(self, step: steps.AskLanguage) -> None:
        super().__init__()
        self.step = step

    def trail(self) -> list[str]:
        return [name] if (name := names.mode(self.step.plan.mode)) else []

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="centred"):
            yield self.languages()

    def languages(self) -> MenuList:
        codes = self.step.codes
        items = zip(
            chain("123456789", repeat(" ")), codes, map(names.language, codes), strict=False
        )
        menu = MenuList(_("Language of the words"), items, id="languages")
        menu.highlighted = codes.index(self.step.last) if self.step.last in codes else 0
        return menu

    def on_key(self, event: events.Key) -> None:
        if key := typed(event).lower():
            any(menu.choose_by_key(key) for menu in self.query(MenuList))

    @on(OptionList.OptionSelected, "#languages")
    def _choose_language(self, event: OptionList.OptionSelected) -> None:
        self.post_message(messages.Planned(self.step.plan._replace(language=event.option_id)))


class MainMenu(LanguageMenu, inherit_bindings=False):
    BINDINGS = [
        Binding("f1", "app.help", N_("Help")),
        # Translators: name the language of this catalogue, not English.
        Binding("f2", "app.next_interface_language", N_("Menus: English")),
        Binding("left,shift+tab", "app.focus_previous", show=False, priority=True),
        Binding("right,tab", "app.focus_next", show=False, priority=True),
    ]

    def __init__(self, step: steps.ShowMenu) -> None:
        super().__init__(step.languages)
        self._menu = step

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="centred"):
            yield Banner()
            yield Text(_("Welcome! Choose a language."), id="welcome")
            with Container(id="menus"):
                with Vertical(id="left"):
                    yield self.languages()
                    daily = Text("\n".join(reports.daily_status(self._menu.daily)), id="daily")
                    yield daily.set_class(self._menu.daily.done, "-done")
                yield MenuList(
                    _("More"), names.main_menu(suspended=self._menu.can_continue), id="more"
                )

    async def recompose(self) -> None:
        """After a change of the interface's language, the player is where they were."""
        places = [(menu.highlighted, menu.has_focus) for menu in self.query(MenuList)]
        await super().recompose()
        for menu, (highlighted, focused) in zip(self.query(MenuList), places, strict=True):
            menu.highlighted = highlighted
            if focused:
                self.set_focus(menu)

    @on(OptionList.OptionSelected, "#more")
    def _choose_other(self, event: OptionList.OptionSelected) -> None:
        name = event.option_id or ""
        if name in MODES:
            self.post_message(messages.Planned(self.step.plan.in_mode(name)))
        else:
            self.post_message(messages.Requested("quit" if name == "exit" else name))


def menu_for(step: steps.ShowMenu | steps.AskLanguage) -> LanguageMenu:
    return MainMenu(step) if isinstance(step, steps.ShowMenu) else LanguageMenu(step)
