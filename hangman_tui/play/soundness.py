"""The one check for a round that comes from the store or from an exported file."""

from datetime import date, datetime
from functools import lru_cache
from operator import itemgetter
from typing import get_args

from hangman_tui.engine.alphabet import is_letter
from hangman_tui.engine.errors import HangmanError
from hangman_tui.engine.game import MIN_LETTERS, ClueTime
from hangman_tui.library.languages import language_codes
from hangman_tui.play.modes import MODES
from hangman_tui.play.replay import replay
from hangman_tui.play.scoring import LEVELS
from hangman_tui.progress.round import Round, is_safe

MOST_LIVES = 9999

_UNFINISHED = Round("", "", "", "", "", "", 0, 0, "start")
_TYPES = [tuple(map(type, each)) for each in (_UNFINISHED._replace(won=True), _UNFINISHED)]
_texts, _numbers = (
    itemgetter(*(place for place, found in enumerate(_TYPES[0]) if found is kind))
    for kind in (str, int)
)
_CLUE_TIMES = get_args(ClueTime)


@lru_cache(maxsize=1024)
def _letters(text: str) -> int:
    return len(text) if text.isalpha() and text.isascii() else sum(map(is_letter, text))


def is_sound(played: Round) -> bool:
    """Whether this program could have written it."""
    try:
        return _has_sound_fields(played) and _replays(played)
    except (ValueError, TypeError, HangmanError):
        return False


def _has_sound_fields(played: Round) -> bool:
    if tuple(map(type, played)) not in _TYPES:
        return False
    text = "".join([*_texts(played), *played.dodged, *map(itemgetter(1), played.moves)])
    numbers = _numbers(played)
    datetime.fromisoformat(played.changed)
    return bool(
        is_safe(text)
        and 0 <= min(numbers) <= max(numbers) < 2**31
        and 0 < played.lives <= MOST_LIVES
        and _letters(played.keys)
        and _letters(played.secret) >= MIN_LETTERS
        and played.mode in MODES
        and played.level in LEVELS
        and played.language in language_codes()
        and played.clue_time in _CLUE_TIMES
        and played.player in _players(played)
        and (not played.day or date.fromisoformat(played.day))
    )


def _players(played: Round) -> range:
    if played.teams:
        is_team_game = played.rounds and played.series and MODES[played.mode].for_teams
        return range(1, len(played.team_names) + 1) if is_team_game else range(0)
    return range(1, 3) if MODES[played.mode].asks_secret else range(1)


def _replays(played: Round) -> bool:
    """Only the rounds that can be opened again are replayed. The others keep their outcome."""
    return (played.over and not played.day) or replay(played).state.over == played.over
