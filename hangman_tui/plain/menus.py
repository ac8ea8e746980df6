"""The numbered menus, and the way through them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from hangman_tui.library.shelf import ANY
from hangman_tui.plain.console import Console, Leave, ToMenu, numbered
from hangman_tui.plain.rounds import Rounds
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.scoring import LEVELS
from hangman_tui.play.sitting import Sitting
from hangman_tui.remarks import Remark
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _

Option = tuple[str, Callable[[], object]]


def _leave() -> NoReturn:
    raise Leave


class Menus:
    def __init__(self, sitting: Sitting, plan: Plan, *, spoken: bool) -> None:
        self._console = Console(sitting, spoken=spoken)
        self._sitting = sitting
        self._plan = plan

    def play(self) -> None:
        """Until the player leaves. A Remark is raised only if what the flags ask for fails."""
        with suppress(Leave):
            if self._plan.skips_menu:
                with suppress(ToMenu):
                    self._follow(self._plan)
            while True:
                try:
                    self._main_menu()
                except ToMenu:
                    pass
                except Remark as remark:
                    self._sitting.remarks.append(remark)

    def _main_menu(self) -> None:
        self._plan = self._plan.afresh() if self._plan.skips_menu else self._plan
        modes: list[Option] = [
            (names.mode(mode), partial(self._follow, self._plan._replace(mode=mode)))
            for mode in MODES
            if mode != self._plan.mode
        ]
        options = numbered([*self._languages(), *modes, (_("Add a list"), self._add_list)]) | {
            "0": (_("Exit"), _leave)
        }
        self._console.choose(_("Hangman") + "\n" + _("Welcome! Choose a language."), options, "1")()

    def _add_list(self) -> None:
        from hangman_tui.plain.lists import add_list

        add_list(self._console)

    def _follow(self, plan: Plan) -> None:
        self._plan = plan
        match self._sitting.question(plan):
            case "language":
                self._console.choose(_("Language of the words"), numbered(self._languages()), "1")()
            case "category":
                self._category_menu()
            case None:
                Rounds(self._console, self._sitting.start(plan)).play()

    def _languages(self) -> list[Option]:
        return [
            (
                names.language(language.code),
                partial(self._follow, self._plan._replace(language=language.code)),
            )
            for language in self._sitting.shelf.languages()
        ]

    def _category_menu(self) -> None:
        plan = self._plan
        assert plan.language
        options = [
            (f"{names.category(c.id, c.name)} ({c.size})", plan._replace(category=c.id))
            for c in self._sitting.shelf.categories(plan.language)
        ]
        choices: dict[str, tuple[str, Plan | None]] = {
            **numbered(options),
            "0": (names.category(ANY), plan._replace(category=ANY)),
            "l": (_("Level: {level}", level=names.level(plan.level)), None),
        }
        self._follow(self._console.choose(_("Category"), choices, "1") or self._level_menu())

    def _level_menu(self) -> Plan:
        plan = self._plan
        levels = [(f"{names.level(x)}: {sentences.level_rules(x, plan.lives)}", x) for x in LEVELS]
        return plan._replace(level=self._console.choose(_("Level"), numbered(levels)))
