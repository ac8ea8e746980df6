"""The language menu, with the other ways to play beside it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.text import i18n, names
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, beside, label, paragraph, stack
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.banner import GUESSES, banner
from hangman_tui.tui.widgets.controls import Command, following, menu_item

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp

_LANGUAGES_A_PAGE = 8
_BANNER_STEP_SECONDS = 0.12


class LanguageMenu(View):
    """Asks for the language of a mode that was chosen first."""

    def __init__(self, app: HangmanApp, plan: Plan) -> None:
        super().__init__(app)
        self.plan = plan
        self._languages = app.sitting.languages(plan)
        codes, last = [each.code for each in self._languages], app.sitting.last_choice()[0]
        self._page, place = divmod(codes.index(last) if last in codes else 0, _LANGUAGES_A_PAGE)
        self.cursor = str(place + 1)

    def trail(self) -> list[str]:
        return [names.mode(self.plan.mode)]

    def choices(self) -> list[Command]:
        pages = ceil(len(self._languages) / _LANGUAGES_A_PAGE)
        shown = self._languages[self._page % pages * _LANGUAGES_A_PAGE :][:_LANGUAGES_A_PAGE]
        choices = [
            Command(str(number), names.language(each.code), partial(self._choose, each.code))
            for number, each in enumerate(shown, 1)
        ]
        return [*choices, Command("9", _("More"), self._turn_page)] if pages > 1 else choices

    def footer(self) -> list[Command]:
        return [
            Command("enter", _("Choose"), lambda: self.press(self.cursor)),
            Command("escape", _("Menu"), self.app.home),
        ]

    def commands(self) -> list[Command]:
        return self.choices()

    def draw(self, room: Room) -> Block:
        return self.column(_("Language of the words"), self.choices(), room)

    def column(self, heading: str, commands: list[Command], room: Room) -> Block:
        width = min((24, 28, 36)[room.scale], room.width // 2 - 1)
        items = stack(*(menu_item(c, width, self.cursor) for c in commands), gap=room.gap // 2)
        return stack(label(f"  {heading}", "quiet"), items, gap=room.gap // 2, align="left")

    def _turn_page(self) -> None:
        self._page += 1

    def _choose(self, code: str) -> None:
        self.app.follow(self.plan._replace(language=code))


class MainMenu(LanguageMenu):
    def __init__(self, app: HangmanApp, plan: Plan, *, animated: bool = False) -> None:
        super().__init__(app, plan)
        self._suspended = bool(app.sitting.suspended())
        self._guesses = 0 if animated else len(GUESSES)
        if animated:
            app.set_interval(_BANNER_STEP_SECONDS, self._open_a_letter, repeat=len(GUESSES) - 1)

    def trail(self) -> list[str]:
        return []

    def extras(self) -> list[Command]:
        app = self.app
        actions: dict[str, Callable[[], object]] = {
            **{mode: partial(app.follow, self.plan.in_mode(mode)) for mode in MODES},
            "continue": app.resume,
            "statistics": app.statistics,
            "add": app.add_list,
            "settings": app.settings,
            "exit": app.exit,
        }
        items = names.main_menu(suspended=self._suspended)
        return [Command(key, text, actions[name]) for key, name, text in items]

    def footer(self) -> list[Command]:
        choose = super().footer()[0]
        return [
            choose,
            Command("f1", _("Help"), partial(self.app.help, self.app.home)),
            Command("f2", names.language(i18n.language()), self._next_interface_language),
        ]

    def commands(self) -> list[Command]:
        return [*super().commands(), *self.extras()]

    def draw(self, room: Room) -> Block:
        columns = super().draw(room), self.column(_("More"), self.extras(), room)
        welcome = paragraph(_("Welcome! Choose a language."), room.text_width, align="centre")
        menu = beside(*columns, gap=2 * room.scale + 1, top=True)
        parts = banner(self._guesses, room.scale), welcome, menu
        spare = room.height - sum(part.height for part in parts)
        return stack(*parts, gap=min(room.gap or 1, spare // 2))

    def _next_interface_language(self) -> None:
        self.app.change("ui_lang", following(i18n.INTERFACE_LANGUAGES, i18n.language()))

    def _open_a_letter(self) -> None:
        self._guesses += 1
        self.app.redraw()
