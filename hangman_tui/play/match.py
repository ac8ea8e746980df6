"""A run of rounds. Both front ends drive one of these."""

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.game import Hangman, Listener
from hangman_tui.engine.state import GameState, Move
from hangman_tui.library.languages import get_alphabet
from hangman_tui.play.dealer import Dealer
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.scoring import Tally, points
from hangman_tui.progress.round import Round


def alphabet_of(played: Round) -> Alphabet:
    alphabet = get_alphabet(played.language)._replace(letters=played.keys)
    return alphabet.eased() if played.rules.easy_accents else alphabet


def replay(played: Round) -> Hangman:
    game = Hangman.for_phrase(
        played.secret,
        played.rules.lives,
        alphabet=alphabet_of(played),
        hints=played.rules.hints,
        clue=played.clue,
        clue_time=played.rules.clue_time,
    )
    for move in played.moves:
        game.play(move)
    return game


class Match:
    round: Round
    alphabet: Alphabet
    _game: Hangman

    def __init__(self, plan: Plan, dealer: Dealer, tallies: dict[int, Tally]) -> None:
        self.plan = plan
        self.mode = MODES[plan.mode]
        self.setter = 1
        self._dealer = dealer
        self._tallies = tallies
        self._listeners: list[Listener] = []

    @property
    def state(self) -> GameState:
        return self._game.state

    @property
    def guesser(self) -> int:
        return 3 - self.setter

    @property
    def tallies(self) -> dict[int, Tally]:
        players = (1, 2) if self.mode.asks_secret else (0,)
        return {player: self._tallies.get(player, Tally()) for player in players}

    def subscribe(self, listener: Listener) -> None:
        """The listener gets the first snapshot of each round and every one after it."""
        self._listeners.append(listener)

    def deal(self, secret: str = "") -> None:
        deal = self.mode.deal
        self._take_up(deal(self._dealer) if deal else self._dealer.duel(secret, self.guesser))

    def play(self, move: Move) -> GameState:
        return self._game.play(move)

    def _take_up(self, dealt: Round) -> None:
        self._game = replay(dealt)
        self._game.subscribe(self._on_snapshot)
        self.round, self.alphabet = dealt, alphabet_of(dealt)
        self._on_snapshot(self.state)

    def _on_snapshot(self, state: GameState) -> None:
        played = self.round._replace(moves=state.moves)
        if state.over:
            played = played._replace(won=state.won, points=points(state, played.rules.level))
            self._tallies[played.player] = self.tallies[played.player].after(played)
            self.setter = played.player or self.setter
        self.round = played
        for listener in self._listeners:
            listener(state)
