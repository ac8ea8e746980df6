"""Which settings a game is played by."""

from hangman_tui.game.modes import MODES
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import CLASS
from hangman_tui.settings import KIDS, Preferences, Settings


def is_shared(plan: Plan) -> bool:
    """Whether others play the same words, so that the player's own settings must stay out."""
    return bool(plan.seed) or plan.players == CLASS or MODES[plan.mode].one_a_day


def rules_for(plan: Plan, preferences: Preferences) -> Settings:
    rules = preferences.for_game(plan.level, shared=is_shared(plan))
    if rules.level == KIDS and MODES[plan.mode].one_a_day:
        # The day's puzzle is the same for everyone, so it cannot be a child's word.
        return preferences.for_game(Settings().level, shared=True)
    return rules


def level_for(plan: Plan, preferences: Preferences) -> str:
    return rules_for(plan, preferences).level
