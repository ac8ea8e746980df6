"""Shows what was understood of a file, lets the player correct it, and imports it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_tui.library.cleaning import printable
from hangman_tui.library.languages import all_languages
from hangman_tui.library.readers import Reading, read_list
from hangman_tui.library.readers.sheet import Choices, Columns
from hangman_tui.remarks import About, Remark
from hangman_tui.text import lists, names, remarks
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, clip, label, pad, paragraph, stack
from hangman_tui.tui.screens.page import TextPage
from hangman_tui.tui.screens.question import Question
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.controls import Command, answer, buttons, following, menu_item

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


class Preview(View):
    # None while the file is being read.
    _result: Reading | Remark | None

    def __init__(self, app: HangmanApp, path: Path, back: Callable[[], None]) -> None:
        super().__init__(app)
        self._path = path
        self._back = back
        self._columns = Columns(["1"], 0, None, None, None)
        self._language = "en"
        self._read(Choices())
        self.cursor = "a"

    def trail(self) -> list[str]:
        return [_("Add a list"), printable(self._path.name)]

    def footer(self) -> list[Command]:
        return [Command("escape", _("Back"), self._back)]

    def commands(self) -> list[Command]:
        return [*self._settings(), *self._buttons()]

    def draw(self, room: Room) -> Block:
        width = min(room.text_width, 64)
        if self._result is None:
            return label(_("Reading the list") + "…")
        clue = self._columns.clue
        values = (
            self._columns.names[self._columns.word],
            "—" if clue is None else self._columns.names[clue],
            names.language(self._language),
        )
        rows = zip(self._settings(), values, strict=True)
        settings = stack(*(menu_item(c, width, self.cursor, clip(value, 20)) for c, value in rows))
        controls = buttons(self._buttons(), width, self.cursor)
        if isinstance(self._result, Remark):
            refusal = paragraph(remarks.sentence(self._result), width, "miss", most=6)
            return stack(refusal, settings, controls, gap=1)
        status = label(lists.size(self._result), "strong")
        doubt = paragraph(" ".join(lists.doubts(self._result, 1)[:2]), width, "quiet", most=2)
        below = stack(stack(status, doubt), settings, controls, gap=room.gap)
        shown = self._result.deck.entries[: min(room.height - below.height - 3 * room.gap - 1, 12)]
        left = min(max((len(entry.text) for entry in shown), default=0), width // 2)
        lines = (f"  {clip(entry.text, left):{left}}  {entry.clue}" for entry in shown)
        sample = stack(*(label(clip(line, width)) for line in lines), align="left")
        return stack(pad(sample, width, align="left"), below, gap=1)

    def _settings(self) -> list[Command]:
        return [
            Command("1", _("Column of the words"), self._next_word_column),
            Command("2", _("Column of the clues"), self._next_clue_column),
            Command("3", _("Language of the words"), self._next_language),
        ]

    def _buttons(self) -> list[Command]:
        if not isinstance(reading := self._result, Reading):
            return []
        details = Command("d", _("Details"), partial(self._show_details, reading))
        add = Command("a", _("Add"), partial(self._add, reading))
        return [add, details] if reading.skipped or reading.assumed else [add]

    def _read(self, choices: Choices) -> None:
        def read() -> Reading | Remark:
            try:
                return read_list(self._path, choices)
            except Remark as remark:
                remark.subject = ""
                return remark

        def show(result: Reading | Remark) -> None:
            if self._choices is choices:
                self._result = result
                if isinstance(result, Reading):
                    self._columns, self._language = result.columns, result.deck.language

        self._choices = choices
        self._result = None
        self.app.in_background(read, show)

    def _next_word_column(self) -> None:
        word = following(range(len(self._columns.names)), self._columns.word)
        self._columns = self._columns._replace(word=word)
        self._read(self._choices._replace(column=str(word + 1), clue_column=None))

    def _next_clue_column(self) -> None:
        others = [n for n in range(len(self._columns.names)) if n != self._columns.word]
        clue = following([None, *others], self._columns.clue)
        chosen = "none" if clue is None else str(clue + 1)
        self._read(self._choices._replace(column=str(self._columns.word + 1), clue_column=chosen))

    def _next_language(self) -> None:
        self._language = following([each.code for each in all_languages()], self._language)
        self._read(self._choices._replace(language=self._language))

    def _show_details(self, reading: Reading) -> None:
        back = partial(self.app.show, self)
        self.app.show(TextPage(self.app, back, _("Details"), lists.doubts(reading, 500)))

    def _add(self, reading: Reading, *, replace: bool = False) -> None:
        back = partial(self.app.show, self)
        try:
            own = self.app.sitting.shelf.own.add(reading.deck, replace=replace)
        except Remark as remark:
            if remark.about is not About.LIST_EXISTS:
                raise
            answers = [
                answer("n", _("Back"), back),
                answer("y", _("Replace"), partial(self._add, reading, replace=True)),
            ]
            question = lists.replace_question(reading.deck.name)
            self.app.show(Question(self.app, question, answers, back))
        else:
            self.app.show_list(own)
            self.app.notice = lists.added(own)
