"""The review of a round, worked out in a thread so that keys are answered meanwhile."""

from rich.text import Text
from textual import work
from textual.app import ComposeResult

from hangman_tui.game.coach import Review, review_round
from hangman_tui.game.match import Match
from hangman_tui.solver.review import Verdict
from hangman_tui.text import coach
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.widgets.table import Table
from hangman_tui.tui.widgets.text_label import TextLabel

_COLOURS = {Verdict.SKILL: "hit", Verdict.RISKY: "miss", Verdict.LUCKY: "accent"}


class Coach(Page[None]):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self._match = match

    def trail(self) -> list[str]:
        return [_("Coach"), self._match.round.secret]

    def compose_page(self) -> ComposeResult:
        yield TextLabel(_("Going over your moves") + "…", id="waiting")

    def on_mount(self) -> None:
        self._review()

    @work(thread=True)
    def _review(self) -> None:
        self.call_later(self._show, review_round(self._match))

    async def _show(self, review: Review) -> None:
        if not review.steps:
            self.query_one("#waiting", TextLabel).show(_("There are no guesses to go over."))
            return
        colours = self.app.theme_variables
        rows = [
            (*row[:3], Text(row[3], colours[_COLOURS.get(step.verdict, "quiet")]), row[4])
            for row, step in zip(coach.rows(review), review.steps, strict=True)
        ]
        narrow = self.has_class("-narrow")
        paragraphs = coach.conclusion(review), coach.possible_words(review)
        self.query_one("#waiting").display = False
        await self.query_one("#sheet").mount(
            TextLabel(coach.opening(review), id="opening"),
            Table(rows, coach.headings(brief=narrow), dense=narrow),
            *(TextLabel("\n".join(lines), classes="paragraph") for lines in paragraphs if lines),
            TextLabel(
                f"{coach.why_not_the_likeliest()} {coach.assumption(review)}", classes="quiet"
            ),
        )
