"""A framed list of options, each with the key that chooses it."""

from collections.abc import Iterable

from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option


class MenuList(OptionList):
    BINDINGS = [Binding("space", "select", show=False)]

    # Whether the latest choice was made with the mouse.
    clicked = False

    def __init__(
        self,
        heading: str,
        items: Iterable[tuple[str, str, str]],
        *,
        first: str = "",
        id: str | None = None,
    ) -> None:
        """An item is its key, its id and its label. `first` is the id of the one to start on."""
        listed = list(items)
        prompts = (
            Content.assemble((f"{key.upper()}  " if key else "", "bold"), text)
            for key, _, text in listed
        )
        super().__init__(*map(Option, prompts, (item[1] for item in listed)), id=id)
        self.border_title = Content(heading)
        self._keys = [item[0] for item in listed]
        self.highlighted = next((n for n, item in enumerate(listed) if item[1] == first), 0)

    def on_click(self) -> None:
        self.clicked = True

    def on_key(self) -> None:
        self.clicked = False

    def choose_by_key(self, key: str) -> bool:
        """Whether the key is one of this list's."""
        if found := key in self._keys:
            self.highlighted = self._keys.index(key)
            self.action_select()
        return found
