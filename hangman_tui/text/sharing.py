"""Results to paste into a message. They give no letter of a word away."""

from hangman_tui.engine.state import Outcome
from hangman_tui.game.climb import CLIMB_LEVELS, Climb, is_perfect
from hangman_tui.game.replay import replay
from hangman_tui.game.rules import Rules
from hangman_tui.storage.round import Round
from hangman_tui.text import names, sentences
from hangman_tui.text.climb import metres
from hangman_tui.text.i18n import _

_MARKS_IN_A_ROW = 5
# The marks differ in shape as well as in colour, so that everyone can read them.
_MARKS = {
    Outcome.HIT: "🟩",
    Outcome.MISS: "❌",
    Outcome.RIGHT_ANSWER: "🎯",
    Outcome.WRONG_ANSWER: "❌",
    Outcome.HINT: "💡",
    Outcome.CLUE: "🔎",
    Outcome.GAVE_UP: "🛑",
}
_PERFECT = "⭐"
_WITHOUT_EMOJI = str.maketrans("🟩❌🎯💡🔎🛑⭐", "●×●?!×★")


def _in_signs(marks: str, *, emoji: bool) -> str:
    return marks if emoji else marks.translate(_WITHOUT_EMOJI)


def _grid(marks: str) -> list[str]:
    return [marks[n : n + _MARKS_IN_A_ROW] for n in range(0, len(marks), _MARKS_IN_A_ROW)]


def marks_of(played: Round, *, emoji: bool) -> str:
    """A mark for each move."""
    game = replay(played._replace(moves=()))
    return _in_signs("".join(_MARKS[game.play(move).outcome] for move in played.moves), emoji=emoji)


def daily(played: Round, *, emoji: bool) -> list[str]:
    """A title with the lives that were left, the marks, and the points."""
    lives = f"{played.lives - played.misses if played.won else 'X'}/{played.lives}"
    title = " ".join([_("Hangman"), played.day, names.language(played.language), lives])
    has_usual_rules = Rules(played.level, played.easy_accents) == Rules()
    rules = "" if has_usual_rules else f" ({sentences.rules_in_force(played, with_lives=False)})"
    points = [sentences.points(played.points) + rules] if played.won or rules else []
    return [title, *_grid(marks_of(played, emoji=emoji)), *points]


def marks_of_climb(climbed: Climb, *, emoji: bool) -> str:
    """A mark for each word."""
    marks = "".join(
        _PERFECT if is_perfect(played) else _MARKS[Outcome.HIT if played.won else Outcome.MISS]
        for played in climbed.rounds
    )
    return _in_signs(marks, emoji=emoji)


def climb(climbed: Climb, *, emoji: bool) -> list[str]:
    """A title with the height, the marks, and the rules."""
    first = climbed.rounds[0]
    rules = [names.language(first.language), names.level(first.level)]
    if first.lives != CLIMB_LEVELS[first.level].lives:
        rules.append(sentences.lives(first.lives))
    title = _("Hangman: I climbed {height}", height=metres(climbed.height))
    return [title, *_grid(marks_of_climb(climbed, emoji=emoji)), ", ".join(rules)]
