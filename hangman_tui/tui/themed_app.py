"""The application's look, and its help."""

from collections.abc import Sequence

from textual.app import App
from textual.filter import ANSIToTruecolor, LineFilter

from hangman_tui.bundled import STYLES
from hangman_tui.play.flow import Flow
from hangman_tui.text import i18n
from hangman_tui.tui.navigator import Navigator
from hangman_tui.tui.themes import THEMES, AsciiFilter

_ASCII_FILTER = AsciiFilter()


class ThemedApp(Navigator):
    CSS_PATH = STYLES
    NOTIFICATION_TIMEOUT = 8

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow)
        self._usual_animation = self.animation_level
        for theme in THEMES.values():
            self.register_theme(theme)
        # Setting the first theme in the usual way would parse the stylesheet twice.
        self.set_reactive(App.theme, self.session.settings.theme)
        self.stylesheet.set_variables(self.get_css_variables())
        self._apply_settings()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return THEMES["dark"].variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        # The themes have no ANSI colours, so looking for some in every line is wasted time.
        filters = [x for x in super().get_line_filters() if not isinstance(x, ANSIToTruecolor)]
        return [*filters, _ASCII_FILTER] if self.has_class("-ascii") else filters

    async def on_mount(self) -> None:
        await self._begin()
        self.session.notices.deliver_to(self._tell)

    async def _begin(self) -> None:
        await self.show(self.flow.begin())

    def _apply_settings(self) -> None:
        settings = self.session.settings
        i18n.set_language(settings.ui_lang)
        self.theme = settings.theme
        self.animation_level = self._usual_animation if settings.animation else "none"
        # Filled shapes need colour and block signs. Without either, they are drawn as outlines.
        self.update_classes(
            {"-ascii": settings.ascii, "-outlines": settings.ascii or self.no_color}
        )

    async def action_help(self) -> None:
        from hangman_tui.tui.screens.help import Help

        await self.push_screen(Help())
