"""A label whose text is never markup."""

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.widgets import Static


def centred(lines: list[str]) -> list[str]:
    """Padded to one width. Textual would trim each line first, and so bend a large letter."""
    width = max(map(cell_len, lines))
    return [set_cell_size(" " * ((width - cell_len(line)) // 2) + line, width) for line in lines]


class TextLabel(Static):
    def __init__(
        self, text: str | Content = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(text, markup=False, id=id, classes=classes)

    def show(self, text: str | Content, *, layout: bool = True) -> None:
        """Like `update`, but a text that has not changed costs no repaint."""
        if not Content.from_text(text, markup=False).is_same(self._as_content()):
            self.update(text, layout=layout)

    def _as_content(self) -> Content:
        shown = self.visual
        return shown if isinstance(shown, Content) else Content()
