"""A button that shows the key which presses it."""

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Button


class KeyButton(Button):
    BINDINGS = [Binding("space", "press", show=False)]

    def __init__(
        self, key: str, text: str, action: str = "", *, also: str = "", id: str | None = None
    ) -> None:
        super().__init__("", action=f"screen.{action}" if action else None, id=id)
        # While its effect shows, a button would drop the next click.
        self.active_effect_duration = 0
        self.name_it(key, text, also=also)

    def name_it(self, key: str, text: str, *, also: str = "") -> None:
        """`also` is a second key that presses it, and is not shown."""
        self.keys = key.lower(), also
        label = Content.assemble((key.title(), "bold"), " " if key and text else "", text)
        if label != self.label:
            self.label = label
            self.refresh(layout=True)


class BoardButton(KeyButton, can_focus=False):
    """Leaves the focus where the typing is."""
