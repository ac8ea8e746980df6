"""A label whose text is never markup."""

from textual.content import Content
from textual.widgets import Static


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
