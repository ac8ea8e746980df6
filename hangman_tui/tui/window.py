"""The full screen as a task sees it: it shows screens, and asks and tells as a `Dialogue`."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar, cast

from textual.screen import Screen

from hangman_tui.flow.flow import Flow
from hangman_tui.notices import GameError, Notice
from hangman_tui.text import i18n
from hangman_tui.text.i18n import _, sentence
from hangman_tui.tui.input_queue import InputQueue
from hangman_tui.tui.screens.base import Answer, BaseScreen
from hangman_tui.tui.terminal import TerminalApp

if TYPE_CHECKING:
    from hangman_tui.classroom.records.class_file import Hosting
    from hangman_tui.classroom.web.host import Host

T = TypeVar("T")

# These two screens are built once and reused, which is several times faster.
BOARD, SCORE = "board", "score"


class Window:
    def __init__(self, app: TerminalApp, flow: Flow, input: InputQueue) -> None:
        self.app = app
        self.flow, self.session = flow, flow.session
        self.input = input
        self.answers: asyncio.Queue[Answer] = asyncio.Queue()
        # What has been told since the last key or click.
        self.news: list[str] = []
        # The class that is being served, and how the flags say to serve a new one.
        self.host: Host | None = None
        self.hosting: Hosting | None = None
        self._usual_animation = app.animation_level

    async def switch_to(self, screen: Screen[Any]) -> None:
        """Make it the only screen above Textual's empty default one."""
        with self.app.batch_update():
            while len(self.app.screen_stack) > 2:
                await self.app.pop_screen()
            await (
                self.app.switch_screen if len(self.app.screen_stack) > 1 else self.app.push_screen
            )(screen)
        self.app.forget_removed_widgets()

    async def answer_from(self, screen: BaseScreen[T]) -> T:
        """The next answer of a screen that is showing, and that stays."""
        with self.input.taken():
            while (answer := await self.answers.get()).screen is not screen:
                pass
        return cast(T, answer.value)

    async def visit(self, screen: BaseScreen[T]) -> T:
        await self.switch_to(screen)
        return await self.answer_from(screen)

    async def show_over(self, screen: Screen[T]) -> T | None:
        """Show it over the present screen, until it is dismissed."""
        with self.input.taken():
            return await self.app.push_screen_wait(screen)

    async def confirm(self, question: str, yes: str, no: str = "") -> bool:
        from hangman_tui.tui.screens.question import confirmation

        return bool(await self.show_over(confirmation(question, no or _("Back"), yes)))

    async def choose(self, question: str, options: Sequence[tuple[str, T]]) -> T | None:
        from hangman_tui.tui.screens.question import choice

        return await self.show_over(choice(question, options))

    async def ask(self, question: str, suggestion: str, refused: str = "") -> str:
        from hangman_tui.tui.screens.question import Prompt

        return await self.show_over(Prompt(question, refused or suggestion)) or ""

    async def wait_for(self, label: str, work: Callable[[Callable[[float], None]], T]) -> T:
        from hangman_tui.tui.screens.question import Waiting

        def report(share: float) -> None:
            if self.app.return_code is not None:
                # The player has quit, and the thread would keep the program from ending.
                raise asyncio.CancelledError
            dialog.call_later(dialog.show, share)

        await self.app.push_screen(dialog := Waiting(label))
        try:
            with self.input.taken():
                return await asyncio.to_thread(work, report)
        finally:
            if self.app.return_code is None:
                await self.app.pop_screen()

    async def quit_after(self, question: str) -> None:
        """End the game if the player agrees, or at once if there is no question."""
        if not question or await self.confirm(question, _("Quit")):
            self.app.exit()

    def tell(self, news: Notice | str) -> None:
        self.news.append(sentence(news) if isinstance(news, Notice) else news)
        self.app.notify(self.news[-1], markup=False)

    def drop_old_notices(self, _screen: Screen[Any]) -> None:
        """Clear the notices of the last screen, but not those that came on the way to this one."""
        self.app.clear_notifications_except(self.news)

    @contextmanager
    def telling(self) -> Iterator[None]:
        """Tell the player of a `GameError` in the block, and go on after it."""
        try:
            yield
        except GameError as error:
            self.tell(error.notice)

    def apply_settings(self) -> None:
        app, settings = self.app, self.session.settings
        i18n.set_language(settings.ui_lang)
        app.theme = settings.theme
        app.sub_title = self.session.profile.name if self.session.profiles.are_several else ""
        app.animation_level = self._usual_animation if settings.animation else "none"
        # Filled shapes need colour and block signs. Without either, they are drawn as outlines.
        app.update_classes({"-ascii": settings.ascii, "-outlines": settings.ascii or app.no_color})

    async def take_up_settings(self) -> None:
        """Apply them after a change, or after a change of player."""
        self.apply_settings()
        # The reused screens were built with the old settings.
        for reused in filter(self.app.is_screen_installed, (BOARD, SCORE)):
            self.app.uninstall_screen(screen := self.app.get_screen(reused))
            await screen.remove()

    async def change_setting(self, name: str, value: object) -> None:
        self.session.preferences.change(name, value)
        await self.take_up_settings()
        if name in ("ui_lang", "ascii"):
            await self.app.screen.recompose()
