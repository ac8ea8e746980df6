"""The top line: the game's name, where the player is, and a note in the corner."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from hangman_tui.text.i18n import _

_ROOM_FOR_THE_NAME = 76


class TopBar(Widget):
    COMPONENT_CLASSES = {"top-bar--name", "top-bar--corner"}

    trail: reactive[list[str]] = reactive(list)
    corner = reactive("")

    def __init__(self, trail: list[str]) -> None:
        super().__init__()
        self.set_reactive(TopBar.trail, trail)

    def render(self) -> Content:
        width, style = self.size.width, self.get_visual_style
        named = width >= _ROOM_FOR_THE_NAME or not self.trail
        name = " " + _("Hangman") + " " if named else ""
        left = Content.assemble((name, style("top-bar--name")), " ", " › ".join(self.trail))
        # In a narrow window, the place matters more than the corner.
        fits = named or left.cell_length + len(self.corner) + 2 <= width
        corner = Content.styled(f" {self.corner} " if fits else "", style("top-bar--corner"))
        return left.truncate(width - corner.cell_length, ellipsis=True, pad=True) + corner
