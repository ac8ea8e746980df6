"""The application: its look, and the screens beside the way from the menu to a score."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.app import App
from textual.binding import Binding
from textual.filter import ANSIToTruecolor, LineFilter

from hangman_tui.bundled import STYLES
from hangman_tui.notices import ListError, ListExistsError, Topic
from hangman_tui.play.flow import Flow
from hangman_tui.text import i18n
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui import messages
from hangman_tui.tui.input_queue import QUIT_KEYS
from hangman_tui.tui.navigator import Navigator
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.themes import THEMES, AsciiFilter

_ASCII_FILTER = AsciiFilter()


class HangmanApp(Navigator):
    CSS_PATH = STYLES
    NOTIFICATION_TIMEOUT = 8
    BINDINGS = [
        Binding(",".join(QUIT_KEYS), "quit", N_("Quit"), priority=True, key_display="^c"),
        Binding("ctrl+z", "suspend_process", priority=True, show=False),
    ]

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow)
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

    def _apply_settings(self) -> None:
        settings = self.session.settings
        i18n.set_language(settings.ui_lang)
        self.theme = settings.theme
        self.animation_level = self._usual_animation if settings.animation else "none"
        # Filled shapes need colour and block signs. Without either, they are drawn as outlines.
        self.update_classes(
            {"-ascii": settings.ascii, "-outlines": settings.ascii or self.no_color}
        )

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

    @on(messages.ListAccepted)
    async def _keep_list(self, message: messages.ListAccepted) -> None:
        from hangman_tui.text import lists

        shelf, deck = self.session.shelf, message.deck
        with self._telling():
            if message.edited:
                await self.action_lists(shelf.own.update(message.edited, deck).id)
                return
            try:
                own = shelf.own.add(deck, replace=message.replace)
            except ListExistsError:
                again = partial(self.post_message, messages.ListAccepted(deck, replace=True))
                question = lists.replace_question(deck.name)
                self.post_message(messages.Confirm(question, _("Back"), _("Replace"), again))
                return
            await self.show(self.flow.show_category(own.language, shelf.category_id(own)))
            self.notify(lists.added(own), markup=False, timeout=3)

    @on(messages.PlayList)
    async def _play_list(self, message: messages.PlayList) -> None:
        category = self.session.shelf.category_id(message.own)
        step = self.flow.show_category(message.own.language, category)
        await self.show(self.flow.follow(step.plan._replace(category=category)))

    @on(messages.EditList)
    async def _edit_list(self, message: messages.EditList) -> None:
        from hangman_tui.tui.screens.list_editor import MOST_ENTRIES, ListEditor

        own = message.own
        with self._telling():
            if own and own.size > MOST_ENTRIES:
                raise ListError(Topic.TOO_LONG_TO_EDIT, limit=MOST_ENTRIES)
            await self._switch_to(ListEditor(own, own and self.session.shelf.own.deck(own)))

    async def action_lists(self, chosen: str = "") -> None:
        from hangman_tui.tui.screens.my_lists import MyLists

        await self._switch_to(MyLists(self.session.shelf, chosen))

    async def action_quit(self) -> None:
        screen = self.screen
        if isinstance(screen, BaseScreen):
            screen.leave(self.exit)
        else:
            self.exit()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """In a text area, Ctrl+Z undoes."""
        return action != "suspend_process" or not hasattr(self.focused, "undo")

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
        from hangman_tui.tui.screens.list_import import ListImport

        await self.push_screen(ListImport(message.path))
