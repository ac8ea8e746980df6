"""What both front ends say to a teacher about a class."""

from hangman_tui.classroom.records.results import Standing, result_tables
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _, ngettext, sentence
from hangman_tui.text.layout import table

_MOST_NAMES = 5


def pupils(count: int) -> str:
    return ngettext("{n} pupil", "{n} pupils", count)


def description(saved: SavedClass) -> str:
    when = f"{saved.last_hosted:%Y-%m-%d %H:%M}"
    ended = [_("ended")] if saved.ended else []
    return " · ".join([when, *ended, saved.title, pupils(len(saved.pupils))])


def words_and_level(saved: SavedClass) -> str:
    return f"{sentences.words(saved.setup.rounds)}, {names.level(saved.setup.level)}"


def spaced_code(saved: SavedClass) -> str:
    half = len(saved.code) // 2
    return f"{saved.code[:half]} {saved.code[half:]}"


def introduction() -> str:
    return _("Your pupils play the same words in their browsers, and you see what was hard.")


def private_warning() -> str:
    return _("Only this computer can join. --host 0.0.0.0 opens it to your network.")


def door_closed() -> str:
    return _("The door is closed: nobody else can join.")


def troubles(standings: list[Standing]) -> list[str]:
    """A line for each thing that is wrong with pupils' stores, with their names."""
    named: dict[str, list[str]] = {}
    for standing in standings:
        if standing.trouble:
            named.setdefault(sentence(standing.trouble), []).append(standing.pupil.name)
    return [
        f"{pupils(len(who)) if len(who) > _MOST_NAMES else ', '.join(who)}: {trouble}"
        for trouble, who in named.items()
    ]


def remove_question(name: str) -> str:
    return _("Remove {name}, and delete their moves?", name=name)


def end_question() -> str:
    return _("End the class? Play stops, and this screen shows the words.")


def reopen_question() -> str:
    return _("This class has ended, and its words may have been seen. Let the pupils play on?")


def points_key(shown: bool) -> str:
    return _("Hide points") if shown else _("Show points")


def words_heading() -> str:
    return _("Words, the hardest first")


def result_lines(saved: SavedClass, standings: list[Standing], *, with_words: bool) -> list[str]:
    """The results as text. The pupils' last column names words too."""
    words, people = result_tables(saved, standings)
    if not with_words:
        return [*troubles(standings), "", _("Pupils"), *table([row[:-1] for row in people])]
    hardest = [words_heading(), *table(words)]
    return [*troubles(standings), "", *hardest, "", _("Pupils"), *table(people)]
