"""What both front ends say to a teacher about a class."""

from pathlib import Path

from hangman_tui.classroom.network import LOOPBACK, network_addresses
from hangman_tui.classroom.saved_class import SavedClass
from hangman_tui.library.cleaning import slug
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _, ngettext

_MOST_NETWORKS = 3


def pupils(count: int) -> str:
    return ngettext("{n} pupil", "{n} pupils", count)


def description(saved: SavedClass) -> str:
    when = f"{saved.last_hosted:%Y-%m-%d %H:%M}"
    return f"{when} · {saved.title} · {pupils(len(saved.pupils))}"


def rules(saved: SavedClass) -> str:
    return f"{sentences.words(saved.rules.rounds)}, {names.level(saved.rules.level)}"


def spaced_code(saved: SavedClass) -> str:
    half = len(saved.code) // 2
    return f"{saved.code[:half]} {saved.code[half:]}"


def introduction() -> str:
    return _("Your pupils play the same words in their browsers, and you see what was hard.")


def network_choice() -> tuple[str, list[tuple[str, str]]]:
    """The question, and each answer with the address to listen on."""
    ours = network_addresses()[:_MOST_NETWORKS]
    question = _("Who may join?") if ours else _("This computer is on no network.")
    return question, [
        (_("Only this computer, to try it out"), LOOPBACK),
        *((_("Devices on my network: {address}", address=each), each) for each in ours),
    ]


def private_warning() -> str:
    return _("Only this computer can join. --host 0.0.0.0 opens it to your network.")


def door_closed() -> str:
    return _("The door is closed: nobody else can join.")


def points_key(shown: bool) -> str:
    return _("Hide points") if shown else _("Show points")


def words_heading() -> str:
    return _("Words, the hardest first")


def delete_question(saved: SavedClass) -> str:
    return _("Delete “{name}” for good?", name=description(saved))


def file_name(saved: SavedClass) -> str:
    return str(Path("~", f"{slug(saved.title)}-{saved.last_hosted:%Y-%m-%d}.xlsx"))
