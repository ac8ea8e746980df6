"""The score dialog, under the finished picture and the answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangman_tui.play.match import Match
from hangman_tui.text import names, reports, sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, flow, framed, label, pad, paragraph, stack
from hangman_tui.tui.screens.page import TextPage
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.controls import Command, answer, buttons
from hangman_tui.tui.widgets.stage import stage

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


class ScoreDialog(View):
    leads_to_guessing = True

    def __init__(self, app: HangmanApp, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.cursor = self._buttons()[0].key
        self._streak = [reports.daily_streak(app.sitting)] if match.mode.dated else []

    def trail(self) -> list[str]:
        return names.place(self.match.round)

    def footer(self) -> list[Command]:
        return [
            Command("r", _("Review"), self.app.coach),
            Command("escape", _("Menu"), self.app.home),
        ]

    def commands(self) -> list[Command]:
        return self._buttons()

    def draw(self, room: Room) -> Block:
        played, state = self.match.round, self.match.state
        width = min(room.width - 4, 72) if room.scale else room.width
        about = sentences.about(played)
        tallies = map(label, [*sentences.tallies(self.match.tallies), *self._streak])
        verdict = label(sentences.verdict(played), "hit" if played.won else "miss")
        facts = stack(
            paragraph(sentences.answer(played), width, "strong", align="centre"),
            *(paragraph(line, width, most=2, align="centre") for line in about if room.scale),
        )
        figures = stack(label(sentences.score(played, state), "quiet"), flow(tallies, width, 4))
        controls = buttons(self._buttons(), width, self.cursor)
        scene = stage(
            state,
            self.match.alphabet,
            self.app.sitting.settings.picture,
            room,
            "" if room.scale else " · ".join(about),
        )
        spare = room.height - sum(b.height for b in (scene, verdict, facts, figures, controls))
        roomy = spare >= 5
        dialog = stack(stack(verdict, facts, gap=room.gap // 2), figures, controls, gap=int(roomy))
        if room.scale:
            dialog = framed(pad(dialog, width + 2, dialog.height + room.gap // 2 * 2))
        return stack(scene, dialog, gap=room.gap * roomy)

    def _buttons(self) -> list[Command]:
        if not self.match.complete:
            onward = answer("y", _("Play again"), self.app.next_round)
        elif self.match.mode.dated:
            onward = Command("c", _("Copy result"), self._copy)
        else:
            onward = answer("y", _("Summary"), self._summarise)
        return [
            onward,
            answer("n", _("Quit"), self.app.exit),
            answer("m", _("Main menu"), self.app.home),
        ]

    def _copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(reports.shareable(self.match.round)))
        self.app.notice = _("Copied, if your terminal allows it. It is also printed when you quit.")

    def _summarise(self) -> None:
        self.app.show(
            TextPage(self.app, self.app.show_round, _("Summary"), reports.summary(self.match))
        )
