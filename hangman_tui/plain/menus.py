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
from hangman_tui.progress.round import Round
from hangman_tui.progress.settings import VALUES
from hangman_tui.remarks import Remark
from hangman_tui.text import i18n, names, sentences, settings
from hangman_tui.text.i18n import _

Options = dict[str, tuple[str, Callable[[], object]]]


def _leave() -> NoReturn:
    raise Leave


class Menus:
    def __init__(self, sitting: Sitting, plan: Plan, *, spoken: bool) -> None:
        self._console = Console(sitting, spoken=spoken)
        self._sitting = sitting
        self._plan = plan

    def play(self) -> None:
        with suppress(Leave):
            while True:
                try:
                    self._begin(self._plan)
                except ToMenu:
                    pass
                except Remark as remark:
                    self._sitting.remarks.append(remark)
                self._plan = self._plan.afresh()

    def _begin(self, plan: Plan) -> None:
        if plan.resume:
            self._resume()
        elif not plan.skips_menu:
            self._main_menu(plan)
        elif self._sitting.question(plan):
            self._follow(plan)
        else:
            self._start(plan)

    def _main_menu(self, plan: Plan) -> None:
        actions: dict[str, Callable[[], object]] = {
            **{mode: partial(self._follow, plan.in_mode(mode)) for mode in MODES},
            "continue": self._resume,
            "statistics": self._statistics,
            "add": self._add_list,
            "settings": self._settings,
            "exit": _leave,
        }
        options, default = self._languages(plan)
        for key, name, text in names.main_menu(suspended=bool(self._sitting.suspended())):
            options[key] = text, actions[name]
        heading = _("Hangman") + "\n" + _("Welcome! Choose a language.")
        self._console.choose(heading, options, default)()

    def _follow(self, plan: Plan) -> None:
        match self._sitting.question(plan):
            case "language":
                self._console.choose(_("Language of the words"), *self._languages(plan))()
            case "category":
                self._category_menu(plan)
            case None if suspended := self._sitting.in_the_way(plan):
                self._ask_about(suspended, plan)
            case None:
                self._start(plan)

    def _start(self, plan: Plan, *, replacing: Round | None = None) -> None:
        if replacing:
            self._sitting.give_up(replacing)
        Rounds(self._console, self._sitting.start(plan)).play()

    def _resume(self) -> None:
        match, played = self._sitting.resume(self._plan)
        Rounds(self._console, match).play(played)
        self._follow(match.plan)

    def _ask_about(self, suspended: Round, plan: Plan) -> None:
        resume, keep, replace = sentences.suspended_answers()
        options: Options = {
            "1": (resume, self._resume),
            "2": (keep, partial(self._start, plan)),
            "3": (replace, partial(self._start, plan, replacing=suspended)),
        }
        self._console.choose(sentences.suspended_question(names.place(suspended)), options, "1")()

    def _languages(self, plan: Plan) -> tuple[Options, str]:
        """The options, and the key of the last one chosen."""
        codes = [language.code for language in self._sitting.languages(plan)]
        last = self._sitting.last_choice()[0]
        options: Options = numbered(
            [(names.language(c), partial(self._follow, plan._replace(language=c))) for c in codes]
        )
        return options, str(codes.index(last) + 1 if last in codes else 1)

    def _category_menu(self, plan: Plan) -> None:
        assert plan.language
        categories = self._sitting.shelf.categories(plan.language)
        level = names.level(self._sitting.settings_for(plan).level)
        options = {
            **numbered([(f"{names.category(c.id, c.name)} ({c.size})", c.id) for c in categories]),
            "0": (names.category(ANY), ANY),
            "l": (_("Level: {level}", level=level), "/level"),
        }
        last = self._sitting.last_choice()[1]
        default = next((key for key, (_text, name) in options.items() if name == last), "1")
        if (category := self._console.choose(_("Category"), options, default)) == "/level":
            levels = [
                (f"{names.level(x)}: {sentences.level_rules(x, plan.lives)}", x) for x in LEVELS
            ]
            self._sitting.set_level(plan, self._console.choose(_("Level"), numbered(levels)))
        self._follow(plan._replace(category=category))

    def _add_list(self) -> None:
        from hangman_tui.plain.lists import add_list

        add_list(self._console)

    def _statistics(self) -> None:
        from hangman_tui.progress.stats import statistics
        from hangman_tui.text.statistics import as_lines

        stats = statistics(self._sitting.store, self._sitting.today)
        self._console.say("", *as_lines(stats, spoken=self._console.spoken))

    def _settings(self) -> None:
        while True:
            current = self._sitting.settings._asdict()
            rows = [(f"{settings.label(x)}: {settings.value(x, current[x])}", x) for x in VALUES]
            options = numbered(rows) | {"0": (_("Back"), "")}
            if not (name := self._console.choose(_("Settings"), options, "0")):
                return
            values = numbered([(settings.value(name, value), value) for value in VALUES[name]])
            self._sitting.change(name, self._console.choose(settings.label(name), values))
            i18n.set_language(self._sitting.settings.ui_lang)
