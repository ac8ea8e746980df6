"""Navigation: turns each step of the flow into a screen, and each screen's answer into a step."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual import on
from textual.app import App
from textual.binding import Binding
from textual.filter import ANSIToTruecolor, LineFilter
from textual.screen import Screen

from hangman_tui.bundled import STYLES
from hangman_tui.notices import ListExistsError, Notice, StorageError
from hangman_tui.play import steps
from hangman_tui.play.flow import Flow
from hangman_tui.play.match import Match
from hangman_tui.play.series import Series
from hangman_tui.text import i18n, names, sentences
from hangman_tui.text.i18n import N_, _
from hangman_tui.text.notices import sentence
from hangman_tui.tui import messages
from hangman_tui.tui.input_queue import QUIT_KEYS, InputQueueApp
from hangman_tui.tui.themes import THEMES, AsciiFilter

_ASCII_FILTER = AsciiFilter()


# A screen's module is imported when it is first shown, because most launches need only one.
class HangmanApp(InputQueueApp):
    CSS_PATH = STYLES
    NOTIFICATION_TIMEOUT = 8
    BINDINGS = [
        Binding(",".join(QUIT_KEYS), "quit", N_("Quit"), priority=True, key_display="^c"),
        Binding("ctrl+z", "suspend_process", priority=True, show=False),
    ]

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.session = flow.session
        super().__init__()
        self._usual_animation = self.animation_level
        for theme in THEMES.values():
            self.register_theme(theme)
        # Setting the first theme in the usual way would parse the stylesheet twice.
        self.set_reactive(App.theme, self.session.settings.theme)
        self.stylesheet.set_variables(self.get_css_variables())
        self._apply_settings()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return THEMES["dark"].variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        # The themes have no ANSI colours, so looking for some in every line is wasted time.
        filters = [x for x in super().get_line_filters() if not isinstance(x, ANSIToTruecolor)]
        return [*filters, _ASCII_FILTER] if self.has_class("-ascii") else filters

    async def on_mount(self) -> None:
        await self.show(self.flow.begin())
        self.session.notices.deliver_to(self._tell)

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
        from hangman_tui.tui.screens.question import Answer, Question

        async def settle(answer: steps.Suspended | None) -> None:
            await self.show(self.flow.settle(step, answer) if answer else self.flow.menu())

        offered = enumerate(sentences.suspended_answers(), 1)
        answers = [Answer(str(number), *each) for number, each in offered]
        text = sentences.suspended_question(names.place(step.suspended))
        await self.push_screen(Question(text, answers, unasked=True), settle)

    def _tell(self, notice: Notice) -> None:
        self.notify(sentence(notice), markup=False)

    def _apply_settings(self) -> None:
        settings = self.session.settings
        i18n.set_language(settings.ui_lang)
        self.theme = settings.theme
        self.animation_level = self._usual_animation if settings.animation else "none"
        # Filled shapes need colour and block signs. Without either, they are drawn as outlines.
        self.update_classes(
            {"-ascii": settings.ascii, "-outlines": settings.ascii or self.no_color}
        )

    @on(messages.Planned)
    async def _follow(self, message: messages.Planned) -> None:
        await self.show(self.flow.follow(message.plan))

    @on(messages.RoundChanged)
    async def _show_round(self, message: messages.RoundChanged) -> None:
        await self.show(self.flow.play(message.series, message.match))

    @on(messages.WentOn)
    async def _go_on(self, message: messages.WentOn) -> None:
        await self.show(self.flow.go_on(message.series))

    @on(messages.Requested)
    async def _run_requested(self, message: messages.Requested) -> None:
        await self.run_action(message.action)

    @on(messages.ReviewRequested)
    async def _review(self, message: messages.ReviewRequested) -> None:
        from hangman_tui.tui.screens.coach import Coach

        await self.push_screen(Coach(message.match))

    @on(messages.LevelChosen)
    def _set_level(self, message: messages.LevelChosen) -> None:
        self.flow.set_level(message.plan, message.level)

    @on(messages.SettingChanged)
    async def _on_setting_changed(self, message: messages.SettingChanged) -> None:
        await self._change_setting(message.name, message.value)

    async def _change_setting(self, name: str, value: object) -> None:
        self.session.preferences.change(name, value)
        self._apply_settings()
        # The reused screens were built with the old settings.
        for reused in filter(self.is_screen_installed, ("board", "score")):
            screen = self.get_screen(reused)
            self.uninstall_screen(screen)
            await screen.remove()
        if name in ("ui_lang", "ascii"):
            await self.screen.recompose()

    @on(messages.Confirm)
    async def _confirm(self, message: messages.Confirm) -> None:
        from hangman_tui.tui.screens.question import confirmation

        def answered(agreed: bool | None) -> None:
            if agreed:
                message.then()

        await self.push_screen(confirmation(message.question, message.no, message.yes), answered)

    @on(messages.ShowText)
    async def _show_text(self, message: messages.ShowText) -> None:
        from hangman_tui.tui.screens.page import TextPage

        await self.push_screen(TextPage(message.heading, message.lines))

    @on(messages.ListAccepted)
    async def _add_list(self, message: messages.ListAccepted) -> None:
        from hangman_tui.text import lists

        shelf = self.session.shelf
        try:
            own = shelf.own.add(message.deck, replace=message.replace)
        except ListExistsError:
            again = partial(self.post_message, messages.ListAccepted(message.deck, replace=True))
            question = lists.replace_question(message.deck.name)
            self.post_message(messages.Confirm(question, _("Back"), _("Replace"), again))
        except StorageError as error:
            self._tell(error.notice)
        else:
            await self.show(self.flow.show_category(own.language, shelf.category_id(own)))
            self.notify(lists.added(own), markup=False)

    async def action_menu(self) -> None:
        await self.show(self.flow.menu())

    async def action_continue(self) -> None:
        await self.show(self.flow.resume())

    async def action_next_interface_language(self) -> None:
        codes = i18n.INTERFACE_LANGUAGES
        await self._change_setting(
            "ui_lang", codes[(codes.index(i18n.language()) + 1) % len(codes)]
        )

    async def action_help(self) -> None:
        from hangman_tui.tui.screens.help import Help

        await self.push_screen(Help())

    async def action_statistics(self) -> None:
        from hangman_tui.progress.stats import statistics
        from hangman_tui.tui.screens.statistics import Statistics

        today = self.session.today
        await self._switch_to(Statistics(statistics(self.session.store, today), today))

    async def action_settings(self) -> None:
        from hangman_tui.tui.screens.settings import SettingsScreen

        await self._switch_to(SettingsScreen(self.session.settings))

    async def action_add(self) -> None:
        from hangman_tui.tui.screens.file_picker import FilePicker

        await self._switch_to(FilePicker())

    @on(messages.FileChosen)
    async def _preview(self, message: messages.FileChosen) -> None:
        from hangman_tui.tui.screens.list_preview import ListPreview

        await self.push_screen(ListPreview(message.path))
