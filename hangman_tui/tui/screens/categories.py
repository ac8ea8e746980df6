"""The category grid, where the level is set too."""

from __future__ import annotations

from functools import partial
from math import ceil
from string import ascii_lowercase
from typing import TYPE_CHECKING

from hangman_tui.library.shelf import ANY, BOOKS, Category
from hangman_tui.play.plan import Plan
from hangman_tui.play.scoring import LEVELS
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import (
    Block,
    Span,
    beside,
    clickable,
    clip,
    flow,
    framed,
    label,
    pad,
    stack,
)
from hangman_tui.tui.view import Room, Scale, View
from hangman_tui.tui.widgets.controls import Command, following, menu_item

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp

# Both groups together fill five rows of four tiles.
_TILES_A_PAGE = 20


class CategoryGrid(View):
    def __init__(self, app: HangmanApp, plan: Plan, first: str = "") -> None:
        super().__init__(app)
        assert plan.language
        self.plan = plan
        self._language = plan.language
        categories = self.app.sitting.shelf.categories(plan.language)
        self._books = [category for category in categories if category.id in BOOKS]
        self._rest = [category for category in categories if category.id not in BOOKS]
        self._any = Category(
            ANY, sum(c.size for c in [c for c in categories if not c.name] or categories)
        )
        self._per_page = _TILES_A_PAGE - 4 * ceil(len(self._books) / 4) - 1
        ids = [category.id for category in self._rest]
        self._page = ids.index(first) // self._per_page if first in ids else 0
        self.cursor = next((key for key, c in self._tiles().items() if c.id == first), "1")

    @property
    def _level(self) -> str:
        return self.app.sitting.settings_for(self.plan).level

    def trail(self) -> list[str]:
        return [names.language(self._language)]

    def footer(self) -> list[Command]:
        more = [Command("pagedown", _("More"), self._turn_page)]
        return [
            Command("tab", _("Level"), self._next_level),
            *(more if len(self._rest) > self._per_page else []),
            Command("escape", _("Menu"), self.app.home),
        ]

    def commands(self) -> list[Command]:
        levels = [Command(level, "", partial(self._set_level, level)) for level in LEVELS]
        return [*(self._command(*tile) for tile in self._tiles().items()), *levels]

    def draw(self, room: Room) -> Block:
        groups: dict[str, list[Block]] = {}
        for key, category in self._tiles().items():
            heading = _("Books") if category.id in BOOKS else _("Words")
            groups.setdefault(heading, []).append(self._tile(key, category, room))
        parts = []
        for heading, tiles in groups.items():
            gap = room.gap
            grid = flow(tiles, (4 if room.scale else 2) * (tiles[0].width + gap), gap, align="left")
            parts.append(stack(label(f"  {heading}", "quiet"), grid, align="left"))
        grids = stack(*parts, gap=room.gap, align="left")
        return stack(grids, self._levels(), gap=min(room.gap, room.height - grids.height - 1))

    def _tiles(self) -> dict[str, Category]:
        shown = self._books + self._rest[self._page * self._per_page :][: self._per_page]
        return dict(zip("123456789" + ascii_lowercase, shown, strict=False)) | {"0": self._any}

    def _command(self, key: str, category: Category) -> Command:
        choose = partial(self._choose, category.id)
        return Command(key, names.category(category.id, category.name), choose)

    def _tile(self, key: str, category: Category, room: Room) -> Block:
        command, chosen = self._command(key, category), key == self.cursor
        if room.scale == Scale.COMPACT:
            return menu_item(command, min(room.width // 2, 30), self.cursor, str(category.size))
        width, height = (
            (25, 3) if room.scale == Scale.LARGE else (min((room.width - 1) // 4, 22) - 3, 1)
        )
        name = label(clip(command.label, width), "accent" if chosen else "")
        tile = framed(
            pad(name, width, height),
            "accent" if chosen else "line",
            title=Span(f" {command.key_name} ", "cursor" if chosen else "accent"),
            foot=Span(f" {category.size} ", "quiet"),
            heavy=chosen,
        )
        return clickable(tile, key, stop=True)

    def _levels(self) -> Block:
        choices = (
            clickable(
                label(f"[{names.level(level)}]", "accent")
                if level == self._level
                else label(f" {names.level(level)} ", "quiet"),
                level,
            )
            for level in LEVELS
        )
        # As wide as the longest, so that the levels stay under the mouse.
        rules = {level: label(sentences.level_rules(level, self.plan.lives)) for level in LEVELS}
        width = max(block.width for block in rules.values())
        return beside(beside(*choices), pad(rules[self._level], width, align="left"), gap=2)

    def _set_level(self, level: str) -> None:
        self.app.sitting.set_level(self.plan, level)

    def _next_level(self) -> None:
        self._set_level(following(list(LEVELS), self._level))

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % ceil(len(self._rest) / self._per_page)
        if self.cursor not in self._tiles():
            self.cursor = "0"

    def _choose(self, category: str) -> None:
        self.app.follow(self.plan._replace(category=category))
