"""The teacher's screen while a class plays. It may be on a projector, so it shows no secret."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, Vertical
from textual.geometry import Size
from textual.widgets import Digits

from hangman_tui.classroom import wording
from hangman_tui.classroom.host import Host
from hangman_tui.classroom.room import REFRESH_SECONDS
from hangman_tui.classroom.saved_class import Pupil
from hangman_tui.notices import GameError
from hangman_tui.text.i18n import N_, _
from hangman_tui.text.notices import sentence
from hangman_tui.tui import messages
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.pupil_table import PupilTable
from hangman_tui.tui.widgets.qr_code import QrCode
from hangman_tui.tui.widgets.text import Text
from hangman_tui.tui.widgets.top_bar import TopBar

# What the QR code leaves to the table beside it, and to the bars and the buttons.
_BESIDE_THE_CODE = Size(42, 5)


class ClassBoard(BaseScreen[None]):
    AUTO_FOCUS = "PupilTable"
    BINDINGS = [Binding("escape", "stop", N_("Stop for now"))]

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._room, self._saved = host, host.room, host.saved
        self._points_shown = True
        self.set_class(host.is_private, "-private", update=False)

    def trail(self) -> list[str]:
        return [self._saved.title]

    def compose_body(self) -> ComposeResult:
        code = wording.spaced_code(self._saved)
        with Container(id="class"):
            with Vertical(id="invitation"):
                yield QrCode(self._host.link)
            with Vertical(id="roll"):
                with Vertical(id="joining"):
                    yield Text(_("Open this address, and type the code:"), classes="-open quiet")
                    yield Text(self._host.address, id="address", classes="-open")
                    yield Digits(code, classes="-open")
                    yield Text(code, id="spaced-code", classes="-open")
                    yield Text(self._host.link, id="link", classes="-open quiet")
                    yield Text(wording.door_closed(), id="door")
                    yield Text(wording.private_warning(), id="private", classes="-open")
                yield PupilTable(self._saved.rules.rounds)
        with Grid(id="class-keys"):
            yield BoardButton("", "", "door", id="door-key")
            yield BoardButton("", "", "points", id="points-key")
            yield BoardButton("r", _("Remove pupil"), "remove")
            yield BoardButton("e", _("End the class"), "end")

    async def on_mount(self) -> None:
        self.query_one(TopBar).corner = wording.rules(self._saved)
        self._show_choices()
        await self._show_pupils()
        # Through the screen's queue, so that a refresh never overlaps with a removal.
        self.set_interval(REFRESH_SECONDS, partial(self.call_later, self._show_pupils))

    def on_resize(self) -> None:
        self._show_choices()

    def _show_choices(self) -> None:
        is_open = self._saved.door_open
        self.set_class(not is_open, "-door-closed")
        drawable = is_open and not self.app.has_class("-ascii")
        fits = drawable and self.query_one(QrCode).fit(self.app.size - _BESIDE_THE_CODE)
        self.query_one("#invitation").display = fits
        door = _("Close the door") if is_open else _("Open the door")
        self.query_one("#door-key", BoardButton).name_it("d", door)
        self.query_one("#points-key", BoardButton).name_it(
            "p", wording.points_key(self._points_shown)
        )

    async def _show_pupils(self) -> None:
        standings = await self._room.standings()
        for table in self.query(PupilTable):
            table.show(standings, points_shown=self._points_shown)

    def action_door(self) -> None:
        try:
            self._saved.change(door_open=not self._saved.door_open)
        except GameError as error:
            self.notify(sentence(error.notice), markup=False)
        self._show_choices()

    def action_points(self) -> None:
        self._points_shown = not self._points_shown
        self._show_choices()
        self.call_later(self._show_pupils)

    def action_remove(self) -> None:
        if pupil := self.query_one(PupilTable).chosen:
            question = _("Remove {name}, and delete their moves?", name=pupil.name)
            self._ask(question, _("Remove"), partial(self.call_later, self._remove, pupil))

    async def _remove(self, pupil: Pupil) -> None:
        try:
            await self._room.remove(pupil)
        except GameError as error:
            self.notify(sentence(error.notice), markup=False)
        await self._show_pupils()

    def action_end(self) -> None:
        question = _("End the class? Play stops, and this screen shows the words.")
        self._ask(question, _("End the class"), partial(self.call_later, self._end))

    async def _end(self) -> None:
        await self._room.end()
        self.post_message(messages.ShowResults(self._saved, self._points_shown))

    def action_stop(self) -> None:
        self.leave(partial(self.post_message, messages.Requested("classes")))

    def leave(self, go: Callable[[], object]) -> None:
        if any(seat.occupied for seat in self._room.seats.values()):
            self._ask(
                _("Stop for now? Every move is kept, and you can go on later."), _("Stop"), go
            )
        else:
            go()

    def _ask(self, question: str, yes: str, then: Callable[[], object]) -> None:
        self.post_message(messages.Confirm(question, _("Back"), yes, then))
