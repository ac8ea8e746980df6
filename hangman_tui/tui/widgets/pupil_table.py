"""The pupils of a class and how far each is. It never shows a letter of a word."""

from itertools import count

from rich.text import Text
from textual.content import Content
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.results import Standing
from hangman_tui.text.i18n import _

_LONGEST_BAR = 20
_ROOM_FOR_A_NAME = 26
_NAME, _NOW = 0, 2


def shortened(name: str, width: int) -> Text:
    """Shorten a name in the middle, because its end tells two namesakes apart."""
    text = Text(name)
    if text.cell_len > width:
        end = Text(name[-4:])
        text.truncate(max(width - end.cell_len, 1), overflow="ellipsis")
        text.append(end)
    return text


class PupilTable(DataTable[Text]):
    def __init__(self, rounds: int) -> None:
        super().__init__(cursor_type="row")
        self._rounds = rounds
        self._standings: list[Standing] = []
        self._points_shown = True
        self._column_widths: dict[str, int] = {}
        # As strings, because making every cell anew would hold up the pupils' moves.
        self._shown: list[list[str]] = []

    @property
    def chosen(self) -> Pupil | None:
        return self._standings[self.cursor_row].pupil if self._standings else None

    def show(self, standings: list[Standing], *, points_shown: bool) -> None:
        cursor, before = self.cursor_row, [each.pupil for each in self._standings]
        self._standings, self._points_shown = standings, points_shown
        self.border_title = Content(wording.pupils(len(standings)))
        self.border_subtitle = Content(_("Enter renames or merges") if standings else "")
        widths, pupils = self._widths(), [each.pupil for each in standings]
        if widths != self._column_widths or pupils[: len(before)] != before:
            self._column_widths = widths
            self._shown.clear()
            self.clear(columns=True)
            for heading, width in widths.items():
                self.add_column(Text(heading), width=width)
        # Only what has changed is touched, so that the table stays where it was scrolled to.
        for y, row in enumerate(map(self._row, standings)):
            if y == self.row_count:
                self.add_row(*map(self._cell, count(), row))
                self._shown.append(row)
            for x, text in enumerate(row):
                if text != self._shown[y][x]:
                    self.update_cell_at(Coordinate(y, x), self._cell(x, text))
            self._shown[y] = row
        if cursor != self.cursor_row:
            self.move_cursor(row=cursor)

    def on_resize(self) -> None:
        self.show(self._standings, points_shown=self._points_shown)

    def _widths(self) -> dict[str, int]:
        words, now, points = _("Words"), _("Now"), _("Points")
        widths = {words: max(len(words), 2 * len(str(self._rounds)) + 1)}
        widths[now] = max(map(len, (now, _("away"), _("done"), "♥ 99")))
        if self._points_shown:
            widths[points] = max(len(points), 5)
        # Each column is padded on both sides, and one cell is the scrollbar's.
        free = self.size.width - sum(widths.values()) - 2 * (len(widths) + 1) - 1
        bar = max(min(free - _ROOM_FOR_A_NAME, _LONGEST_BAR), 0)
        widths[words] += bar
        return {_("Name"): max(free - bar, 6), **widths}

    def _cell(self, column: int, text: str) -> Text:
        if column == _NAME:
            return shortened(text, next(iter(self._column_widths.values())))
        return Text(text, justify=None if column == _NOW else "right")

    def _row(self, standing: Standing) -> list[str]:
        _for_name, for_words, *_others = self._column_widths.values()
        done = len(standing.finished)
        figure = f"{done:{len(str(self._rounds))}}/{self._rounds}"
        length = for_words - len(figure) - 1
        bar = ("■" * (length * done // self._rounds)).ljust(length, "·") if length > 4 else ""
        row = [standing.pupil.name, f"{bar} {figure}" if bar else figure, self._now(standing)]
        return [*row, str(standing.tally.points)] if self._points_shown else row

    def _now(self, standing: Standing) -> str:
        if len(standing.finished) >= self._rounds:
            return _("done")
        if not standing.is_here:
            return _("away")
        playing = (each for each in standing.rounds if self._points_shown and not each.over)
        return next((f"♥ {each.lives - each.misses}" for each in playing), "")
