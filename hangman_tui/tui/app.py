"""The application: its look, the loop that shows each step of the flow, and how a task asks.

A task is straight code in the one worker that runs the game. The module of a screen or a task is
imported when it is first needed, because most launches need few of them.
"""

from __future__ import annotations

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from textual import events, work
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen
from textual.worker import WorkerError

from hangman_tui.files import STYLES
from hangman_tui.flow import steps
from hangman_tui.flow.flow import Flow
from hangman_tui.notices import N_, GameError, Notice
from hangman_tui.text import i18n
from hangman_tui.text.i18n import _, sentence
from hangman_tui.tui import menus, rounds
from hangman_tui.tui.input_queue import QUIT_KEYS, InputQueue
from hangman_tui.tui.screens.base import Answer, BaseScreen, Quit
from hangman_tui.tui.terminal import TerminalApp
from hangman_tui.tui.themes import THEMES, AsciiFilter

if TYPE_CHECKING:
    from hangman_tui.classroom.host import Host
    from hangman_tui.classroom.saved_class import Hosting
    from hangman_tui.speech import Speaker

T = TypeVar("T")

_ASCII_FILTER = AsciiFilter()


class HangmanApp(TerminalApp):
    CSS_PATH = STYLES
    NOTIFICATION_TIMEOUT = 8
    BINDINGS = [
        Binding(",".join(QUIT_KEYS), "quit", N_("Quit"), priority=True, key_display="^c"),
        Binding("ctrl+z", "suspend_process", priority=True, show=False),
    ]

    def __init__(
        self, flow: Flow, host: Host | None = None, hosting: Hosting | None = None
    ) -> None:
        """With a host, it starts on that class's screen. `hosting` is how to serve a new class."""
        super().__init__()
        self.flow, self.session = flow, flow.session
        self.host, self.hosting = host, hosting
        self.input = InputQueue(self, self._deliver)
        self._answers: asyncio.Queue[Answer] = asyncio.Queue()
        # What has been told since the last key or click.
        self._news: list[str] = []
        self._usual_animation = self.animation_level
        for theme in THEMES.values():
            self.register_theme(theme)
        # Setting the first theme in the usual way would parse the stylesheet twice.
        self.set_reactive(App.theme, self.session.settings.theme)
        self.stylesheet.set_variables(self.get_css_variables())
        self._apply_settings()

    # The game, step by step.

    async def on_mount(self) -> None:
        self.run_worker(self.input.run(), group="game")
        self.screen_change_signal.subscribe(self, self._drop_old_notices, immediate=True)
        self._game = self._play()
        # Without this wait, an empty screen would be painted first.
        await self.input.ready()
        self.session.notices.deliver_to(self.tell)

    async def on_unmount(self) -> None:
        """A task that was cancelled may still have a class to stop."""
        with suppress(WorkerError):
            await self._game.wait()

    @work(group="game")
    async def _play(self) -> None:
        try:
            step = await self._first_step()
            while self.return_code is None:
                following = None
                with self.telling():
                    following = await self.show(step or self.flow.menu())
                step = following
        finally:
            self.input.stop_waiting()

    async def _first_step(self) -> steps.Step | None:
        if not self.host:
            return self.flow.begin()
        from hangman_tui.tui import classes

        return await classes.go_on_hosting(self, self.host)

    async def show(self, step: steps.Step) -> steps.Step | None:
        """Gives the step that follows from the player's answer, or None for the main menu."""
        match step:
            case steps.ShowMenu():
                return await menus.main_menu(self, step)
            case steps.ShowWays():
                return await menus.ways_to_play(self, step)
            case steps.AskLanguage():
                return await menus.ask_language(self, step)
            case steps.AskCategory():
                return await menus.ask_category(self, step)
            case steps.AskRounds():
                return await menus.ask_rounds(self, step)
            case steps.AskAboutUnfinished():
                return await menus.ask_about_unfinished(self, step)
            case steps.AskSecret():
                return await rounds.ask_secret(self, step)
            case steps.MeetWords():
                from hangman_tui.tui import study

                return await study.meet_words(self, step)
            case steps.ShowSitting():
                from hangman_tui.tui import study

                return await study.show_sitting(self, step)
            case steps.PlayRound():
                return await rounds.play(self, step)
            case steps.ShowScore():
                return await rounds.show_score(self, step)
            case steps.ShowSummary():
                return await rounds.show_summary(self, step)
            case steps.HostClass():
                from hangman_tui.tui import classes

                return await classes.host_new_class(self, step)

    # What a task uses to show a screen, to ask and to tell.

    async def switch_to(self, screen: Screen[Any]) -> None:
        """Make it the only screen above Textual's empty default one."""
        with self.batch_update():
            while len(self.screen_stack) > 2:
                await self.pop_screen()
            await (self.switch_screen if len(self.screen_stack) > 1 else self.push_screen)(screen)
        self.forget_removed_widgets()

    async def answer_from(self, screen: BaseScreen[T]) -> T:
        """The next answer of a screen that is showing, and that stays."""
        with self.input.taken():
            while (answer := await self._answers.get()).screen is not screen:
                pass
        return cast(T, answer.value)

    def on_answer(self, answer: Answer) -> None:
        self._answers.put_nowait(answer)

    async def visit(self, screen: BaseScreen[T]) -> T:
        await self.switch_to(screen)
        return await self.answer_from(screen)

    async def show_over(self, screen: Screen[T]) -> T | None:
        """Show it over the present screen, until it is dismissed."""
        with self.input.taken():
            return await self.push_screen_wait(screen)

    async def confirm(self, question: str, yes: str, no: str = "") -> bool:
        from hangman_tui.tui.screens.question import confirmation

        return bool(await self.show_over(confirmation(question, no or _("Back"), yes)))

    async def choose(self, question: str, options: Sequence[tuple[str, T]]) -> T | None:
        from hangman_tui.tui.screens.question import numbered_question

        return await self.show_over(numbered_question(question, options))

    async def ask(self, question: str, suggestion: str) -> str:
        """Empty if the player goes back."""
        from hangman_tui.tui.screens.question import Prompt

        return await self.show_over(Prompt(question, suggestion)) or ""

    async def quit_after(self, question: str) -> None:
        """End the game if the player agrees, or at once if there is no question."""
        if not question or await self.confirm(question, _("Quit")):
            self.exit()

    def tell(self, news: Notice | str) -> None:
        self._news.append(sentence(news) if isinstance(news, Notice) else news)
        self.notify(self._news[-1], markup=False)

    def _drop_old_notices(self, _screen: Screen[Any]) -> None:
        """A notice leaves with its screen, unless it came on the way to the next one."""
        self.clear_notifications_except(self._news)

    @contextmanager
    def telling(self) -> Iterator[None]:
        """What cannot be done is said in a notice, and the task goes on."""
        try:
            yield
        except GameError as error:
            self.tell(error.notice)

    # Keys that work on every screen.

    async def on_event(self, event: events.Event) -> None:
        if not self.input.hold(event):
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        self._news.clear()
        await super().on_event(event)

    def simulate_key(self, key: str) -> None:
        """A click on the footer stands for its key, and has had its turn already."""
        self.call_later(super().on_event, events.Key(key, None))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "listen":
            word = self._word_to_hear()
            return word is not None and self._speaker.has_voice(word[1])
        # In a text area, Ctrl+Z undoes. While a class plays, it would freeze every pupil.
        return action != "suspend_process" or not (hasattr(self.focused, "undo") or self.host)

    @cached_property
    def _speaker(self) -> Speaker:
        from hangman_tui.speech import Speaker

        speaker = Speaker()
        speaker.look_for_voices(then=lambda: self.call_later(self.refresh_bindings))
        return speaker

    def _word_to_hear(self) -> tuple[str, str] | None:
        return self.screen.word_to_hear() if isinstance(self.screen, BaseScreen) else None

    def action_listen(self) -> None:
        if word := self._word_to_hear():
            self._speaker.say(*word)

    async def action_help(self) -> None:
        from hangman_tui.tui.screens.page import Help

        await self.push_screen(Help())

    async def action_quit(self) -> None:
        if isinstance(screen := self.screen, BaseScreen) and screen.ANSWERS_QUIT:
            screen.answer(Quit())
        else:
            self.exit()

    # The look.

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return THEMES["dark"].variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _ASCII_FILTER] if self.has_class("-ascii") else filters

    def _apply_settings(self) -> None:
        settings = self.session.settings
        i18n.set_language(settings.ui_lang)
        self.theme = settings.theme
        self.animation_level = self._usual_animation if settings.animation else "none"
        # Filled shapes need colour and block signs. Without either, they are drawn as outlines.
        self.update_classes(
            {"-ascii": settings.ascii, "-outlines": settings.ascii or self.no_color}
        )

    async def change_setting(self, name: str, value: object) -> None:
        self.session.preferences.change(name, value)
        self._apply_settings()
        await rounds.forget_screens(self)
        if name in ("ui_lang", "ascii"):
            await self.screen.recompose()

    async def action_next_interface_language(self) -> None:
        codes = i18n.INTERFACE_LANGUAGES
        following = (codes.index(i18n.language()) + 1) % len(codes)
        await self.change_setting("ui_lang", codes[following])
