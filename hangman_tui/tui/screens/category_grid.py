"""The category grid, where the level is set too."""

from collections.abc import Sequence
from itertools import chain, repeat
from string import ascii_lowercase
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, Horizontal, VerticalScroll
from textual.content import Content
from textual.geometry import clamp
from textual.reactive import var
from textual.widget import Widget

from hangman_tui.library.bundled_lists import BOOKS
from hangman_tui.library.shelf import Category
from hangman_tui.play import steps
from hangman_tui.play.plan import Plan
from hangman_tui.play.players import ALONE
from hangman_tui.play.scoring import LEVELS
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import BoardButton, KeyButton
from hangman_tui.tui.widgets.text_label import TextLabel


class LevelChosen(NamedTuple):
    level: str


class CategoryTile(KeyButton):
    def __init__(self, key: str, category: Category) -> None:
        super().__init__(key, names.category(category.id, category.name))
        self.category = category
        self.border_subtitle = Content(str(category.size))


class CategoryGrid(BaseScreen[Plan | LevelChosen | None]):
    AUTO_FOCUS = "CategoryTile.-first"
    BINDINGS = [
        Binding("tab", "next_level", N_("Level")),
        Binding("escape", "leave", N_("Menu")),
        Binding("left", "move(-1, 0)", show=False, priority=True),
        Binding("right", "move(1, 0)", show=False, priority=True),
        Binding("up", "move(0, -1)", show=False, priority=True),
        Binding("down", "move(0, 1)", show=False, priority=True),
    ]

    level = var("normal", init=False)

    def __init__(self, step: steps.AskCategory) -> None:
        super().__init__()
        self.step = step

    def trail(self) -> list[str]:
        whole = self.step.whole
        plan = self.step.plan
        return [
            *([names.purpose(plan)] if plan.players != ALONE else []),
            names.language(self.step.language),
            *([names.category(whole.id, whole.name)] if whole else []),
        ]

    def compose_body(self) -> ComposeResult:
        categories = self.step.categories
        bundled = [each for each in categories if not each.name]
        groups = {
            _("Words"): [each for each in bundled if each.id not in BOOKS],
            _("Books"): [each for each in bundled if each.id in BOOKS],
            _("Parts") if self.step.whole else _("Your lists"): [
                each for each in categories if each.name
            ],
        }
        keys = chain("123456789", ascii_lowercase, repeat(""))
        tiles = {
            name: [CategoryTile(next(keys), c) for c in group] for name, group in groups.items()
        }
        anything = CategoryTile("0", self.step.everything)
        every = [*chain(*tiles.values()), anything]
        first = next((tile for tile in every if tile.category.id == self.step.last), every[0])
        first.add_class("-first", update=False)
        with VerticalScroll(id="categories", can_focus=False):
            for heading, group in tiles.items():
                if group:
                    yield TextLabel(heading, classes="heading")
                    yield Grid(*group)
        with Container(id="choices"):
            yield anything
            yield TextLabel(id="level-rules")
            with Horizontal(id="levels"):
                yield from (BoardButton("", "", id=x) for x in LEVELS)

    def on_mount(self) -> None:
        self.set_reactive(CategoryGrid.level, self.step.level)
        self._show_level()

    def watch_level(self, level: str) -> None:
        self.answer(LevelChosen(level))
        self._show_level()

    def _show_level(self) -> None:
        for level in LEVELS:
            button, chosen = self.query_one(f"#{level}", KeyButton), level == self.level
            button.name_it("", ("[{}]" if chosen else " {} ").format(names.level(level)))
            button.set_class(chosen, "-chosen")
        rules = sentences.level_rules(self.level, self.step.plan.lives)
        self.query_one("#level-rules", TextLabel).show(rules)

    def on_resize(self) -> None:
        if self.focused:
            self.call_after_refresh(self.focused.scroll_visible, animate=False)

    def action_move(self, dx: int, dy: int) -> None:
        rows: list[Sequence[Widget]] = []
        for grid in self.query(Grid):
            across = grid.styles.grid_size_columns
            rows += [grid.children[n : n + across] for n in range(0, len(grid.children), across)]
        rows.append([self.query_one("#choices CategoryTile")])
        y = next((number for number, row in enumerate(rows) if self.focused in row), 0)
        x = rows[y].index(self.focused) if self.focused in rows[y] else 0
        row = rows[clamp(y + dy, 0, len(rows) - 1)]
        self.set_focus(row[clamp(x + dx, 0, len(row) - 1)])

    def action_next_level(self) -> None:
        levels = list(LEVELS)
        self.level = levels[(levels.index(self.level) + 1) % len(levels)]

    def on_button_pressed(self, event: KeyButton.Pressed) -> None:
        if isinstance(event.button, CategoryTile):
            self.answer(self.step.plan._replace(category=event.button.category.id))
        elif event.button.id:
            self.level = event.button.id
