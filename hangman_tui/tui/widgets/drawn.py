"""The base of the widgets that draw their own cells, in styles that screens.tcss sets."""

from rich.style import Style
from textual.reactive import var
from textual.timer import Timer
from textual.widget import Widget


class Drawn(Widget):
    """A widget that draws its own cells, and can animate them without making a key wait."""

    COMPONENT_CLASSES = {"drawn--ground"}

    # Counts down to 0, which is the widget at rest.
    frame = var(0)

    def __init__(self) -> None:
        self._known_styles: dict[str, Style] = {}
        self._ticker: Timer | None = None
        super().__init__()

    def style_of(self, component: str) -> Style:
        """A cached style. Textual works it out after every refresh, which doubles a key's time."""
        if component not in self._known_styles:
            self._known_styles[component] = self.get_component_rich_style(component)
        return self._known_styles[component]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._known_styles.clear()

    @property
    def ground(self) -> Style:
        """The style of an empty cell."""
        return self.style_of("drawn--ground")

    def run_frames(self, count: int, seconds_each: float = 0.08) -> None:
        """Replaces an animation that is running. With no frames, it only stops that."""
        if self._ticker:
            self._ticker.stop()
        self.frame = 0 if self.app.animation_level == "none" else count
        self._ticker = self.set_interval(seconds_each, self._next_frame) if self.frame else None
        self.redraw()

    def redraw(self) -> None:
        self.refresh()

    def _next_frame(self) -> None:
        self.frame -= 1
        if self.frame:
            self.redraw()
        else:
            self.run_frames(0)
