"""The review of a round, worked out while the screen stays alive."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hangman_tui.play.coach import Review, review_round
from hangman_tui.play.match import Match
from hangman_tui.solver.review import Verdict
from hangman_tui.text import coach
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, clip, label, paragraph, stack
from hangman_tui.tui.screens.page import Page
from hangman_tui.tui.view import Room

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp

_TONES = {Verdict.SKILL: "hit", Verdict.RISKY: "miss", Verdict.HINT: "quiet"}


class Coach(Page):
    def __init__(self, app: HangmanApp, match: Match) -> None:
        super().__init__(app, app.show_round)
        self._secret = match.round.secret
        self._review: Review | None = None
        app.in_background(partial(review_round, match, match.round), self._take)

    def trail(self) -> list[str]:
        return [_("Coach"), self._secret]

    def content(self, room: Room) -> Block:
        if not (review := self._review):
            return label(_("Going over your moves") + "…")
        width = room.text_width
        tones = ["quiet", *(_TONES.get(step.verdict, "") for step in review.steps)]
        lines = zip(coach.moves_table(review, brief=not room.scale), tones, strict=True)
        return stack(
            stack(*(label(clip(line, width), tone) for line, tone in lines), align="left"),
            stack(*(paragraph(line, width) for line in coach.conclusion(review)), align="left"),
            paragraph(coach.assumption(review), width, "quiet"),
            gap=1,
            align="left",
        )

    def _take(self, review: Review) -> None:
        self._review = review
