"""Shows each step of the flow as a numbered menu, or hands it to `Rounds`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from hangman_tui.library.deck import ANY
from hangman_tui.notices import GameError
from hangman_tui.plain.console import Console, Leave, ToMenu, numbered
from hangman_tui.plain.rounds import Rounds
from hangman_tui.play import steps
from hangman_tui.play.flow import Flow
from hangman_tui.play.modes import MODES
from hangman_tui.play.scoring import LEVELS
from hangman_tui.play.steps import Step
from hangman_tui.progress.settings import VALUES
from hangman_tui.text import i18n, names, players, reports, sentences, settings
from hangman_tui.text.i18n import _
from hangman_tui.text.notices import sentence

# An option gives the next step, or None for the main menu.
Options = dict[str, tuple[str, Callable[[], Step | None]]]


def _leave() -> NoReturn:
    raise Leave


class Menus:
    def __init__(self, flow: Flow, *, spoken: bool) -> None:
        self._flow = flow
        self._session = flow.session
        self._console = Console(flow.session, spoken=spoken)
        self._rounds = Rounds(self._console, flow)

    def run(self) -> None:
        self._session.notices.deliver_to(lambda notice: self._console.say(sentence(notice)))
        step = self._flow.begin()
        with suppress(Leave):
            while True:
                following = None
                try:
                    following = self._show(step)
                except ToMenu:
                    pass
                except GameError as error:
                    self._session.notices.add(error.notice)
                step = following or self._flow.menu()

    def _show(self, step: Step) -> Step | None:
        match step:
            case steps.ShowMenu():
                return self._main_menu(step)
            case steps.AskLanguage():
                return self._console.choose(_("Language of the words"), *self._languages(step))()
            case steps.AskCategory():
                return self._category_menu(step)
            case steps.AskRounds():
                decide = partial(self._flow.with_rounds, step)
                return self._ask(sentences.rounds_question(step), str(step.usual), decide)
            case steps.AskAboutSuspended():
                question = sentences.suspended_question(names.place(step.suspended))
                answers = numbered(sentences.suspended_answers())
                return self._flow.settle(step, self._console.choose(question, answers, "1"))
            case steps.AskSecret():
                return self._rounds.ask_secret(step)
            case steps.PlayRound():
                return self._rounds.play(step)
            case steps.ShowScore():
                return self._rounds.show_score(step)
            case steps.ShowSummary():
                # It is printed on leaving, in both front ends.
                raise Leave
            case steps.HostClass():
                from hangman_tui.plain.classes import host_new_class

                host_new_class(self._console, step)
                return None

    def _main_menu(self, step: steps.ShowMenu) -> Step | None:
        plan = step.languages.plan
        actions: dict[str, Callable[[], Step | None]] = {
            **{mode: partial(self._flow.follow, plan.in_mode(mode)) for mode in MODES},
            "teams": partial(
                self._ask, players.names_question(), players.usual_names(), self._flow.with_teams
            ),
            "classes": self._classes,
            "continue": self._flow.resume,
            "statistics": self._statistics,
            "add": self._add_list,
            "lists": self._my_lists,
            "settings": self._settings,
            "exit": _leave,
        }
        options, default = self._languages(step.languages)
        for key, name, text in names.main_menu(step):
            options[key] = text, actions[name]
        daily = " ".join(reports.daily_status(step.daily))
        heading = "\n".join([_("Hangman"), daily, _("Welcome! Choose a language.")])
        return self._console.choose(heading, options, default)()

    def _languages(self, step: steps.AskLanguage) -> tuple[Options, str]:
        """The options, and the key of the last one chosen."""
        options: Options = numbered(
            [
                (
                    names.language(code),
                    partial(self._flow.follow, step.plan._replace(language=code)),
                )
                for code in step.codes
            ]
        )
        return options, str(step.codes.index(step.last) + 1 if step.last in step.codes else 1)

    def _category_menu(self, step: steps.AskCategory) -> Step:
        listed = [(f"{names.category(c.id, c.name)} ({c.size})", c.id) for c in step.categories]
        options = {
            **numbered(listed),
            "0": (names.category(ANY), step.everything.id),
            "l": (_("Level: {level}", level=names.level(step.level)), "/level"),
        }
        usual = "0" if step.whole else "1"
        default = next((key for key, (_text, name) in options.items() if name == step.last), usual)
        heading = names.category(step.whole.id, step.whole.name) if step.whole else _("Category")
        if (category := self._console.choose(heading, options, default)) != "/level":
            return self._flow.follow(step.plan._replace(category=category))
        lives = step.plan.lives
        levels = [(f"{names.level(x)}: {sentences.level_rules(x, lives)}", x) for x in LEVELS]
        level = self._console.choose(_("Level"), numbered(levels))
        self._flow.set_level(step.plan, level)
        return step._replace(level=level)

    def _ask(self, question: str, usual: str, decide: Callable[[str], Step]) -> Step:
        """Asks again until the flow takes the answer."""
        while True:
            try:
                return decide(self._console.ask(f"{question} [{usual}]") or usual)
            except GameError as error:
                self._console.say(sentence(error.notice))

    def _classes(self) -> Step | None:
        from hangman_tui.plain.classes import show_classes

        return show_classes(self._console, self._flow)

    def _add_list(self) -> None:
        from hangman_tui.plain.lists import add_list

        add_list(self._console)

    def _my_lists(self) -> None:
        from hangman_tui.plain.lists import show_lists

        show_lists(self._console)

    def _statistics(self) -> None:
        from hangman_tui.progress.stats import statistics
        from hangman_tui.text.statistics import as_lines

        today = self._session.today
        stats = statistics(self._session.store, today)
        self._console.say("", *as_lines(stats, today, spoken=self._console.spoken))

    def _settings(self) -> None:
        while True:
            current = self._session.settings._asdict()
            rows = [(f"{settings.label(x)}: {settings.value(x, current[x])}", x) for x in VALUES]
            options = numbered(rows) | {"0": (_("Back"), "")}
            if not (name := self._console.choose(_("Settings"), options, "0")):
                return
            values = numbered([(settings.value(name, value), value) for value in VALUES[name]])
            value = self._console.choose(settings.label(name), values)
            self._session.preferences.change(name, value)
            i18n.set_language(self._session.settings.ui_lang)
