"""A framed list of options, each with the key that chooses it, and perhaps a line about it."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from hangman_tui.text.menus import Item


def _prompt(item: Item, *, brief: bool) -> Content:
    line = Content.assemble((f"{item.key.upper()}  " if item.key else "", "bold"), item.label)
    if brief or not item.about:
        return line
    return Content.assemble(line.stylize("bold"), "\n   ", (item.about, "not bold auto 88%"))


class MenuList(OptionList):
    BINDINGS = [Binding("space", "select", show=False)]

    # Whether the lines about the items are left out, for lack of room.
    brief = var(False, init=False)
    # Whether the latest choice was made with the mouse.
    clicked = False

    def __init__(
        self,
        heading: str,
        items: Sequence[Item],
        *,
        first: str = "",
        brief: bool = False,
        id: str | None = None,
    ) -> None:
        """`first` is the id of the item to start on."""
        super().__init__(*(Option(_prompt(item, brief=brief), item.id) for item in items), id=id)
        self.set_reactive(MenuList.brief, brief)
        self.border_title = Content(heading)
        self._items = items
        self.highlighted = next((n for n, item in enumerate(items) if item.id == first), 0)

    def watch_brief(self, brief: bool) -> None:
        for item in self._items:
            self.replace_option_prompt(item.id, _prompt(item, brief=brief))

    def on_click(self) -> None:
        self.clicked = True

    def on_key(self) -> None:
        self.clicked = False

    def choose_by_key(self, key: str) -> bool:
        """Whether the key is one of this list's."""
        keys = [item.key for item in self._items]
        if key in keys:
            self.highlighted = keys.index(key)
            self.action_select()
        return key in keys
