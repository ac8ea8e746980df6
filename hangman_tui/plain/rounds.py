"""Plays a match line by line."""

from hangman_tui.engine.alphabet import is_letter, split_cells
from hangman_tui.engine.errors import Refused
from hangman_tui.engine.state import GameState, Kind, Move, Outcome
from hangman_tui.plain import board
from hangman_tui.plain.console import Console, Leave, ToMenu, answer_keys
from hangman_tui.play.match import Match
from hangman_tui.progress.round import Round
from hangman_tui.text import names, reports, sentences
from hangman_tui.text.i18n import _

_COMMANDS = {"?": Kind.HINT, "!": Kind.CLUE, "/giveup": Kind.GIVE_UP}


def _move(line: str) -> Move:
    if kind := _COMMANDS.get(line.lower()):
        return Move(kind)
    cells = split_cells(line)
    is_answer = len(cells) > 1 and any(map(is_letter, cells))
    return Move(Kind.ANSWER if is_answer else Kind.LETTER, line)


def _keys() -> str:
    return _("Type a letter, the whole answer, ? for a hint, ! for the clue, or /help.")


class Rounds:
    def __init__(self, console: Console, match: Match) -> None:
        self._console = console
        self._match = match
        self._opening = True
        match.watch(self._on_snapshot)

    def play(self, suspended: Round | None = None) -> None:
        """Until the player leaves or asks for the menu, or a resumed round's list is gone."""
        while True:
            self._opening = True
            if suspended:
                self._match.take_up(suspended)
            else:
                self._deal()
            while not self._match.state.over:
                self._take_turn()
            self._ask_what_next()
            if self._console.sitting.question(self._match.plan):
                return
            suspended = None

    def _deal(self) -> None:
        match = self._match
        if not match.mode.asks_secret:
            match.deal()
            return
        request = sentences.secret_request(match.setter, match.guesser)
        self._console.say("", request, _("It stays hidden. To check for typos, type /show first."))
        hidden = True
        while True:
            secret = self._console.ask(_("Secret:"), hidden=hidden)
            if secret.lower() == "/show":
                hidden = False
                continue
            try:
                match.deal(secret)
            except Refused as error:
                self._console.say(sentences.refusal(error))
            else:
                return

    def _take_turn(self) -> None:
        line = self._console.ask(_("Your guess:"))
        if not line:
            self._show_board(self._match.state)
        elif line.startswith("/") and line.lower() not in _COMMANDS:
            others = _("/giveup shows the answer, /menu opens the menu, /quit leaves.")
            letters = " ".join(self._match.alphabet.upper(self._match.state.keys))
            self._console.say(*sentences.rules(), _keys(), others, letters)
        else:
            try:
                self._match.play(_move(line))
            except Refused as error:
                self._console.say(sentences.refusal(error))

    def _on_snapshot(self, state: GameState) -> None:
        match = self._match
        if self._opening:
            self._console.say("", ", ".join(names.place(match.round)), _keys())
            if match.mode.evasive:
                self._console.say(sentences.evil_warning())
        else:
            self._console.say("", sentences.last_move(state, match.alphabet))
        self._show_board(state)
        if state.over:
            self._console.say("", *self._ending())
        elif state.clue and (self._opening or state.outcome is Outcome.CLUE):
            self._console.say(sentences.clue(state.clue))
        self._opening = False

    def _show_board(self, state: GameState) -> None:
        console, alphabet = self._console, self._match.alphabet
        if console.spoken:
            console.say(*board.spoken(state, alphabet))
        else:
            console.say(*board.drawn(state, alphabet, console.sitting.settings.picture))

    def _ending(self) -> list[str]:
        match = self._match
        return [
            sentences.verdict(match.round),
            sentences.answer(match.round),
            *sentences.about(match.round),
            sentences.score(match.round, match.state),
            *sentences.tallies(match.tallies),
        ]

    def _ask_what_next(self) -> None:
        match = self._match
        if match.complete and match.plan.rounds:
            raise Leave
        if match.complete:
            self._console.say(reports.daily_streak(self._console.sitting))
            keys = answer_keys("nm")
            question = _("Quit ({n}), main menu ({m}) or review (r)?", **keys)
        else:
            keys = answer_keys("ynm")
            question = _("Play again ({y}), quit ({n}), main menu ({m}) or review (r)?", **keys)
        while (answer := self._console.pick(question, keys | {"r": "r"})) == "r":
            self._review()
        if answer != "y":
            raise Leave if answer == "n" else ToMenu

    def _review(self) -> None:
        from hangman_tui.play.coach import review_round
        from hangman_tui.text import coach

        review = review_round(self._match, self._match.round)
        moves = coach.moves_spoken if self._console.spoken else coach.moves_table
        self._console.say(
            "", *moves(review), *coach.conclusion(review), coach.assumption(review), ""
        )
