"""A class and its results as sentences, tables and spreadsheets."""

from pathlib import Path
from typing import NamedTuple

from hangman_tui.classroom.network import LOOPBACK, network_addresses
from hangman_tui.classroom.results import Standing, hardest_first
from hangman_tui.classroom.saved_class import SavedClass
from hangman_tui.library.cleaning import slug
from hangman_tui.library.spreadsheet import Rows, save_sheets
from hangman_tui.text import names, sentences
from hangman_tui.text.i18n import _, ngettext

_MOST_NETWORKS = 3


class Report(NamedTuple):
    """Each table starts with its headings."""

    words: Rows
    pupils: Rows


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


def network_question() -> str:
    return _("Who may join?") if network_addresses() else _("This computer is on no network.")


def network_answers() -> list[tuple[str, str]]:
    """Each with the address to listen on."""
    ours = network_addresses()[:_MOST_NETWORKS]
    return [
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


def results(saved: SavedClass, standings: list[Standing]) -> Report:
    words: list[tuple[object, ...]] = [
        (x.word, x.played, x.won, round(x.misses, 1), x.hints, ", ".join(x.lost_by))
        for x in hardest_first(saved, standings)
    ]
    people: list[tuple[object, ...]] = []
    for each in sorted(standings, key=lambda standing: standing.pupil.name.casefold()):
        lost = ", ".join(played.secret for played in each.finished if not played.won)
        people.append(
            (each.pupil.name, len(each.finished), each.tally.won, each.tally.points, lost)
        )
    return Report(
        [(_("Word"), _("Played"), _("Won"), _("Misses"), _("Hints"), _("Lost by")), *words],
        [(_("Name"), _("Played"), _("Won"), _("Points"), _("Words lost")), *people],
    )


def export(saved: SavedClass, standings: list[Standing], path: Path, *, replace: bool) -> None:
    """A CSV file has room for one table, so the pupils' also has their points for each word."""
    words, (headings, *people) = results(saved, standings)
    secrets = [row[0] for row in words[1:]]
    finished = {standing.pupil.name: standing.finished for standing in standings}
    table = [(*headings, *secrets)]
    for row in people:
        tries = ([x.points for x in finished[str(row[0])] if x.secret == word] for word in secrets)
        table.append((*row, *(sum(points) if points else None for points in tries)))
    save_sheets({_("Pupils"): table, _("Words"): words}, path, replace=replace)
