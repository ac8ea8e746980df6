"""The teacher's screen while a class plays. It may be on a projector, so it shows no secret."""

from collections.abc import Awaitable, Callable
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
    BINDINGS = [
        Binding("escape", "stop", N_("Stop for now")),
        Binding("a,A", "address", N_("Other address")),
    ]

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
                yield QrCode()
            with Vertical(id="roll"):
                with Vertical(id="joining"):
                    yield Text(_("Open this address, and type the code:"), classes="-open quiet")
                    yield Text(id="address")
                    yield Digits(code, classes="-open")
                    yield Text(code, id="spaced-code", classes="-open")
                    yield Text(id="link", classes="-open quiet")
                    yield Text(wording.door_closed(), id="door")
                    yield Text(wording.private_warning(), id="private", classes="-open")
                yield Text(id="trouble", classes="trouble")
                yield PupilTable(self._saved.rules.rounds)
        with Grid(id="class-keys"):
            yield BoardButton("", "", "door", id="door-key")
            yield BoardButton("", "", "points", id="points-key")
            yield BoardButton("r", _("Remove pupil"), "remove")
            yield BoardButton("e", _("End the class"), "end")

    def on_mount(self) -> None:
        self.query_one(TopBar).corner = wording.rules(self._saved)
        self._show_choices()
        self._show_pupils()
        self.set_interval(REFRESH_SECONDS, self._show_pupils)

    def on_resize(self) -> None:
        self._show_choices()

    def _show_choices(self) -> None:
        host, is_open = self._host, self._saved.door_open
        adapter = f" ({host.adapter.name})" if len(host.adapters) > 1 else ""
        self.query_one("#address", Text).show(host.address + adapter)
        self.query_one("#link", Text).show(host.link)
        self.set_class(not is_open, "-door-closed")
        drawable = is_open and not self.app.has_class("-ascii")
        fits = drawable and self.query_one(QrCode).show(host.link, self.app.size - _BESIDE_THE_CODE)
        self.query_one("#invitation").display = fits
        door = _("Close the door") if is_open else _("Open the door")
        self.query_one("#door-key", BoardButton).name_it("d", door)
        self.query_one("#points-key", BoardButton).name_it(
            "p", wording.points_key(self._points_shown)
        )

    def _show_pupils(self) -> None:
        standings = self._room.standings()
        for table in self.query(PupilTable):
            table.show(standings, points_shown=self._points_shown)
        for line in self.query("#trouble").results(Text):
            line.show(troubles := "\n".join(wording.troubles(standings)))
            line.display = bool(troubles)

    async def _change(self, change: Awaitable[None]) -> None:
        try:
            await change
        except GameError as error:
            self.notify(sentence(error.notice), markup=False)
        self._show_choices()
        self._show_pupils()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "address" or len(self._host.adapters) > 1

    async def action_address(self) -> None:
        await self._change(self._host.show_next_address())

    async def action_door(self) -> None:
        await self._change(self._room.set_door(is_open=not self._saved.door_open))

    def action_points(self) -> None:
        self._points_shown = not self._points_shown
        self._show_choices()
        self._show_pupils()

    def action_remove(self) -> None:
        if pupil := self.query_one(PupilTable).chosen:
            question = wording.remove_question(pupil.name)
            self._ask(question, _("Remove"), partial(self.call_later, self._remove, pupil))

    async def _remove(self, pupil: Pupil) -> None:
        await self._change(self._room.remove(pupil))

    def action_end(self) -> None:
        self._ask(wording.end_question(), _("End the class"), partial(self.call_later, self._end))

    async def _end(self) -> None:
        await self._room.end()
        self.post_message(messages.ShowResults(self._saved, self._points_shown))

    def action_stop(self) -> None:
        self.leave(partial(self.post_message, messages.Requested("classes")))

    def leave(self, go: Callable[[], object]) -> None:
        if not self._room.is_saving:
            self._ask("\n".join(wording.troubles(self._room.standings())), _("Stop"), go)
        elif self._room.anyone_here:
            self._ask(
                _("Stop for now? Every move is kept, and you can go on later."), _("Stop"), go
            )
        else:
            go()

    def _ask(self, question: str, yes: str, then: Callable[[], object]) -> None:
        self.post_message(messages.Confirm(question, _("Back"), yes, then))
