"""Teams that share one screen, and take a word each in turn."""

from collections.abc import Mapping
from math import ceil

from hangman_tui.library.cleaning import comparable_name, visible_name
from hangman_tui.notices import GameError, Topic
from hangman_tui.play.scoring import Tally

LONGEST_NAME = 20
_USUAL_TURNS = 5


def team_names(typed: str) -> tuple[str, ...]:
    names = tuple(filter(None, map(visible_name, typed.split(","))))
    different = len(set(map(comparable_name, names))) == len(names)
    if not (2 <= len(names) <= 4 and different and max(map(len, names)) <= LONGEST_NAME):
        raise GameError(Topic.BAD_TEAMS, limit=LONGEST_NAME)
    return names


def fair_rounds(teams: int, asked: int | None, words: int) -> int:
    """Every team gets as many words as the others. Unless asked to, no word comes twice."""
    turns = ceil(asked / teams) if asked else min(_USUAL_TURNS, words // teams)
    return max(turns, 1) * teams


def winners(tallies: Mapping[int, Tally]) -> list[int]:
    """The teams with the most points. There are none while a team is a turn behind."""
    if len({tally.won + tally.lost for tally in tallies.values()}) > 1:
        return []
    best = max(tally.points for tally in tallies.values())
    return [team for team, tally in tallies.items() if tally.points == best]
