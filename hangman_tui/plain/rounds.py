"""Plays a round line by line: a duel's secret, the guesses, the score and the review."""

import re
from functools import partial

from hangman_tui.engine.alphabet import is_letter, split_cells
from hangman_tui.engine.errors import Refused
from hangman_tui.engine.state import GameState, Kind, Move, Outcome
from hangman_tui.plain import board
from hangman_tui.plain.console import Console, Leave, answer_keys
from hangman_tui.play import steps
from hangman_tui.play.flow import Flow
from hangman_tui.play.match import Match
from hangman_tui.play.steps import Onward, Step
from hangman_tui.text import names, players, reports, sentences, spoken
from hangman_tui.text.i18n import N_, _

_COMMANDS = {"?": Kind.HINT, "!": Kind.CLUE, "/giveup": Kind.GIVE_UP}
_LIVES = re.compile(r"/lives ([1-9][0-9]?)", re.IGNORECASE)
_COMMAND_WORDS = ("help", "giveup", "menu", "quit")
_ONWARD = {Onward.NEXT_ROUND: N_("Play again"), Onward.SUMMARY: N_("Summary")}


def _move(line: str) -> Move:
    if kind := _COMMANDS.get(line.lower()):
        return Move(kind)
    cells = split_cells(line)
    is_answer = len(cells) > 1 and any(map(is_letter, cells))
    return Move(Kind.ANSWER if is_answer else Kind.LETTER, line)


def _keys() -> str:
    return _("Type a letter, the whole answer, ? for a hint, ! for the clue, or /help.")


def _ways_out() -> dict[str, str]:
    return {"n": _("quit"), "m": _("main menu")}


def _command_meant(line: str, match: Match) -> str:
    """A command's word without its slash would cost a life. It may be the answer, though."""
    commands = {word: word for word in _COMMAND_WORDS} | {_("Help").lower(): "help"}
    keys_of = match.alphabet.keys_of
    is_answer = keys_of(line) == keys_of(match.round.secret)
    return "" if is_answer else commands.get(line.lower().replace(" ", ""), "")


class Rounds:
    def __init__(self, console: Console, flow: Flow) -> None:
        self._console = console
        self._flow = flow
        self._shown: Match | None = None

    def ask_secret(self, step: steps.AskSecret) -> Step:
        series, hidden = step.series, True
        self._console.say(
            "",
            players.secret_request(series.players),
            _("It stays hidden. To check for typos, type /show first."),
            _("To set the lives, type for instance /lives 8 first."),
        )
        while True:
            secret = self._console.ask(_("Secret:"), hidden=hidden)
            if secret.lower() == "/show":
                hidden = False
            elif lives := _LIVES.fullmatch(secret):
                series.duel_lives = int(lives[1])
                self._console.say(sentences.lives(series.duel_lives))
            else:
                try:
                    return self._flow.play(series, series.deal(secret))
                except Refused as error:
                    self._console.say(sentences.refusal(error))

    def play(self, step: steps.PlayRound) -> Step:
        match = step.match
        self._open(match, players.turn(step.series.players))
        match.subscribe(partial(self._on_snapshot, match))
        while not match.state.over:
            self._take_turn(match)
        return self._flow.play(*step)

    def show_score(self, step: steps.ShowScore) -> Step:
        series, match = step.series, step.match
        # A daily puzzle may have been finished before it is opened.
        if match is not self._shown:
            self._open(match)
        self._console.say(
            "",
            sentences.verdict(match.round),
            sentences.answer(match.round),
            *sentences.about(match.round),
            sentences.score(match.round, match.state),
            *players.standings(series.players),
        )
        if step.finished:
            self._console.say(sentences.celebration(step.finished))
        if step.daily:
            self._console.say(
                reports.daily_streak(step.daily.streak), reports.next_puzzle(step.daily)
            )
        offered = {"y": _(_ONWARD[step.onward])} if step.onward in _ONWARD else {}
        offered |= _ways_out() | ({"c": _("other category")} if step.offers_category else {})
        while (answer := self._what_next(offered | {"r": _("review")})) == "r":
            self._review(match)
        if answer == "c":
            return self._flow.other_category(step)
        return self._flow.go_on(series) if answer == "y" else self._flow.menu()

    def show_summary(self, step: steps.ShowSummary) -> Step:
        series = step.series
        if not series.players.compete:
            # It is printed on leaving, in both front ends.
            raise Leave
        self._console.say("", *reports.summary(series), "")
        self._flow.reported = [each for each in self._flow.reported if each.id != series.id]
        answer = self._what_next({"y": _("Rematch")} | _ways_out())
        return self._flow.rematch(series) if answer == "y" else self._flow.menu()

    def _what_next(self, offered: dict[str, str]) -> str:
        """`offered` has a label for each English key. The key n quits."""
        keys = {key: key for key in offered} | answer_keys([x for x in offered if x in "ynm"])
        question = ", ".join(f"{label} ({keys[key]})" for key, label in offered.items())
        if (answer := self._console.pick(f"{question[0].upper()}{question[1:]}?", keys)) == "n":
            raise Leave
        return answer

    def _open(self, match: Match, turn: str = "") -> None:
        self._shown = match
        self._console.say("", ", ".join(names.place(match.round)), _keys())
        if turn:
            self._console.say(turn)
        if match.mode.evasive:
            self._console.say(sentences.evil_warning())
        self._show_board(match)
        if match.state.clue and not match.state.over:
            self._console.say(sentences.clue(match.state.clue))

    def _take_turn(self, match: Match) -> None:
        line = self._console.ask(_("Your guess:"))
        if not line:
            self._show_board(match)
        elif line.startswith("/") and line.lower() not in _COMMANDS:
            others = _("/giveup shows the answer, /menu opens the menu, /quit leaves.")
            letters = " ".join(match.alphabet.upper(match.state.keys))
            self._console.say(*sentences.rules(), _keys(), others, letters)
        elif command := _command_meant(line, match):
            advice = _("Type /{command} for that command. No life lost.", command=command)
            self._console.say(advice)
        else:
            try:
                match.play(_move(line))
            except Refused as error:
                self._console.say(sentences.refusal(error))

    def _on_snapshot(self, match: Match, state: GameState) -> None:
        self._console.say("", sentences.last_move(match))
        self._show_board(match)
        if state.clue and state.outcome is Outcome.CLUE:
            self._console.say(sentences.clue(state.clue))

    def _show_board(self, match: Match) -> None:
        console = self._console
        if console.spoken:
            console.say(spoken.board(match.state, match.alphabet, match.grammar))
        else:
            picture = console.session.picture_at(match.round.level)
            console.say(*board.drawn(match.state, match.alphabet, match.grammar, picture))

    def _review(self, match: Match) -> None:
        from hangman_tui.play.coach import review_round
        from hangman_tui.text import coach

        review = review_round(match)
        moves = coach.moves_spoken if self._console.spoken else coach.moves_table
        self._console.say("", *moves(review), *coach.conclusion(review), coach.assumption(review))
        self._console.say(*coach.possible_words(review), coach.why_not_the_likeliest(), "")
