"""The application, with the screens beside the way from the menu to a score."""

from functools import partial

from textual import on
from textual.binding import Binding

from hangman_tui.library.typed_path import typed_path
from hangman_tui.notices import FileInTheWayError, ListError, ListExistsError, Topic
from hangman_tui.text import i18n, teams
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui import messages
from hangman_tui.tui.input_queue import QUIT_KEYS
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.teacher_app import TeacherApp


class HangmanApp(TeacherApp):
    BINDINGS = [
        Binding(",".join(QUIT_KEYS), "quit", N_("Quit"), priority=True, key_display="^c"),
        Binding("ctrl+z", "suspend_process", priority=True, show=False),
    ]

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

    @on(messages.SaveSheet)
    def _save_sheet(self, message: messages.SaveSheet) -> None:
        from hangman_tui.text import lists

        def save(typed: str, *, replace: bool = False) -> None:
            try:
                path = message.write(typed_path(typed), replace=replace)
            except FileInTheWayError as error:
                again = partial(save, typed, replace=True)
                question = lists.file_in_the_way(error.notice.values["path"])
                self.post_message(messages.Confirm(question, _("Back"), _("Replace"), again))
            else:
                self.notify(lists.saved_as(path.absolute()), markup=False, timeout=5)

        self.post_message(messages.Ask(lists.save_question(), message.suggestion, save))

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
        """In a text area, Ctrl+Z undoes. While a class plays, it would freeze every pupil."""
        return action != "suspend_process" or not (hasattr(self.focused, "undo") or self.host)

    async def action_menu(self) -> None:
        await self.show(self.flow.menu())

    async def action_continue(self) -> None:
        await self.show(self.flow.resume())

    def action_teams(self) -> None:
        self._ask_until_valid(teams.request(), teams.suggestion(), self.flow.with_teams)

    async def action_next_interface_language(self) -> None:
        codes = i18n.INTERFACE_LANGUAGES
        await self._change_setting(
            "ui_lang", codes[(codes.index(i18n.language()) + 1) % len(codes)]
        )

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
