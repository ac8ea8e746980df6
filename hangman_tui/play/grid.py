"""Builds the steps of the category grid: a language's categories, or the parts of a list."""

from hangman_tui.library.bundled_lists import FIRST_WORDS
from hangman_tui.library.deck import ANY
from hangman_tui.play.modes import MODES
from hangman_tui.play.plan import Plan
from hangman_tui.play.practice import count_due
from hangman_tui.play.rules import level_for
from hangman_tui.play.session import Session
from hangman_tui.play.steps import GO_ON, AskCategory
from hangman_tui.play.tiles import Tile, Tiles


def ask_category(plan: Plan, session: Session) -> AskCategory:
    """If the last game was of a part, that gets a tile too, which spares a second grid."""
    level, last = level_for(plan, session.preferences), _last_category(plan, session)
    tiles = Tiles(plan, level, session)
    categories = tiles.categories()
    whole, _slash, part = last.partition("/")
    shortcut, is_study = None, MODES[plan.mode].scheduled
    if is_study:
        due = count_due(session)
        if due or any(session.store.last_studied()):
            shortcut = Tile(GO_ON, due)
    elif part == ANY:
        shortcut = next((each._replace(id=last) for each in categories if each.id == whole), None)
    elif part:
        shortcut = next((each for each in tiles.parts(whole) if each.id == last), None)
    plan = plan._replace(category=None, deck=None)
    everything = tiles.everything(categories)
    to_study = [tile for tile in categories if is_study and tile.id == FIRST_WORDS]
    first = (shortcut or next(iter(to_study or categories), everything)).id
    step = AskCategory(plan, level, categories, everything, first, shortcut)
    return step if shortcut else step.starting_on(whole)


def ask_part(plan: Plan, session: Session) -> AskCategory | None:
    """None unless the plan's category has parts."""
    if plan.deck or not (plan.language and plan.category):
        return None
    if not session.shelf.parts(plan.language, plan.category):
        return None
    level = level_for(plan, session.preferences)
    tiles = Tiles(plan, level, session)
    whole = tiles.whole(plan.category)
    everything = whole._replace(id=f"{whole.id}/{ANY}")
    step = AskCategory(plan, level, tiles.parts(whole.id), everything, everything.id, whole=whole)
    return step.starting_on(_last_category(plan, session))


def _last_category(plan: Plan, session: Session) -> str:
    store = session.store
    rounds = store.last_studied() if MODES[plan.mode].scheduled else store.latest()
    for played in rounds:
        is_ours = played.list_language == plan.language
        # The evil mode chooses a category by itself.
        if played.category and is_ours and not MODES[played.mode].evasive:
            return played.category
    return ""
