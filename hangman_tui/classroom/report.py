"""A class's results as tables, and as a spreadsheet."""

from pathlib import Path
from typing import NamedTuple

from hangman_tui.classroom.results import Standing, hardest_first
from hangman_tui.classroom.saved_class import SavedClass
from hangman_tui.library.spreadsheet import Rows, save_sheets
from hangman_tui.text.i18n import _


class Report(NamedTuple):
    """Each table starts with its headings."""

    words: Rows
    pupils: Rows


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


def export(saved: SavedClass, standings: list[Standing], path: Path, *, replace: bool) -> Path:
    """A CSV file has room for one table, so the pupils' also has their points for each word."""
    words, (headings, *people) = results(saved, standings)
    secrets = [row[0] for row in words[1:]]
    finished = {standing.pupil.name: standing.finished for standing in standings}
    table = [(*headings, *secrets)]
    for row in people:
        tries = ([x.points for x in finished[str(row[0])] if x.secret == word] for word in secrets)
        table.append((*row, *(sum(points) if points else None for points in tries)))
    return save_sheets({_("Pupils"): table, _("Words"): words}, path, replace=replace)
