"""Navigation: which screen shows when."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import TypeVar

from textual import events, on
from textual.app import ComposeResult

from hangman_tui.bundled import STYLES
from hangman_tui.engine.state import GameState
from hangman_tui.library.own import OwnList
from hangman_tui.play.match import Match
from hangman_tui.play.plan import Plan
from hangman_tui.play.sitting import Sitting
from hangman_tui.progress.round import Round
from hangman_tui.remarks import Remark
from hangman_tui.text import i18n, names, sentences
from hangman_tui.text.remarks import sentence
from hangman_tui.tui.canvas import Canvas
from hangman_tui.tui.input import Router
from hangman_tui.tui.screens.board import Board
from hangman_tui.tui.screens.categories import CategoryGrid
from hangman_tui.tui.screens.entry import SecretEntry
from hangman_tui.tui.screens.help import Help
from hangman_tui.tui.screens.menu import LanguageMenu, MainMenu
from hangman_tui.tui.screens.question import Question
from hangman_tui.tui.screens.score import ScoreDialog
from hangman_tui.tui.terminal import TerminalApp
from hangman_tui.tui.themes import THEMES
from hangman_tui.tui.view import View
from hangman_tui.tui.widgets.controls import Command

T = TypeVar("T")


class HangmanApp(TerminalApp):
    CSS_PATH = STYLES

    match: Match

    def __init__(self, sitting: Sitting, plan: Plan) -> None:
        self.sitting = sitting
        super().__init__()
        # Shown over the top of the screen until the next key.
        self.notice = ""
        self.view = View(self)
        self._plan = plan
        self._router = Router(self, self.view)
        self._canvas = Canvas()

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | THEMES[self.sitting.settings.theme]

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_mount(self) -> None:
        animated = self.animation_level != "none" and self.sitting.settings.animation
        if self._plan.skips_menu:
            with self._telling():
                self.begin(self._plan)
        if type(self.view) is View:
            plan = self._plan.afresh() if self._plan.skips_menu else self._plan
            self.show(MainMenu(self, plan, animated=animated))
        self.redraw()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
            return
        with self._telling():
            if not self._router.route(event, self.view):
                return
        self.redraw()

    @contextmanager
    def _telling(self) -> Iterator[None]:
        """What cannot be done is said in a notice, and the screen stays."""
        try:
            yield
        except Remark as remark:
            self.sitting.remarks.append(remark)

    @on(Canvas.Resized)
    def redraw(self) -> None:
        if remarks := self.sitting.take_remarks():
            self.notice = " ".join(map(sentence, remarks))
        self.view.lay_out(*self.size)
        self._canvas.show(self.view.frame, ascii_only=self.sitting.settings.ascii)

    def in_background(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Keys are answered meanwhile. The thread is a daemon, so quitting never waits for it."""

        def finish(result: Callable[[], T]) -> None:
            with self._telling():
                then(result())
            self.redraw()

        def run() -> None:
            future: Future[T] = Future()
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
            self.call_later(finish, future.result)

        Thread(target=run, name="background", daemon=True).start()

    def show(self, view: View) -> None:
        self.view = view

    def home(self) -> None:
        self.show(MainMenu(self, self._plan.afresh()))

    def help(self, back: Callable[[], None]) -> None:
        self.show(Help(self, back))

    def add_list(self) -> None:
        from hangman_tui.tui.screens.picker import FilePicker

        self.show(FilePicker(self))

    def show_list(self, own: OwnList) -> None:
        plan = self._plan.afresh()._replace(language=own.language)
        self.show(CategoryGrid(self, plan, self.sitting.shelf.category_id(own)))

    def statistics(self) -> None:
        from hangman_tui.tui.screens.statistics import Statistics

        self.show(Statistics(self))

    def coach(self) -> None:
        from hangman_tui.tui.screens.coach import Coach

        self.show(Coach(self, self.match))

    def settings(self) -> None:
        from hangman_tui.tui.screens.settings import SettingsMenu

        self.show(SettingsMenu(self))

    def change(self, name: str, value: object) -> None:
        self.sitting.change(name, value)
        i18n.set_language(self.sitting.settings.ui_lang)
        if name == "theme":
            self.refresh_css(animate=False)

    def begin(self, plan: Plan) -> None:
        """What the flags ask for starts without a question about a suspended round."""
        if plan.resume:
            self.resume()
        elif self.sitting.question(plan):
            self.follow(plan)
        else:
            self._start(plan)

    def follow(self, plan: Plan) -> None:
        """Ask what the plan leaves open, or start it."""
        match self.sitting.question(plan):
            case "language":
                self.show(LanguageMenu(self, plan))
            case "category":
                self.show(CategoryGrid(self, plan, self.sitting.last_choice()[1]))
            case None if suspended := self.sitting.in_the_way(plan):
                resume, keep, replace = sentences.suspended_answers()
                answers = [
                    Command("1", resume, self.resume),
                    Command("2", keep, partial(self._start, plan)),
                    Command("3", replace, partial(self._start, plan, replacing=suspended)),
                ]
                question = sentences.suspended_question(names.place(suspended))
                self.show(Question(self, question, answers, self.home))
                self.view.wait_to_be_seen()
            case None:
                self._start(plan)

    def _start(self, plan: Plan, *, replacing: Round | None = None) -> None:
        if replacing:
            self.sitting.give_up(replacing)
        self.match = self.sitting.start(plan)
        self.match.watch(self._on_snapshot)
        self.next_round()

    def resume(self) -> None:
        self.match, suspended = self.sitting.resume(self._plan)
        self.match.watch(self._on_snapshot)
        self.match.take_up(suspended)

    def next_round(self) -> None:
        if self.sitting.question(self.match.plan):
            # The round was resumed, and its list is not at hand.
            self.follow(self.match.plan)
        elif self.match.mode.asks_secret:
            self.show(SecretEntry(self, self.match))
        else:
            self.match.deal()

    def show_round(self) -> None:
        screen = ScoreDialog if self.match.state.over else Board
        self.show(screen(self, self.match))

    def _on_snapshot(self, state: GameState) -> None:
        if state.over or not isinstance(self.view, Board):
            self.show_round()
        if state.over:
            self.view.wait_to_be_seen()
