"""The teacher's screen during a lesson. It may be on a projector, so it shows no secret."""

from enum import Enum, auto

import segno
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Digits, Static

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.web.door import Newcomer
from hangman_tui.classroom.web.host import Host
from hangman_tui.classroom.web.room import REFRESH_SECONDS
from hangman_tui.notices import N_
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import BaseScreen, Quit
from hangman_tui.tui.widgets.bars import TopBar
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.pupil_table import PupilTable
from hangman_tui.tui.widgets.text_label import TextLabel
from hangman_tui.tui.widgets.waiting_list import WaitingList

# By whether the upper and the lower module are dark. The light ones are drawn, so that without
# colour the code is still the right way round on a dark terminal.
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}
_MARGIN = 2
# What the QR code leaves to the table beside it, and to the bars and the buttons.
_BESIDE_THE_CODE = Size(42, 5)


class QrCode(Static):
    def show(self, link: str, room: Size) -> bool:
        """Draw it as large as the room allows. False if it does not fit."""
        symbol = segno.make_qr(link, error="l")
        modules = int(symbol.symbol_size(border=_MARGIN)[0])
        if (scale := min(room.width, room.height * 2) // modules) < 1:
            return False
        rows = [list(row) for row in symbol.matrix_iter(scale, _MARGIN)]
        if len(rows) % 2:
            rows.append(rows[-1])
        pairs = (zip(rows[y], rows[y + 1], strict=True) for y in range(0, len(rows), 2))
        text = "\n".join("".join(map(_HALVES.__getitem__, line)) for line in pairs)
        # The white ground fills the gaps that many terminals leave between two lines of blocks.
        code = Content.styled(text, "#ffffff on #000000")
        self.update(code.highlight_regex("█+", style="on #ffffff"))
        return True


class Command(Enum):
    DOOR = auto()
    ADDRESS = auto()
    LET_ALL_IN = auto()
    NEWCOMER = auto()
    PUPIL = auto()
    REMOVE = auto()
    END = auto()


class ClassBoard(BaseScreen[Command | Quit | None]):
    ANSWERS_QUIT = True
    AUTO_FOCUS = "PupilTable"
    BINDINGS = [
        Binding("escape", "leave", N_("Stop for now")),
        Binding("l,L", "let_all_in", show=False),
        Binding("a,A", "address", N_("Other address")),
    ]

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._room, self._saved = host, host.room, host.saved
        self.points_shown = True
        self.set_class(host.is_private, "-private", update=False)

    def trail(self) -> list[str]:
        return wording.trail(self._saved, self._saved.lesson)

    def compose_body(self) -> ComposeResult:
        code = wording.spaced_code(self._saved)
        with Container(id="class"):
            with Vertical(id="invitation"):
                yield QrCode()
            with Vertical(id="roll"):
                with Vertical(id="joining"):
                    yield TextLabel(
                        _("Open this address, and type the code:"), classes="-open quiet"
                    )
                    yield TextLabel(id="address")
                    yield Digits(code, classes="-open")
                    yield TextLabel(code, id="spaced-code", classes="-open")
                    yield TextLabel(id="link", classes="-open quiet")
                    yield TextLabel(wording.door_closed(), id="door")
                    yield TextLabel(wording.private_warning(), id="private", classes="-open")
                yield TextLabel(id="trouble", classes="trouble")
                yield WaitingList()
                yield PupilTable(self._saved.lesson.setup.rounds)
        with Grid(id="class-keys"):
            yield BoardButton("", "", "door", id="door-key")
            yield BoardButton("", "", "points", id="points-key")
            yield BoardButton("r", _("Remove pupil"), "remove")
            yield BoardButton("e", _("End the lesson"), "end")

    def on_mount(self) -> None:
        self.query_one(TopBar).corner = wording.words_and_level(self._saved.lesson)
        self.show_changes()
        self.set_interval(REFRESH_SECONDS, self._show_pupils)

    def on_resize(self) -> None:
        self._show_choices()

    def _show_choices(self) -> None:
        host, is_open = self._host, self._saved.door_open
        adapter = f" ({host.adapter.name})" if len(host.adapters) > 1 else ""
        self.query_one("#address", TextLabel).show(host.address + adapter)
        self.query_one("#link", TextLabel).show(host.link)
        self.set_class(not is_open, "-door-closed")
        drawable = is_open and not self.app.has_class("-ascii")
        room = self.app.size - _BESIDE_THE_CODE
        fits = drawable and self.query_one(QrCode).show(host.ascii_link, room)
        self.query_one("#invitation").display = fits
        door = _("Close the door") if is_open else _("Open the door")
        self.query_one("#door-key", BoardButton).name_it("d", door)
        self.query_one("#points-key", BoardButton).name_it(
            "p", wording.points_key(self.points_shown)
        )

    def _show_pupils(self) -> None:
        standings = self._room.standings()
        for table in self.query(PupilTable):
            table.show(standings, points_shown=self.points_shown)
        for waiting in self.query(WaitingList):
            if waiting.show(self._room.door.waiting, self._saved):
                self.set_class(waiting.display, "-waiting")
        for line in self.query("#trouble").results(TextLabel):
            line.show(troubles := "\n".join(wording.troubles(standings)))
            line.display = bool(troubles)

    def show_changes(self) -> None:
        self._show_choices()
        self._show_pupils()

    @property
    def chosen(self) -> Pupil | None:
        return self.query_one(PupilTable).chosen

    @property
    def newcomer(self) -> Newcomer | None:
        return self.query_one(WaitingList).chosen

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "address" or len(self._host.adapters) > 1

    def action_let_all_in(self) -> None:
        self.answer(Command.LET_ALL_IN)

    def on_option_list_option_selected(self) -> None:
        self.answer(Command.NEWCOMER)

    def on_data_table_row_selected(self) -> None:
        self.answer(Command.PUPIL)

    def action_address(self) -> None:
        self.answer(Command.ADDRESS)

    def action_door(self) -> None:
        self.answer(Command.DOOR)

    def action_remove(self) -> None:
        self.answer(Command.REMOVE)

    def action_end(self) -> None:
        self.answer(Command.END)

    def action_points(self) -> None:
        self.points_shown = not self.points_shown
        self.show_changes()

    def question_before_quitting(self) -> str:
        """What to ask first. Empty unless stopping would break something off."""
        if not self._room.is_saving:
            return "\n".join(wording.troubles(self._room.standings()))
        if self._room.anyone_here:
            return _("Stop for now? Every move is kept, and you can go on later.")
        return ""
