"""The game board. Every letter is a guess here, so no command is a letter."""

from enum import Enum, auto

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Input

from hangman_tui.engine.errors import Refused
from hangman_tui.engine.state import GameState, Kind, Move, Outcome
from hangman_tui.flow.series import Series
from hangman_tui.game.match import Match
from hangman_tui.notices import N_
from hangman_tui.text import names, sentences, study
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.alphabet_screen import AlphabetScreen
from hangman_tui.tui.screens.base import MEDIUM_WIDTH
from hangman_tui.tui.widgets.alphabet import AlphabetKeys
from hangman_tui.tui.widgets.bars import TopBar
from hangman_tui.tui.widgets.gallows import Gallows, Lives
from hangman_tui.tui.widgets.key_button import BoardButton
from hangman_tui.tui.widgets.masked_word import MaskedWord
from hangman_tui.tui.widgets.scoreboard import Scoreboard
from hangman_tui.tui.widgets.text_entry import TextEntry
from hangman_tui.tui.widgets.text_label import TextLabel
from hangman_tui.tui.widgets.used_letters import UsedLetters

_ROOM_FOR_TALL_BUTTONS = 32
_ROOM_FOR_LARGE_POINTS = 32
_TONES = {
    **dict.fromkeys((Outcome.HIT, Outcome.RIGHT_ANSWER), "$hit"),
    **dict.fromkeys((Outcome.MISS, Outcome.WRONG_ANSWER), "$miss"),
}


class BoardAnswer(Enum):
    ROUND_OVER = auto()
    # The player wants to, and has yet to be asked if they are sure.
    GIVE_UP = auto()


class GameBoard(AlphabetScreen[BoardAnswer | None]):
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("escape", "stop_answering", N_("Back")),
        Binding("escape", "leave", N_("Menu")),
        Binding("f1", "app.help", N_("Help")),
        Binding("ctrl+g", "give_up", N_("Give up")),
        Binding("question_mark", "hint", show=False),
        Binding("exclamation_mark", "clue", show=False),
        Binding("enter", "answer", show=False),
        Binding("backspace", "erase", show=False),
        Binding("pageup", "scroll_clue(-1)", show=False),
        Binding("pagedown", "scroll_clue(1)", show=False),
    ]

    # The engine's latest snapshot, which the widgets draw.
    state: var[GameState | None] = var(None, always_update=True, init=False)
    # Whether a whole answer is being typed.
    answering = var(False, bindings=True, toggle_class="-answering", init=False)

    def __init__(self, series: Series, match: Match) -> None:
        super().__init__()
        self.series, self.match = series, match
        self._entry = TextEntry(match.alphabet)
        # Left to the first resize, this would have every style worked out twice.
        self.set_class(self.app.size.height < _ROOM_FOR_TALL_BUTTONS, "-cramped", update=False)

    def compose_body(self) -> ComposeResult:
        with Vertical(id="board"):
            yield Scoreboard(_ROOM_FOR_LARGE_POINTS)
            with Container(id="stage"):
                with Container(id="scene"):
                    yield Gallows()
                    yield Lives()
                with Vertical(id="puzzle"):
                    yield MaskedWord()
                    with VerticalScroll(id="clue-box", can_focus=False):
                        yield TextLabel(id="clue")
                    yield TextLabel(id="news")
                    yield UsedLetters()
            yield AlphabetKeys()
            with Horizontal(id="controls"):
                yield BoardButton("", "", "answer", id="answer")
                yield BoardButton("!", _("Clue"), "clue", id="ask-clue")
                yield BoardButton("?", "", "hint", id="hint")
            yield self._entry

    def present(self, series: Series, match: Match, picture: str) -> None:
        """Show a round, and from now on each snapshot that its engine emits."""
        if match is self.match and self.state:
            return
        self.series, self.match = series, match
        match.subscribe(self._take_snapshot)
        self.set_reactive(GameBoard.state, None)
        self.answering = False
        self._entry.field.alphabet = match.alphabet
        self.query_one(Gallows).picture = picture
        self.query_one(TopBar).trail = names.trail(match.round)
        self.state = match.state

    def _take_snapshot(self, state: GameState) -> None:
        self.state = state
        if state.over:
            self.answer(BoardAnswer.ROUND_OVER)

    def watch_state(self, before: GameState | None, state: GameState) -> None:
        alphabet, moved = self.match.alphabet, before is not None
        self.query_one(TopBar).corner = self._corner()
        if state.over or not moved:
            self.query_one(Scoreboard).show_players(self.series.players, self.match.round.player)
        self.query_one(Gallows).show(state, moved=moved)
        self.query_one(Lives).show_state(state)
        self.query_one(MaskedWord).show(state, alphabet, self.match.grammar, moved=moved)
        self.query_one(UsedLetters).show_state(state, alphabet)
        self.query_one(AlphabetKeys).show(alphabet, state.hits + state.hinted, state.misses)
        self._say(sentences.last_move(self.match), _TONES.get(state.outcome, ""))
        if state.over and moved:
            # The score dialog has the clue, and covers the buttons.
            return
        clue = sentences.clue(state.clue) if state.clue and not state.over else ""
        note = sentences.evil_warning() if self.match.mode.swaps_secret else clue
        self.query_one("#clue", TextLabel).show(note)
        self.query_one("#clue-box").display = bool(note)
        on_request = self.match.round.clue_time == "request"
        self.query_one("#ask-clue").display = on_request and state.has_clue and not state.clue
        hint = self.query_one("#hint", BoardButton)
        hint.name_it("?", _("Hint ({left})", left=state.hints_left))
        hint.display = state.hints_left > 0

    def watch_answering(self, answering: bool) -> None:
        self._entry.field.clear()
        self.set_focus(self._entry.field if answering else None)

    def on_resize(self) -> None:
        self.set_class(self.app.size.height < _ROOM_FOR_TALL_BUTTONS, "-cramped")
        self.query_one(Scoreboard).fit()
        brief = self.app.size.width < MEDIUM_WIDTH
        text = _("Answer") if brief else _("Guess the answer")
        self.query_one("#answer", BoardButton).name_it("" if brief else "Enter", text)

    def _corner(self) -> str:
        if rounds := self.series.plan.rounds:
            finished = len(self.series.results)
            number = finished if self.match.state.over else finished + 1
            return _("Round {number} of {rounds}", number=number, rounds=rounds)
        if count := study.position_in_sitting(self.series, self.match):
            return count
        player = self.match.round.player
        return sentences.tally(self.series.players.tallies[player], player)

    def _say(self, text: str, tone: str) -> None:
        news = self.query_one("#news", TextLabel)
        # Laying the board out is slow, and needed only when the news takes a second line.
        may_resize = news.size.height > 1 or len(text) > news.size.width
        news.show(Content.styled(text, tone), layout=may_resize and self.has_class("-regular"))

    def make_move(self, move: Move) -> None:
        """Make a move. Every key, click and button that makes one comes here."""
        try:
            self.match.play(move)
        except Refused as error:
            self._say(sentences.refusal(error), "$accent")

    @property
    def command_keys(self) -> tuple[str, ...]:
        return () if self.answering else ("question_mark", "exclamation_mark")

    def take_letter(self, letter: str, *, from_keyboard: bool) -> None:
        if not self.answering:
            self.make_move(Move(Kind.LETTER, letter))
            return
        self._entry.field.add(letter)
        if from_keyboard:
            self.set_focus(self._entry.field)

    def on_paste(self, event: events.Paste) -> None:
        self._start_answering()
        self._entry.field.add(event.text)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.action_stop_answering()
        if event.value.strip():
            self.make_move(Move(Kind.ANSWER, event.value))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.answering if action in ("stop_answering", "erase") else True

    def action_hint(self) -> None:
        self.make_move(Move(Kind.HINT))

    def action_clue(self) -> None:
        self.make_move(Move(Kind.CLUE))

    async def action_answer(self) -> None:
        if self.answering:
            await self._entry.field.action_submit()
        else:
            self._start_answering()

    def _start_answering(self) -> None:
        self.answering = True
        self._say(_("Type the whole answer. A wrong one costs a life."), "$accent")

    def action_stop_answering(self) -> None:
        self.answering = False
        self._say(_("Guess a letter."), "")

    def action_erase(self) -> None:
        self._entry.field.action_delete_left()

    def action_scroll_clue(self, lines: int) -> None:
        self.query_one("#clue-box").scroll_relative(y=lines, animate=False)

    def action_give_up(self) -> None:
        self.answer(BoardAnswer.GIVE_UP)

    def give_up(self) -> None:
        self.answering = False
        self.make_move(Move(Kind.GIVE_UP))
