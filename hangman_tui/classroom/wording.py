"""What both front ends say to a teacher about a class."""

from pathlib import Path

from hangman_tui.classroom import network
from hangman_tui.classroom.results import Standing
from hangman_tui.classroom.saved_class import SavedClass
from hangman_tui.library.cleaning import slug
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _, ngettext, sentence

# More would not fit a small window.
_MOST_NETWORKS = 5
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


def network_choice() -> tuple[str, list[tuple[str, str]]]:
    """The question, and each answer with the address to listen on."""
    ours = network.adapters()[:_MOST_NETWORKS]
    question = _("Who may join?") if ours else _("This computer is on no network.")
    return question, [
        (_("Only this computer, to try it out"), network.LOOPBACK),
        *((_("My network: {address}", address=each), each.address) for each in ours),
    ]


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


def show_words_question() -> str:
    return _("This class has not ended, and its results show its words. Show them?")


def points_key(shown: bool) -> str:
    return _("Hide points") if shown else _("Show points")


def words_heading() -> str:
    return _("Words, the hardest first")


def delete_question(saved: SavedClass) -> str:
    return _("Delete “{name}” for good?", name=description(saved))


def file_name(saved: SavedClass) -> str:
    return str(Path("~", f"{slug(saved.title)}-{saved.last_hosted:%Y-%m-%d}.xlsx"))
