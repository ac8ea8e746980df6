"""What both front ends say to a teacher about a class."""

from collections.abc import Iterable

from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.marks import MarkBook, MarkRow
from hangman_tui.classroom.records.results import Results, Standing
from hangman_tui.classroom.records.roll import pupil_named
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web.door import Newcomer
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _, ngettext, sentence
from hangman_tui.text.layout import table

_MOST_NAMES = 5


def pupils(count: int) -> str:
    return ngettext("{n} pupil", "{n} pupils", count)


def description(saved: SavedClass) -> str:
    """The class's name and size, and its latest lesson."""
    count = len(saved.lessons)
    lessons = ngettext("{n} lesson", "{n} lessons", count) if saved.name or count > 1 else ""
    latest = str(saved.lesson.date), _("ended") if saved.ended else "", saved.lesson.title
    return " · ".join(filter(None, [saved.name, lessons, *latest, pupils(len(saved.pupils))]))


def lesson_line(number: int, lesson: Lesson) -> str:
    return " · ".join([_("Lesson {number}", number=number), str(lesson.date), lesson.title])


def trail(saved: SavedClass, lesson: Lesson) -> list[str]:
    return [saved.name, lesson.title] if saved.name else [lesson.title]


def words_and_level(lesson: Lesson) -> str:
    return f"{sentences.words(lesson.setup.rounds)}, {names.level(lesson.setup.level)}"


def repeats(lesson: Lesson) -> list[str]:
    """A warning, if the lesson is longer than its list."""
    words = sentences.words(len(lesson.deck.entries))
    warning = _("The list has only {words}, so pupils get a word more than once.", words=words)
    return [warning] if lesson.repeats_words else []


def spaced_code(saved: SavedClass) -> str:
    half = len(saved.code) // 2
    return f"{saved.code[:half]} {saved.code[half:]}"


def introduction() -> str:
    return _("Your pupils play the same words in their browsers, and you see what was hard.")


def private_warning() -> str:
    return _("Only this computer can join. --host 0.0.0.0 opens it to your network.")


def door_closed() -> str:
    return _("The door is closed: nobody else can join.")


def who_waits(newcomer: Newcomer, saved: SavedClass) -> str:
    if newcomer.after:
        about = _("a second seat in the browser of {name}", name=newcomer.after.name)
    elif pupil_named(saved, newcomer.name):
        about = _("on the roll, in another browser")
    else:
        about = _("not on the roll")
    return f"{newcomer.name} ({about})"


def troubles(rows: Iterable[Standing | MarkRow]) -> list[str]:
    """A line for each thing that is wrong with pupils' stores, with their names."""
    named: dict[str, list[str]] = {}
    for row in rows:
        if row.trouble:
            named.setdefault(sentence(row.trouble), []).append(row.pupil.name)
    return [
        f"{pupils(len(who)) if len(who) > _MOST_NAMES else ', '.join(who)}: {trouble}"
        for trouble, who in named.items()
    ]


def end_question() -> str:
    return _("End the lesson? Play stops, and this screen shows the words.")


def reopen_question() -> str:
    return _("This lesson has ended, and its words may have been seen. Let the pupils play on?")


def points_key(shown: bool) -> str:
    return _("Hide points") if shown else _("Show points")


def words_heading() -> str:
    return _("Words, the hardest first")


def result_lines(results: Results, *, with_words: bool) -> list[str]:
    """The results as text. The pupils' last column names words too."""
    people, lines = results.table_of_pupils(), troubles(results.standings)
    if not with_words:
        return [*lines, "", _("Pupils"), *table([row[:-1] for row in people])]
    hardest = [words_heading(), *table(results.table_of_words())]
    return [*lines, "", *hardest, "", _("Pupils"), *table(people)]


def marks_heading() -> str:
    return _("Words won, in per cent")


def hardest_of_the_term(book: MarkBook, *, keeps_secrets: bool) -> str:
    """With `keeps_secrets`, it only counts those of a lesson that has not ended."""
    words, _lessons = book.hardest()
    shown = [word for word in words if not (keeps_secrets and book.saved.is_still_secret(word))]
    if hidden := len(words) - len(shown):
        shown.append(_("{words} of the lesson that has not ended", words=sentences.words(hidden)))
    return ": ".join([_("Hardest words of the term"), ", ".join(shown) or _("none yet")])


def mark_book_lines(book: MarkBook, *, keeps_secrets: bool) -> list[str]:
    lessons = [lesson_line(*numbered) for numbered in enumerate(book.lessons, 1)]
    marks = table(book.table(range(1, len(lessons) + 1)))
    hardest = hardest_of_the_term(book, keeps_secrets=keeps_secrets)
    return [*troubles(book.rows), *lessons, "", marks_heading(), *marks, "", hardest]
