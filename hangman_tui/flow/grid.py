"""What the category grid offers: a language's categories or a list's parts, with their counts."""

from collections import Counter
from contextlib import suppress
from functools import cache

from hangman_tui.flow.steps import GO_ON, AskCategory, Tile
from hangman_tui.game.found import found_in, reverse_of
from hangman_tui.game.modes import MODES
from hangman_tui.game.plan import Plan
from hangman_tui.game.players import ALONE
from hangman_tui.game.rules import level_for
from hangman_tui.game.session import Session
from hangman_tui.library.bundled_lists import BOOKS, FIRST_WORDS, PICTURES, in_any
from hangman_tui.library.deck import ANY, Deck
from hangman_tui.library.shelf import Category
from hangman_tui.notices import ListError
from hangman_tui.settings import KIDS
from hangman_tui.study.word_queue import count_due

# More would not be a menu any longer. --category reaches the others.
MOST_PARTS = 100
# Reading a longer list would hold up the grid, so only its stored rounds are counted.
_MOST_WORDS_TO_READ = 20_000


class Tiles:
    def __init__(self, plan: Plan, level: str, session: Session) -> None:
        assert plan.language
        self._language = plan.language
        self._level = level
        self._is_alone = plan.players == ALONE
        self._plan = Plan(plan.mode, plan.language, reverse=plan.reverse)
        self._session = session
        self._shelf, self._store = session.shelf, session.store
        self._found = cache(self._store.found)
        # Asking reads the folder of own lists, and a list's parts all get the same answer.
        self._is_reversed = cache(
            lambda whole: self._plan._replace(category=whole).is_reversed(self._shelf)
        )

    def categories(self) -> list[Tile]:
        """The words, the books, and the player's own lists. Children get the pictures first."""
        left_out = BOOKS if MODES[self._plan.mode].deals_due_words else ()
        offered = (x for x in self._shelf.categories(self._language) if x.id not in left_out)
        tiles = list(map(self._whole, offered))
        tiles.sort(key=lambda tile: (bool(tile.name), tile.id in BOOKS))
        if self._level == KIDS:
            tiles.sort(key=lambda tile: tile.id != PICTURES)
        return [tile for tile in tiles if tile.size]

    def everything(self, categories: list[Tile]) -> Tile:
        included = [PICTURES] if self._level == KIDS else in_any(self._language)
        if FIRST_WORDS in included:
            # They share words with the pictures, so a sum would count those twice.
            return self._whole(Category(ANY, 0))
        tiles = [tile for tile in categories if tile.id in included] or categories
        found = sum(tile.found or 0 for tile in tiles)
        return self._tile(Category(ANY, 0), sum(tile.size for tile in tiles), found)

    def whole(self, category: str) -> Tile:
        return self._whole(
            next(c for c in self._shelf.categories(self._language) if c.id == category)
        )

    def parts(self, category: str) -> list[Tile]:
        if not (parts := self._shelf.parts(self._language, category)[:MOST_PARTS]):
            return []
        deck = self._plan._replace(category=category).listed_deck(self._session, self._level)
        entries, won = deck.entries, self._found_in(deck)
        sizes = Counter(entry.category for entry in entries)
        found = Counter(entry.category for entry in entries if entry.text in won)
        named = ((part, part.name or part.id.partition("/")[2]) for part in parts)
        return [self._tile(part, sizes[name], found[name]) for part, name in named if sizes[name]]

    def _whole(self, category: Category) -> Tile:
        if category.size <= _MOST_WORDS_TO_READ:
            # A damaged list says so when it is chosen.
            with suppress(ListError):
                deck = self._deck(category.id)
                found, size = found_in(deck, self._found_in(deck))
                return self._tile(category, size, found)
            if not category.name:
                # It has no meanings to play in reverse.
                return self._tile(category, 0, 0)
        found = self._store.count_found_in(self._language, category.pile)
        return self._tile(category, category.size, min(found, category.size))

    def _deck(self, category: str) -> Deck:
        return self._plan._replace(category=category).suitable_deck(self._session, self._level)

    def _found_in(self, deck: Deck) -> set[str]:
        return self._found(deck.language, reverse_of(deck)) if self._is_alone else set()

    def _tile(self, category: Category, size: int, found: int) -> Tile:
        is_reversed = self._is_reversed(category.id.partition("/")[0])
        return Tile(
            category.id, size, found if self._is_alone else None, category.name, is_reversed
        )


def ask_category(plan: Plan, session: Session) -> AskCategory:
    """If the last game was of a part, that gets a tile too, which spares a second grid."""
    level, last = level_for(plan, session.preferences), _last_category(plan, session)
    tiles = Tiles(plan, level, session)
    categories = tiles.categories()
    whole, _slash, part = last.partition("/")
    shortcut, is_study = None, MODES[plan.mode].deals_due_words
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
    rounds = store.last_studied() if MODES[plan.mode].deals_due_words else store.latest()
    for played in rounds:
        is_ours = played.list_language == plan.language
        # The evil mode chooses a category by itself.
        if played.category and is_ours and not MODES[played.mode].swaps_secret:
            return played.category
    return ""
