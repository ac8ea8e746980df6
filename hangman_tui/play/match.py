"""A run of rounds: deals them, saves every move and keeps the tally. Both front ends drive one."""

from datetime import UTC

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.engine.game import Hangman, Listener
from hangman_tui.engine.state import GameState, Move
from hangman_tui.play.dealer import Dealer, World
from hangman_tui.play.modes import MODES
from hangman_tui.play.replay import alphabet_of, replay
from hangman_tui.play.scoring import Tally, points
from hangman_tui.progress.round import Round


class Match:
    round: Round
    alphabet: Alphabet
    _game: Hangman

    def __init__(self, dealer: Dealer, world: World, tallies: dict[int, Tally]) -> None:
        self.plan = dealer.plan
        self.mode = MODES[self.plan.mode]
        self.setter = 1
        # The rounds that have ended, if they are to be summed up or shared.
        self.results: list[Round] = []
        self._dealer = dealer
        self._world = world
        self._tallies = tallies
        self._listener: Listener | None = None

    @property
    def state(self) -> GameState:
        return self._game.state

    @property
    def series(self) -> str:
        return self._dealer.series

    @property
    def guesser(self) -> int:
        return 3 - self.setter

    @property
    def tallies(self) -> dict[int, Tally]:
        players = (1, 2) if self.mode.asks_secret else (0,)
        return {player: self._tallies.get(player, Tally()) for player in players}

    @property
    def complete(self) -> bool:
        """Whether there is no further round to play."""
        last = 1 if self.mode.dated else self.plan.rounds
        return last is not None and len(self.results) >= last

    def listed_words(self, played: Round) -> list[str]:
        return self._dealer.listed_words(played)

    def watch(self, listener: Listener) -> None:
        """The listener gets each round's first snapshot, and each later one once it is saved."""
        self._listener = listener

    def deal(self, secret: str = "") -> None:
        deal = self.mode.deal
        dealt = deal(self._dealer) if deal else self._dealer.duel(secret, self.guesser)
        # A secret that the engine refuses must not be stored.
        replay(dealt)
        self.take_up(self._save(dealt, after=None))

    def take_up(self, played: Round) -> None:
        self._load(played)
        self._announce()

    def carry_on(self, series: str) -> None:
        """Go on with a run of rounds that an earlier sitting began."""
        earlier = self._world.store.finished_in(series)
        self.results = earlier if self.plan.rounds else []
        self._dealer.carry_on(series, len(earlier) + 1)

    def play(self, move: Move) -> None:
        while not self._try(move):
            pass
        self._announce()

    def _try(self, move: Move) -> bool:
        """False if another copy of the game moved first, so that the move must be made again."""
        before = self._dodged(move) if self.mode.evasive and not self.round.over else self.round
        # Replaying the moves on the new secret is what keeps the evil mode honest.
        game = self._game if before is self.round else replay(before)
        state = game.play(move)
        self._game = game
        if state.moves == before.moves:
            return True
        played = before._replace(moves=state.moves, misses=state.wrong, hinted=len(state.hinted))
        if state.over:
            played = played._replace(won=state.won, points=points(state, played.level))
        self.round = self._save(played, after=before.moves)
        if self.round.moves != state.moves or self.round.secret != played.secret:
            self._load(self.round)
            return self.round.over
        if state.over:
            self._tallies[played.player] = self.tallies[played.player].after(played)
        return True

    def _dodged(self, move: Move) -> Round:
        played = self.round
        secret = self._dealer.adversary(played).dodge(played.secret, self.state, move)
        if secret == played.secret:
            return played
        return played._replace(secret=secret, dodged=(*played.dodged, played.secret))

    def _save(self, played: Round, after: tuple[Move, ...] | None) -> Round:
        changed = self._world.now().astimezone(UTC).isoformat(timespec="microseconds")
        return self._world.store.save(played._replace(changed=changed), after)

    def _load(self, played: Round) -> None:
        self.round, self.alphabet, self._game = played, alphabet_of(played), replay(played)

    def _announce(self) -> None:
        if self.round.over:
            self.setter = self.round.player or self.setter
            if self.plan.rounds or self.mode.dated:
                self.results.append(self.round)
        if self._listener:
            self._listener(self.state)
