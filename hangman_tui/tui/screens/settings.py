"""The settings. Each change is in force, and saved, at once."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Select, Switch

from hangman_tui.flow.steps import Choice
from hangman_tui.notices import N_
from hangman_tui.settings import VALUES, Settings, offered
from hangman_tui.text import menus, names
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import BaseScreen
from hangman_tui.tui.widgets.key_button import KeyButton
from hangman_tui.tui.widgets.text_label import TextLabel

_KEYS = {str(number % 10): name for number, name in enumerate(VALUES, 1)}


class Change(NamedTuple):
    name: str
    value: object


class SettingsScreen(BaseScreen[Change | Choice | None]):
    BINDINGS = [
        Binding("escape", "leave", N_("Menu")),
        *(Binding(key, f"next_value('{name}')", show=False) for key, name in _KEYS.items()),
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", show=False, priority=True),
    ]

    def __init__(self, current: Settings) -> None:
        super().__init__()
        self._values = current._asdict()
        self._offered = {name: offered(name, value) for name, value in self._values.items()}
        self._changed = next(iter(VALUES))

    def trail(self) -> list[str]:
        return [_("Settings")]

    def compose_body(self) -> ComposeResult:
        with Container(id="settings-and-files", classes="centred"):
            yield VerticalGroup(*self._rows(), id="settings")
            with Container(classes="buttons"):
                for item in menus.settings_actions():
                    yield KeyButton(item.key, item.label, f"choose('{item.id}')")

    def _rows(self) -> ComposeResult:
        for key, name in _KEYS.items():
            label = Content.assemble((key, "bold"), "  ", names.setting(name))
            yield HorizontalGroup(
                TextLabel(label, classes="name"), *self._controls(name), classes="setting"
            )
        note = _("With easy accents, a base letter also opens its accented forms: S opens Ş.")
        yield TextLabel(note, classes="quiet")

    def _controls(self, name: str) -> ComposeResult:
        value = self._values[name]
        if isinstance(value, bool):
            yield Switch(value, animate=False, id=name)
            yield TextLabel(names.setting_value(name, value), id=f"{name}-word", classes="word")
        else:
            options = [(names.setting_value(name, each), each) for each in self._offered[name]]
            yield Select(options, value=value, allow_blank=False, compact=True, id=name)

    def action_choose(self, choice: str) -> None:
        self.answer(Choice(choice))

    async def recompose(self) -> None:
        await super().recompose()
        self.query_one(f"#{self._changed}").focus()

    def action_next_value(self, name: str) -> None:
        values, control = self._offered[name], self.query_one(f"#{name}")
        assert isinstance(control, Select | Switch)
        control.focus().value = values[(values.index(self._values[name]) + 1) % len(values)]

    def on_select_changed(self, event: Select.Changed) -> None:
        self._change(event.select.id or "", event.value)

    def on_switch_changed(self, event: Switch.Changed) -> None:
        name = event.switch.id or ""
        self.query_one(f"#{name}-word", TextLabel).show(names.setting_value(name, event.value))
        self._change(name, event.value)

    def _change(self, name: str, value: object) -> None:
        # A Select also reports the value that it starts with.
        if value != self._values[name]:
            self._values[name], self._changed = value, name
            self.answer(Change(name, value))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave the arrows to a list that is open."""
        return action != "move" or not any(select.expanded for select in self.query(Select))

    def action_move(self, step: int) -> None:
        (self.focus_next if step > 0 else self.focus_previous)()
