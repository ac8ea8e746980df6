"""What the climb says: its height, the words on offer, what a win earns, and its end."""

from hangman_tui.game import climb as rules
from hangman_tui.game.climb import HIGHEST_RISK, Climb
from hangman_tui.game.match import Match
from hangman_tui.game.replay import alphabet_of
from hangman_tui.storage.round import Round
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _, ngettext


def metres(height: int) -> str:
    # Translators: m is for metres.
    return _("{n} m", n=height)


def advice(climb: Climb, match: Match) -> str:
    """What to know at the start of a word. Empty if there is nothing."""
    if match.offers_clue:
        return _("Asking for the clue halves the prize.")
    return "" if climb.rounds else _("Your lives last from word to word.")


def rules_in_words() -> str:
    return _(
        "Your lives last from word to word, and the score is the height that you reach. A riskier "
        "word is harder and takes you higher, but a win gives fewer lives back. You never have "
        "more lives than you began with. If the clue is hidden, asking for it halves the word's "
        "height. A win with no miss and no help earns a hint and one more life."
    )


def standing(climb: Climb) -> list[tuple[str, str]]:
    """The height and the best to beat, each with its label."""
    if climb.is_record:
        return [(_("New best"), metres(climb.height))]
    best = [(_("Best"), metres(climb.best))] if climb.best else []
    return [(_("Height"), metres(climb.height)), *best]


def standing_line(climb: Climb) -> str:
    return ", ".join(f"{label}: {height}" for label, height in standing(climb))


def stakes(played: Round, *, clue_asked: bool = False) -> str:
    return _(
        "risk {risk}/{highest}, +{height}",
        risk=played.risk,
        highest=HIGHEST_RISK,
        height=metres(rules.height_for(played.risk, clue_asked=clue_asked)),
    )


def offer(played: Round) -> tuple[str, str, str]:
    """All that may be known of a word before it is picked: what it is, and what a win gives."""
    length = len(alphabet_of(played).keys_of(played.secret))
    letters = ngettext("{n} letter", "{n} letters", length)
    lives = sentences.lives(rules.LIVES_BACK[played.risk])
    return f"{names.topic(played)}, {letters}", stakes(played), f"+{lives}"


def reward(played: Round) -> str:
    """What a won word has earned."""
    lives = rules.lives_back(played)
    earned = [
        metres(played.points),
        *([sentences.lives(lives)] if lives else []),
        *([sentences.hints(1)] if rules.is_perfect(played) else []),
    ]
    return ", ".join(f"+{each}" for each in earned)


def celebration(climb: Climb) -> str:
    """Empty unless the last word has passed the best, or reached the top."""
    if climb.is_at_the_top:
        return _("You have reached the top!")
    passed = _("You have passed your best of {height}!", height=metres(climb.best))
    return passed if climb.just_passed_the_best else ""


def outcome(climb: Climb) -> list[str]:
    """How high the climb went, and how that compares."""
    words = sentences.words(sum(bool(played.won) for played in climb.rounds))
    reached = _("You climbed {height}, with {words}.", height=metres(climb.height), words=words)
    if climb.is_record:
        return [reached, _("A new best! The old one was {height}.", height=metres(climb.best))]
    if climb.best:
        return [reached, _("Your best is {height}.", height=metres(climb.best))]
    return [reached, *([_("That is now the height to beat.")] if climb.height else [])]


def rows(climb: Climb) -> list[tuple[str, str, str]]:
    """Each word with its meaning, and the height that it reached."""
    found = []
    for played in climb.rounds:
        reached = metres(played.height) if played.won else "–"
        found.append((sentences.headword(played), sentences.meaning(played), reached))
    return found
