"""Draws the words of a new lesson: from a list, or from those that were hard."""

from math import ceil

from msgspec import structs

from hangman_tui.classroom.records.class_file import LessonSetup
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.marks import MarkBook
from hangman_tui.classroom.records.results import Results
from hangman_tui.game.answers import entries_that_fit
from hangman_tui.game.chosen_words import ChosenWords
from hangman_tui.game.order import SeededOrder
from hangman_tui.game.plan import CLASS_ROUNDS, Plan
from hangman_tui.game.rules import LEVELS
from hangman_tui.game.session import Session
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.ids import ALL_LISTS, Pile
from hangman_tui.notices import ClassError, Topic
from hangman_tui.storage.round import new_id
from hangman_tui.text import names
from hangman_tui.text.i18n import _


def _title(plan: Plan, deck: Deck) -> str:
    if not deck.is_own:
        language = names.language(plan.language or deck.language)
        return f"{language} › {names.category(plan.category or ALL_LISTS)}"
    units = {entry.category for entry in deck.entries}
    unit = units.pop() if len(units) == 1 else ""
    return f"{deck.name} › {unit}" if unit else deck.name


def new_lesson(plan: Plan, session: Session) -> Lesson:
    rules, deck = session.rules_for(plan), ChosenWords(plan, session).to_deal
    setup = LessonSetup(
        seed=plan.seed or new_id(),
        rounds=plan.rounds or min(CLASS_ROUNDS, len(deck.entries)),
        lives=plan.lives or LEVELS[rules.level].lives,
        level=rules.level,
        easy_accents=rules.easy_accents,
        picture=session.preferences.for_game(rules.level).picture,
        meanings=session.preferences.for_game(shared=True).meanings,
    )
    order = SeededOrder(deck, setup.seed)
    piles: dict[Pile, list[Entry]] = {}
    for drawn in dict.fromkeys(order.draw() for _round in range(setup.rounds)):
        piles.setdefault(drawn.pile, []).append(drawn.entry)
    # Of the rest of an own list, it keeps what else a pupil may rightly answer.
    clues = [entry.clue for pile in piles.values() for entry in pile if deck.is_own]
    fitting = entries_that_fit(deck.whole or deck.entries, clues, in_reverse=bool(deck.reverse_of))
    drawn_deck = Deck(deck.language, deck.alphabet, piles, deck.name, whole=fitting)
    return Lesson(new_id(), _title(plan, deck), session.today, drawn_deck, setup)


def hardest_again(results: Results, session: Session) -> Lesson:
    """A lesson of the harder half of the words that were played."""
    played = [result for result in results.hardest_first() if result.played]
    hard = [result.word for result in played[: ceil(len(played) / 2)] if result.was_hard]
    ending = " › " + _("Hardest words")
    title = results.lesson.title.removesuffix(ending) + ending
    return _lesson_of(hard, [results.lesson], title, session)


def hardest_of_the_term(book: MarkBook, session: Session) -> Lesson:
    words, lessons = book.hardest()
    return _lesson_of(words, lessons, _("Hardest words of the term"), session)


def _lesson_of(words: list[str], lessons: list[Lesson], title: str, session: Session) -> Lesson:
    """These words of earlier lessons, which are in one language, by the rules of the latest."""
    if not words:
        raise ClassError(Topic.NO_HARD_WORDS)
    latest = lessons[-1]
    found: dict[str, tuple[Pile, Entry]] = {}
    for deck in (lesson.deck for lesson in lessons):
        for pile, entries in deck.piles.items():
            for entry in (entry for entry in entries if entry.text in words):
                # The board names a word's own list, and this deck is made of several.
                topic = entry.category or (deck.name if pile.is_own else "")
                found[deck.alphabet.lower(entry.text)] = pile, entry._replace(category=topic)
    piles: dict[Pile, list[Entry]] = {}
    for pile, entry in found.values():
        piles.setdefault(pile, []).append(entry)
    keys = dict.fromkeys(key for x in reversed(lessons) for key in x.deck.alphabet.letters)
    fitting = dict.fromkeys(entry for lesson in lessons for entry in lesson.deck.whole)
    alphabet = latest.deck.alphabet._replace(letters="".join(keys))
    deck = latest.deck._replace(piles=piles, alphabet=alphabet, whole=list(fitting))
    setup = structs.replace(latest.setup, rounds=len(found))
    return Lesson(new_id(), title, session.today, deck, setup)
