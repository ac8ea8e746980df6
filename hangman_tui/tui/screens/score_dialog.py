"""The score dialog. It lies over the alphabet, and leaves the picture and the word in view."""

from enum import Enum, auto

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content

from hangman_tui.engine.alphabet import is_letter
from hangman_tui.engine.state import Outcome
from hangman_tui.flow import steps
from hangman_tui.flow.steps import Onward
from hangman_tui.game.match import Match
from hangman_tui.notices import N_
from hangman_tui.text import names, players, reports, sentences, study
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import LISTEN, Dialog
from hangman_tui.tui.widgets.key_button import BoardButton, KeyButton
from hangman_tui.tui.widgets.text_label import TextLabel

# A longer pause than this ends the typing.
PAUSE_SECONDS = 1.6


class StillTyping:
    """Recognises the rest of a word: `banana` wins at `ban`, and `ana` must answer nothing."""

    def __init__(self, match: Match, won_at: float) -> None:
        self._alphabet = match.alphabet
        self._last_time = won_at
        self._begun = False
        state = match.state
        spelled = "".join(map(self._key, state.answer or ""))
        self._rest = spelled.partition(state.guess)[2] if state.outcome is Outcome.HIT else ""

    def _key(self, character: str) -> str:
        return self._alphabet.key_for(character) if is_letter(character) else character

    def takes(self, event: events.Key) -> bool:
        """Whether the key goes on with the word, or is the Enter after it."""
        if event.time - self._last_time > PAUSE_SECONDS:
            return False
        if event.key == "enter":
            begun, self._begun, self._rest = self._begun, False, ""
            return begun
        key = self._key(event.character) if event.character else ""
        if taken := bool(key) and key in self._rest:
            self._rest = self._rest.partition(key)[2]
            self._begun, self._last_time = True, event.time
        return taken


class AfterRound(Enum):
    GO_ON = auto()
    COPY = auto()
    OTHER_CATEGORY = auto()
    REVIEW = auto()
    STUDY = auto()
    EASE_ACCENTS = auto()
    QUIT = auto()


class ScoreDialog(Dialog[AfterRound | None]):
    BINDINGS = [
        Binding("r,R", "review", N_("Review")),
        Binding("s,S", "study", N_("Study it")),
        LISTEN,
        # A button offers the menu too, and a narrow footer has no room for a fourth key.
        Binding("escape", "leave", show=False),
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
            yield BoardButton("a", "", "ease_accents", id="ease-accents")
            with Container(classes="buttons"):
                yield KeyButton("", "", "go_on", id="onward")
                yield KeyButton("c", _("Other category"), "other_category", id="other-category")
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
        box.set_class(bool(step.finished or step.series.complete or step.mixup), "-full")
        self.query_one("#facts", TextLabel).show(facts)
        self.query_one("#other-category").display = step.offers_category
        box.set_class(not step.offers_category, "-three-buttons")
        self.query_one("#facts-box").scroll_home(animate=False)
        self.query_one("#figures", TextLabel).show(self._figures())
        onward = self.query_one("#onward", KeyButton)
        if step.onward is Onward.SHARE:
            onward.name_it("c", _("Copy result"))
        else:
            onward.name_it(names.answer_key("y"), self._onward(), also="y")
        self.set_focus(onward)
        self._offer_easy_accents()
        self.refresh_bindings()

    def _offer_easy_accents(self) -> None:
        button, mixup = self.query_one("#ease-accents", BoardButton), self.step.mixup
        button.display = bool(mixup)
        if mixup:
            button.name_it("a", study.accents_offer(mixup, self.step.match.alphabet))

    def word_to_hear(self) -> tuple[str, str]:
        return study.to_hear(self.step.match.round)

    def _onward(self) -> str:
        if self.step.onward is Onward.SUMMARY:
            return _("Summary")
        return players.turn(self.step.series.players) or (
            _("Next word") if self.step.series.sitting else _("Play again")
        )

    def on_resize(self) -> None:
        self.query_one("#figures", TextLabel).show(self._figures())

    def _figures(self) -> Content:
        step = self.step
        if step.daily:
            title, marks, result = reports.shareable(step.match.round)
            shared = [Content.styled(part, "bold $accent") for part in (title, marks)]
            news = reports.daily_streak(step.daily.streak), reports.next_puzzle(step.daily)
            groups = [shared, [Content.styled(result, "$accent")], list(map(Content, news))]
        else:
            score = sentences.score(step.match.round, step.match.state)
            # The board above has the points of those who compete.
            counts = [] if step.series.players.compete else players.standings(step.series.players)
            groups = [[Content.styled(score, "bold $accent"), *map(Content, counts)]]
        if step.series.complete and (outcome := players.outcome(step.series.totals)):
            groups.append([Content.styled(f"★ {outcome} ★", "bold $hit")])
        if step.finished:
            groups.append(
                [Content.styled(f"★ {sentences.celebration(step.finished)} ★", "bold $hit")]
            )
        return Content("\n").join(line for parts in groups for line in self._in_lines(parts))

    def _in_lines(self, parts: list[Content]) -> list[Content]:
        """Join the parts on as few lines as fit, without breaking one."""
        lines = [parts[0]]
        for part in parts[1:]:
            if (joined := lines[-1] + " · " + part).cell_length <= min(self.app.size.width - 4, 74):
                lines[-1] = joined
            else:
                lines.append(part)
        return lines

    def accepts(self, event: events.Event) -> bool:
        leftover = isinstance(event, events.Key) and self._still_typing.takes(event)
        return super().accepts(event) and not leftover

    def action_go_on(self) -> None:
        self.answer(AfterRound.COPY if self.step.onward is Onward.SHARE else AfterRound.GO_ON)

    def action_other_category(self) -> None:
        self.answer(AfterRound.OTHER_CATEGORY)

    def action_quit(self) -> None:
        self.answer(AfterRound.QUIT)

    def action_ease_accents(self) -> None:
        self.answer(AfterRound.EASE_ACCENTS)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "study" or self.step.offers_study

    def action_study(self) -> None:
        self.answer(AfterRound.STUDY)

    def action_review(self) -> None:
        self.answer(AfterRound.REVIEW)

    def action_scroll_facts(self, lines: int) -> None:
        self.query_one("#facts-box").scroll_relative(y=lines, animate=False)
