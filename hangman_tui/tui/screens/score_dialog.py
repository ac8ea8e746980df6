"""The score dialog. It lies over the alphabet, and leaves the picture and the word in view."""

from enum import Enum, auto

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content

from hangman_tui.play import steps
from hangman_tui.play.steps import Onward
from hangman_tui.text import names, players, reports, sentences
from hangman_tui.text.i18n import N_, _
from hangman_tui.tui.screens.base import Dialog
from hangman_tui.tui.still_typing import StillTyping
from hangman_tui.tui.widgets.key_button import KeyButton
from hangman_tui.tui.widgets.text_label import TextLabel


class AfterRound(Enum):
    GO_ON = auto()
    REVIEW = auto()
    QUIT = auto()


class ScoreDialog(Dialog[AfterRound | None]):
    BINDINGS = [
        Binding("r,R", "review", N_("Review")),
        Binding("escape", "leave", N_("Menu")),
        Binding("pageup", "scroll_facts(-1)", show=False),
        Binding("pagedown", "scroll_facts(1)", show=False),
    ]

    def __init__(self, step: steps.ShowScore) -> None:
        super().__init__()
        self.step = step
        self._still_typing = StillTyping(step.match, 0.0)

    def compose_body(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            with VerticalScroll(id="facts-box", can_focus=False):
                yield TextLabel(id="facts")
            yield TextLabel(id="figures")
            with Container(classes="buttons"):
                yield KeyButton("", "", "go_on", id="onward")
                yield KeyButton(names.answer_key("n"), _("Quit"), "quit", also="n")
                yield KeyButton(names.answer_key("m"), _("Main menu"), "leave", also="m")

    def present(self, step: steps.ShowScore) -> None:
        self.step = step
        self.wait_to_be_seen()
        self._still_typing = StillTyping(step.match, self.opened_at)
        played, box = step.match.round, self.query_one(".dialog")
        verdict = sentences.verdict(played)
        box.border_title = Content(f"★ {verdict} ★" if played.won else verdict)
        box.set_class(not played.won, "-lost")
        answer = Content.styled(sentences.answer(played), "bold")
        facts = Content("\n").join([answer, *map(Content, sentences.about(played))])
        self.query_one("#facts", TextLabel).show(facts)
        self.query_one("#facts-box").scroll_home(animate=False)
        self.query_one("#figures", TextLabel).show(self._figures())
        onward = self.query_one("#onward", KeyButton)
        if step.onward is Onward.SHARE:
            onward.name_it("c", _("Copy result"))
        else:
            onward.name_it(names.answer_key("y"), self._onward(), also="y")
        self.set_focus(onward)

    def _onward(self) -> str:
        if self.step.onward is Onward.SUMMARY:
            return _("Summary")
        return players.turn(self.step.series.players) or _("Play again")

    def on_resize(self) -> None:
        self.query_one("#figures", TextLabel).show(self._figures())

    def _figures(self) -> Content:
        series, match, _onward, streak = self.step
        # The board above has the points of those who compete.
        counts = [] if series.players.compete else players.standings(series.players)
        counts += [] if streak is None else [reports.daily_streak(streak)]
        score = Content.styled(sentences.score(match.round, match.state), "bold $accent")
        parts = [score, *map(Content, counts)]
        # On one line if there is room, and never broken in the middle of a figure.
        lines = [parts[0]]
        for part in parts[1:]:
            if (joined := lines[-1] + " · " + part).cell_length <= min(self.app.size.width - 4, 74):
                lines[-1] = joined
            else:
                lines.append(part)
        return Content("\n").join(lines)

    def accepts(self, event: events.Event) -> bool:
        leftover = isinstance(event, events.Key) and self._still_typing.takes(event)
        return super().accepts(event) and not leftover

    def action_go_on(self) -> None:
        if self.step.onward is Onward.SHARE:
            self.app.copy_to_clipboard("\n".join(reports.shareable(self.step.match.round)))
            self.notify(
                _("Copied, if your terminal allows it. It is also printed when you quit."),
                timeout=3,
            )
        else:
            self.answer(AfterRound.GO_ON)

    def action_quit(self) -> None:
        self.answer(AfterRound.QUIT)

    def action_review(self) -> None:
        self.answer(AfterRound.REVIEW)

    def action_scroll_facts(self, lines: int) -> None:
        self.query_one("#facts-box").scroll_relative(y=lines, animate=False)
