"""Who is playing: their names, whose turn it is, and their tallies."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import reduce
from math import ceil
from typing import NamedTuple

from hangman_tui.library.cleaning import comparable_name, visible_name
from hangman_tui.notices import GameError, Topic
from hangman_tui.storage.round import Round

LONGEST_NAME = 20
_USUAL_TURNS = 5


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    points: int = 0

    def after(self, played: Round) -> "Tally":
        won = bool(played.won)
        return Tally(self.won + won, self.lost + (not won), self.points + played.points)


def tally_of(rounds: Iterable[Round]) -> Tally:
    """Count the rounds that have ended."""
    return reduce(Tally.after, (played for played in rounds if played.over), Tally())


class Party(Enum):
    ALONE = auto()
    DUEL = auto()
    TEAMS = auto()
    # Its pupils play in their browsers, so it has no turns or tallies here.
    CLASS = auto()


class Players(NamedTuple):
    """Players are numbered as a stored round numbers them: 0 alone, and otherwise from 1."""

    party: Party
    tallies: Mapping[int, Tally]
    # Who guesses the next word.
    turn: int = 0
    names: tuple[str, ...] = ()

    def after(self, *rounds: Round) -> "Players":
        """The players with these finished rounds counted, and the turn passed on."""
        tallies, turn = dict(self.tallies), self.turn
        for played in rounds:
            tallies[played.player] = tallies[played.player].after(played)
            turn = self.next_after(played.player)
        return self._replace(tallies=tallies, turn=turn)

    def next_after(self, player: int) -> int:
        numbers = list(self.tallies)
        return numbers[(numbers.index(player) + 1) % len(numbers)]

    def name(self, player: int) -> str:
        return self.names[player - 1] if self.names else ""

    @property
    def compete(self) -> bool:
        """Whether they play for points over a fixed number of words, and one of them wins."""
        return self.party is Party.TEAMS

    @property
    def winners(self) -> list[str]:
        """The teams with the most points. There are none while one is a turn behind."""
        turns_taken = {tally.won + tally.lost for tally in self.tallies.values()}
        if not self.compete or len(turns_taken) > 1:
            return []
        best = max(tally.points for tally in self.tallies.values())
        return [self.name(each) for each, tally in self.tallies.items() if tally.points == best]

    def fair_rounds(self, asked: int | None, words: int) -> int:
        """How many rounds give each team as many words. Unless asked, no word comes twice."""
        count = len(self.tallies)
        turns = ceil(asked / count) if asked else min(_USUAL_TURNS, words // count)
        return max(turns, 1) * count

    def marked(self, dealt: Round) -> Round:
        """The round, with who is to guess it."""
        return dealt._replace(player=self.turn, teams=",".join(self.names))


ALONE = Players(Party.ALONE, {0: Tally()})
# Player 1 sets the first secret.
DUELLISTS = Players(Party.DUEL, {1: Tally(), 2: Tally()}, turn=2)
CLASS = Players(Party.CLASS, {0: Tally()})


def teams(names: Sequence[str]) -> Players:
    tallies = {number: Tally() for number in range(1, len(names) + 1)}
    return Players(Party.TEAMS, tallies, turn=1, names=tuple(names))


def typed_teams(typed: str) -> Players:
    """Read the teams' names, with commas between. Raises a GameError if they will not do."""
    names = list(filter(None, map(visible_name, typed.split(","))))
    different = len(set(map(comparable_name, names))) == len(names)
    if not (2 <= len(names) <= 4 and different and max(map(len, names)) <= LONGEST_NAME):
        raise GameError(Topic.BAD_TEAMS, limit=LONGEST_NAME)
    return teams(names)


def players_of(played: Round) -> Players:
    """The players who began the game that a stored round is part of."""
    if played.teams:
        return teams(played.teams.split(","))
    return DUELLISTS if played.player else ALONE
