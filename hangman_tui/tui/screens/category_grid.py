"""The category grid, where the level is set too."""

from collections.abc import Sequence
from itertools import chain, groupby, repeat
from string import ascii_lowercase
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, Horizontal, VerticalScroll
from textual.content import Content
from textual.geometry import clamp
from textual.widget import Widget

from hangman_tui.flow import steps
from hangman_tui.flow.steps import Tile
from hangman_tui.game.rules import LEVELS
from hangman_tui.library.bundled_lists import BOOKS
from hangman_tui.library.ids import CategoryId
from hangman_tui.notices import N_
from hangman_tui.text import menus, names, sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import MY_WORDS, BaseScreen, ShowMyWords
from hangman_tui.tui.widgets.bars import TopBar
from hangman_tui.tui.widgets.key_button import BoardButton, KeyButton
from hangman_tui.tui.widgets.text_label import TextLabel


class LevelChosen(NamedTuple):
    level: str
    # The id of the tile that has the focus.
    focused: CategoryId | None


class OtherLanguage:
    """The player wants the words of another language."""


class CategoryTile(KeyButton):
    def __init__(self, key: str, tile: Tile, step: steps.AskCategory) -> None:
        self._key, self._title = key, menus.tile_name(tile, step)
        self._figures = menus.tile_corner(tile)
        super().__init__(key, self._title)
        self.tile = tile
        self.border_subtitle = Content(self._figures)
        self.set_class(tile.id == step.first, "-first", update=False)
        self.set_class(tile.found == tile.size, "-complete", update=False)
        self.set_class(tile is step.climb, "-climb", update=False)

    def on_resize(self) -> None:
        """Put the figures in the label if the tile has no frame to hold them."""
        is_framed = self.outer_size.height > 1
        self.name_it(self._key, self._title if is_framed else f"{self._title} {self._figures}")


class CategoryGrid(BaseScreen[CategoryId | LevelChosen | OtherLanguage | ShowMyWords | None]):
    """Answers with the id of a tile, unless the player changes the level or the language."""

    AUTO_FOCUS = "CategoryTile.-first"
    BINDINGS = [
        Binding("tab", "next_level", N_("Level")),
        MY_WORDS,
        Binding("f3", "other_language", N_("Language")),
        Binding("escape", "leave", N_("Back")),
        Binding("left", "move(-1, 0)", show=False, priority=True),
        Binding("right", "move(1, 0)", show=False, priority=True),
        Binding("up", "move(0, -1)", show=False, priority=True),
        Binding("down", "move(0, 1)", show=False, priority=True),
    ]

    def __init__(self, step: steps.AskCategory) -> None:
        super().__init__()
        self.step = step

    def trail(self) -> list[str]:
        return menus.grid_trail(self.step)

    def compose_body(self) -> ComposeResult:
        step, tiles = self.step, self.step.tiles
        keys = chain("123456789", ascii_lowercase.replace(menus.CLIMB_KEY, ""), repeat(""))
        if step.climb:
            tiles, keys = [step.climb, *tiles], chain(menus.CLIMB_KEY, keys)
        with VerticalScroll(id="categories", can_focus=False):
            for heading, group in groupby(tiles, self._heading):
                yield TextLabel(heading, classes="heading")
                yield Grid(*(CategoryTile(next(keys), tile, step) for tile in group))
        with Container(id="choices"):
            with Horizontal(id="quick"):
                yield CategoryTile("0", step.everything, step)
                if step.shortcut:
                    yield CategoryTile("▶", step.shortcut, step).add_class(
                        "-shortcut", update=False
                    )
            with Horizontal(id="levels"):
                for level in LEVELS:
                    chosen = level == step.level
                    label = f"[{names.level(level)}]" if chosen else names.level(level)
                    yield BoardButton("", label, id=level).set_class(
                        chosen, "-chosen", update=False
                    )

    def _heading(self, tile: Tile) -> str:
        if self.step.whole:
            return _("Parts")
        if tile.is_own:
            return _("Your lists")
        return _("Books") if tile.id.list_id in BOOKS else _("Words")

    def on_mount(self) -> None:
        self._show_rules(self.step.first)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, CategoryTile):
            self._show_rules(event.widget.tile.id)

    def _show_rules(self, tile_id: CategoryId) -> None:
        plan = self.step.plan_with(tile_id)
        self.query_one(TopBar).corner = sentences.level_rules(self.step.level, plan)

    def on_resize(self) -> None:
        if self.focused:
            self.call_after_refresh(self.focused.scroll_visible, animate=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "my_words" or self.step.is_for_study

    def action_move(self, dx: int, dy: int) -> None:
        rows: list[Sequence[Widget]] = []
        for grid in self.query(Grid):
            across = grid.styles.grid_size_columns
            rows += [grid.children[n : n + across] for n in range(0, len(grid.children), across)]
        rows.append(self.query_one("#quick").children)
        y = next((number for number, row in enumerate(rows) if self.focused in row), 0)
        x = rows[y].index(self.focused) if self.focused in rows[y] else 0
        row = rows[clamp(y + dy, 0, len(rows) - 1)]
        self.set_focus(row[clamp(x + dx, 0, len(row) - 1)])

    def action_next_level(self) -> None:
        levels = list(LEVELS)
        self._choose_level(levels[(levels.index(self.step.level) + 1) % len(levels)])

    def _choose_level(self, level: str) -> None:
        focused = self.focused.tile.id if isinstance(self.focused, CategoryTile) else None
        self.answer(LevelChosen(level, focused))

    def action_other_language(self) -> None:
        self.answer(OtherLanguage())

    def on_button_pressed(self, event: KeyButton.Pressed) -> None:
        if isinstance(event.button, CategoryTile):
            self.answer(event.button.tile.id)
        elif event.button.id:
            self._choose_level(event.button.id)
