"""Turns each step of the flow into a screen, and each screen's answer into a step."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from textual import on
from textual.screen import Screen

from hangman_tui.notices import GameError, Notice
from hangman_tui.play import steps
from hangman_tui.play.flow import Flow
from hangman_tui.play.match import Match
from hangman_tui.play.series import Series
from hangman_tui.text import names, sentences
from hangman_tui.text.notices import sentence
from hangman_tui.tui import messages
from hangman_tui.tui.input_queue import InputQueueApp

T = TypeVar("T")


# A screen's module is imported when it is first shown, because most launches need only one.
class Navigator(InputQueueApp):
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.session = flow.session
        super().__init__()

    async def show(self, step: steps.Step) -> None:
        with self.batch_update():
            match step:
                case steps.ShowMenu() | steps.AskLanguage():
                    from hangman_tui.tui.screens.language_menu import menu_for

                    await self._switch_to(menu_for(step))
                case steps.AskCategory():
                    from hangman_tui.tui.screens.category_grid import CategoryGrid

                    await self._switch_to(CategoryGrid(step))
                case steps.AskSecret():
                    from hangman_tui.tui.screens.secret_entry import SecretEntry

                    await self._switch_to(SecretEntry(step.series))
                case steps.AskRounds():
                    decide = partial(self.flow.with_rounds, step)
                    self._ask_until_valid(sentences.rounds_question(step), str(step.usual), decide)
                case steps.AskAboutSuspended():
                    await self._ask_about_suspended(step)
                case steps.PlayRound():
                    await self._show_board(step.series, step.match)
                case steps.ShowScore():
                    await self._show_board(step.series, step.match)
                    await self._show_score(step)
                case steps.ShowSummary():
                    from hangman_tui.tui.screens.summary import Summary

                    await self.push_screen(Summary(step.series))

    async def _switch_to(self, screen: Screen[Any]) -> None:
        """Make it the only screen above Textual's empty default one."""
        while len(self.screen_stack) > 2:
            await self.pop_screen()
        await (self.switch_screen if len(self.screen_stack) > 1 else self.push_screen)(screen)
        self.forget_removed_widgets()

    # The board and the score dialog are built once and reused, which is several times faster.
    async def _show_board(self, series: Series, match: Match) -> None:
        from hangman_tui.tui.screens.game_board import GameBoard

        picture = self.session.settings.picture
        if not self.is_screen_installed("board"):
            self.install_screen(GameBoard(series, match, picture), "board")
        board = self.get_screen("board", GameBoard)
        await self._switch_to(board)
        board.present(series, match)

    async def _show_score(self, step: steps.ShowScore) -> None:
        from hangman_tui.tui.screens.score_dialog import ScoreDialog

        if not self.is_screen_installed("score"):
            self.install_screen(ScoreDialog(step), "score")
        dialog = self.get_screen("score", ScoreDialog)
        await self.push_screen(dialog)
        dialog.present(step)

    async def _ask_about_suspended(self, step: steps.AskAboutSuspended) -> None:
        async def settle(answer: steps.Suspended) -> None:
            await self.show(self.flow.settle(step, answer))

        text = sentences.suspended_question(names.place(step.suspended))
        await self._choose(text, sentences.suspended_answers(), settle)

    async def _choose(
        self, text: str, options: list[tuple[str, T]], then: Callable[[T], Awaitable[None]]
    ) -> None:
        """A question on the way to a game. Without an answer, the player gets the menu."""
        from hangman_tui.tui.screens.question import Answer, Question

        async def answered(answer: T | None) -> None:
            await (self.show(self.flow.menu()) if answer is None else then(answer))

        answers = [Answer(str(number), *each) for number, each in enumerate(options, 1)]
        await self.push_screen(Question(text, answers, unasked=True), answered)

    def _ask_until_valid(
        self, question: str, usual: str, decide: Callable[[str], steps.Step]
    ) -> None:
        """A typed answer leads to the next step. It is asked for again until the flow takes it."""

        def answered(typed: str) -> None:
            try:
                self.call_later(self.show, decide(typed))
            except GameError as error:
                self._tell(error.notice)
                self._ask_until_valid(question, typed, decide)

        self.post_message(messages.Ask(question, usual, answered))

    def _tell(self, notice: Notice) -> None:
        self.notify(sentence(notice), markup=False)

    @contextmanager
    def _telling(self) -> Iterator[None]:
        """What cannot be done is said in a notice, and the screen stays."""
        try:
            yield
        except GameError as error:
            self._tell(error.notice)

    @on(messages.Planned)
    async def _follow(self, message: messages.Planned) -> None:
        await self.show(self.flow.follow(message.plan))

    @on(messages.RoundChanged)
    async def _show_round(self, message: messages.RoundChanged) -> None:
        await self.show(self.flow.play(message.series, message.match))

    @on(messages.WentOn)
    async def _go_on(self, message: messages.WentOn) -> None:
        await self.show(self.flow.go_on(message.series))

    @on(messages.Confirm)
    async def _confirm(self, message: messages.Confirm) -> None:
        from hangman_tui.tui.screens.question import confirmation

        def answered(agreed: bool | None) -> None:
            if agreed:
                with self._telling():
                    message.then()

        await self.push_screen(confirmation(message.question, message.no, message.yes), answered)

    @on(messages.Ask)
    async def _ask(self, message: messages.Ask) -> None:
        from hangman_tui.tui.screens.prompt import Prompt

        def answered(text: str | None) -> None:
            if text:
                with self._telling():
                    message.then(text)

        await self.push_screen(Prompt(message.question, message.suggestion), answered)

    @on(messages.ShowText)
    async def _show_text(self, message: messages.ShowText) -> None:
        from hangman_tui.tui.screens.page import TextPage

        await self.push_screen(TextPage(message.heading, message.lines))
