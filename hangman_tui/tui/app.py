"""Navigation: which screen shows when."""

from collections.abc import Callable

from textual import events, on
from textual.app import ComposeResult

from hangman_tui.bundled import STYLES
from hangman_tui.engine.state import GameState
from hangman_tui.play.match import Match
from hangman_tui.play.plan import Plan
from hangman_tui.play.sitting import Sitting
from hangman_tui.tui.canvas import Canvas
from hangman_tui.tui.input import Router
from hangman_tui.tui.screens.board import Board
from hangman_tui.tui.screens.categories import CategoryGrid
from hangman_tui.tui.screens.entry import SecretEntry
from hangman_tui.tui.screens.help import Help
from hangman_tui.tui.screens.menu import LanguageMenu, MainMenu
from hangman_tui.tui.screens.score import ScoreDialog
from hangman_tui.tui.terminal import TerminalApp
from hangman_tui.tui.themes import THEMES
from hangman_tui.tui.view import View


class HangmanApp(TerminalApp):
    CSS_PATH = STYLES

    match: Match

    def __init__(self, sitting: Sitting, plan: Plan) -> None:
        self.sitting = sitting
        super().__init__()
        self.view = View(self)
        self._plan = plan
        self._router = Router(self, self.view)
        self._canvas = Canvas()

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | THEMES[self.sitting.settings.theme]

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_mount(self) -> None:
        if self._plan.skips_menu:
            self.follow(self._plan)
        else:
            self.show(MainMenu(self, self._plan, animated=self.animation_level != "none"))
        self.redraw()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif self._router.route(event, self.view):
            self.redraw()

    @on(Canvas.Resized)
    def redraw(self) -> None:
        self.view.lay_out(*self.size)
        self._canvas.show(self.view.frame, ascii_only=self.sitting.settings.ascii)

    def show(self, view: View) -> None:
        self.view = view

    def home(self) -> None:
        self.show(MainMenu(self, self._plan.afresh()))

    def help(self, back: Callable[[], None]) -> None:
        self.show(Help(self, back))

    def follow(self, plan: Plan) -> None:
        """Ask what the plan leaves open, or start it."""
        self._plan = plan
        match self.sitting.question(plan):
            case "language":
                self.show(LanguageMenu(self, plan))
            case "category":
                self.show(CategoryGrid(self, plan))
            case None:
                self.match = self.sitting.start(plan)
                self.match.subscribe(self._on_snapshot)
                self.next_round()

    def next_round(self) -> None:
        if self.match.mode.asks_secret:
            self.show(SecretEntry(self, self.match))
        else:
            self.match.deal()

    def show_round(self) -> None:
        self.show(
            ScoreDialog(self, self.match) if self.match.state.over else Board(self, self.match)
        )

    def _on_snapshot(self, state: GameState) -> None:
        if state.over or not isinstance(self.view, Board):
            self.show_round()
