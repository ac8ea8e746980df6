"""Navigation: which screen shows when."""

from collections.abc import Callable

from textual import events
from textual.app import App

from hangman_tui.bundled import STYLES
from hangman_tui.engine.state import GameState
from hangman_tui.play.match import Match
from hangman_tui.play.plan import Plan
from hangman_tui.play.sitting import Sitting
from hangman_tui.tui.input import Router
from hangman_tui.tui.screens.board import Board
from hangman_tui.tui.screens.categories import CategoryGrid
from hangman_tui.tui.screens.entry import SecretEntry
from hangman_tui.tui.screens.help import Help
from hangman_tui.tui.screens.menu import LanguageMenu, MainMenu
from hangman_tui.tui.screens.score import ScoreDialog
from hangman_tui.tui.themes import THEMES
from hangman_tui.tui.view import View


class HangmanApp(App[None]):
    CSS_PATH = STYLES
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    match: Match

    def __init__(self, sitting: Sitting, plan: Plan) -> None:
        super().__init__()
        self.sitting = sitting
        self._plan = plan
        self._router = Router(self)
        self._next: View | None = None
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = THEMES["dark"].name

    def on_mount(self) -> None:
        if self._plan.language or self._plan.mode != Plan().mode:
            self.follow(self._plan)
        else:
            self.show(MainMenu(self._plan, animated=self.animation_level != "none"))

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
            return
        view = self.screen
        if isinstance(view, View) and self._router.route(event, view) and self._next is None:
            view.redraw()

    def show(self, view: View) -> None:
        """One screen at a time. It is in place before the next key is looked at."""
        self._next = view
        self.call_next(self._switch)

    async def _switch(self) -> None:
        view, self._next = self._next, None
        if view is not None:
            first = not isinstance(self.screen, View)
            await (self.push_screen(view) if first else self.switch_screen(view))

    def home(self) -> None:
        self.show(MainMenu(self._plan.afresh()))

    def help(self, back: Callable[[], None]) -> None:
        self.show(Help(back))

    def follow(self, plan: Plan) -> None:
        """Ask what the plan leaves open, or start it."""
        self._plan = plan
        match self.sitting.question(plan):
            case "language":
                self.show(LanguageMenu(plan))
            case "category":
                self.show(CategoryGrid(plan))
            case None:
                self.match = self.sitting.start(plan)
                self.match.subscribe(self._on_snapshot)
                self.next_round()

    def next_round(self) -> None:
        if self.match.mode.asks_secret:
            self.show(SecretEntry(self.match))
        else:
            self.match.deal()

    def show_round(self) -> None:
        self.show(ScoreDialog(self.match) if self.match.state.over else Board(self.match))

    def _on_snapshot(self, state: GameState) -> None:
        if state.over or not isinstance(self.screen, Board):
            self.show_round()
