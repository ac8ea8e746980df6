"""The game board. Every letter is a guess here, so no command is a letter."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hangman_tui.engine.errors import Refused
from hangman_tui.engine.state import Kind, Move, Outcome
from hangman_tui.play.match import Match
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _
from hangman_tui.tui.blocks import Block, pad, paragraph, stack
from hangman_tui.tui.screens.entry import AnswerEntry
from hangman_tui.tui.screens.question import Question
from hangman_tui.tui.view import Room, View
from hangman_tui.tui.widgets.controls import Command, answer, buttons
from hangman_tui.tui.widgets.keyboard import keyboard
from hangman_tui.tui.widgets.stage import stage

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp

_TONES = {Outcome.HIT: "hit", Outcome.MISS: "miss", Outcome.WRONG_ANSWER: "miss"}


class Board(View):
    def __init__(self, app: HangmanApp, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self._refusal = ""

    def trail(self) -> list[str]:
        return names.place(self.match.round)

    def corner(self) -> str:
        if rounds := self.match.plan.rounds:
            return _(
                "Round {number} of {rounds}", number=len(self.match.results) + 1, rounds=rounds
            )
        player = self.match.round.player
        return sentences.tally(self.match.tallies[player], player)

    def footer(self) -> list[Command]:
        return [
            Command("escape", _("Menu"), self.app.home),
            Command("f1", _("Help"), partial(self.app.help, self.app.show_round)),
            Command("ctrl+g", _("Give up"), self._offer_to_give_up),
        ]

    def commands(self) -> list[Command]:
        return self._buttons()

    def press(self, key: str) -> None:
        if key == " " and self.cursor:
            key = self.cursor
        if len(key) == 1 and key not in "?!":
            self._play(Move(Kind.LETTER, key))
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        self.app.show(AnswerEntry(self.app, self.match, text))

    def shows_notice(self, width: int) -> bool:
        return paragraph(self.app.notice, width).height <= 2

    def draw(self, room: Room) -> Block:
        state, alphabet = self.match.state, self.match.alphabet
        clue = sentences.clue(state.clue) if state.clue else ""
        note = sentences.evil_warning() if self.match.mode.evasive else clue
        scene = stage(state, alphabet, self.app.sitting.settings.picture, room, note)
        warning = self._refusal or (self.app.notice if self.shows_notice(room.width) else "")
        news = warning or sentences.last_move(state, alphabet)
        tone = "accent" if warning else _TONES.get(state.outcome, "")
        message = paragraph(news, room.width, tone, most=2, align="centre")
        controls = buttons(self._buttons(short=not room.scale), room.width)
        spare = room.height - scene.height - 2 - controls.height - 3 * room.gap
        keys = keyboard(
            alphabet,
            self.cursor,
            room.width,
            spare + room.gap,
            state.hits + state.hinted,
            state.misses,
        )
        return stack(
            stack(scene, pad(message, 0, 2 + room.gap)), stack(keys, controls, gap=room.gap)
        )

    def _buttons(self, *, short: bool = False) -> list[Command]:
        hint = _("Hint ({left})", left=self.match.state.hints_left)
        whole = _("Answer") if short else _("Guess the answer")
        return [
            Command("?", hint, partial(self._play, Move(Kind.HINT))),
            Command("!", _("Clue"), partial(self._play, Move(Kind.CLUE))),
            Command("enter", whole, partial(self.paste, "")),
        ]

    def _play(self, move: Move) -> None:
        self._refusal = ""
        try:
            self.match.play(move)
        except Refused as error:
            self._refusal = sentences.refusal(error)

    def _offer_to_give_up(self) -> None:
        answers = [
            answer("n", _("Keep playing"), self.app.show_round),
            answer("y", _("Give up"), partial(self.match.play, Move(Kind.GIVE_UP))),
        ]
        question = _("Give up this round? It counts as lost.")
        self.app.show(Question(self.app, question, answers, self.app.show_round))
