"""Adds a backup's class to the same class on this computer, or as a new one."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from hangman_tui.classroom.records.class_file import FILE_NAME, Pupil
from hangman_tui.classroom.records.classes import lock, unused_name
from hangman_tui.classroom.records.roll import numbered_if_taken
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.files import unwritable
from hangman_tui.game.session import Session
from hangman_tui.notices import StorageError
from hangman_tui.storage.round import new_id


def merge_class(
    theirs: SavedClass, session: Session, add_rounds: Callable[[Path, Path], int]
) -> bool:
    """Whether it has gained anything. A new one shows only once its last file is there.

    `add_rounds` merges one folder's store into another's. Raises if the class is being hosted.
    """
    folder = session.data / "classes" / theirs.folder.name
    with closing(lock(replace(theirs, folder=folder, lessons=[]))):
        ours = _readable_class(folder)
        merged = replace(ours or theirs, folder=folder)
        if not (ours and ours.name):
            merged.name = theirs.name and unused_name(theirs.name, session)
        gained = 0
        for pupil in theirs.pupils:
            here = _take_in(pupil, merged)
            gained += add_rounds(theirs.folder_of(pupil), merged.folder_of(here))
        if ours:
            _add_lessons(theirs, merged)
        if is_changed := merged != ours:
            merged.save()
        return bool(gained) or is_changed


def _take_in(theirs: Pupil, merged: SavedClass) -> Pupil:
    """The pupil here, with their browsers. One whose row was merged is known by a browser."""
    owners = {each: pupil for pupil in merged.pupils for each in pupil.token_hashes}
    by_browser = (owners[each] for each in theirs.token_hashes if each in owners)
    if not (ours := merged.pupil_with_id(theirs.id) or next(by_browser, None)):
        name = numbered_if_taken(theirs.name, (pupil.name for pupil in merged.pupils))
        merged.pupils = [*merged.pupils, structs.replace(theirs, name=name)]
        return theirs
    new = (each for each in theirs.token_hashes if each not in owners)
    both = structs.replace(ours, token_hashes=(*ours.token_hashes, *new))
    merged.pupils = [both if pupil is ours else pupil for pupil in merged.pupils]
    return both


def _add_lessons(theirs: SavedClass, merged: SavedClass) -> None:
    """Whether the latest lesson has ended follows the computer that hosted it last."""
    known = {lesson.id for lesson in merged.lessons}
    missing = [lesson for lesson in theirs.lessons if lesson.id not in known]
    lessons = list(merged.lessons)
    for lesson in missing:
        # It stays before any lesson that followed it there, even on the same day.
        after = {each.id for each in theirs.lessons[theirs.lessons.index(lesson) :]}
        later = (n for n, x in enumerate(lessons) if x.id in after or x.date > lesson.date)
        lessons.insert(next(later, len(lessons)), lesson)
    hosts = [each for each in (merged, theirs) if each.lesson.id == lessons[-1].id]
    last = max(hosts, key=lambda each: (each.last_hosted.timestamp(), each.ended))
    if missing or last.ended != merged.ended:
        merged.ended, merged.last_hosted, merged.lessons = last.ended, last.last_hosted, lessons


def _readable_class(folder: Path) -> SavedClass | None:
    """The class that is here. One that cannot be read is set aside, for the backup's to mend it."""
    path = folder / FILE_NAME
    with suppress(StorageError):
        return SavedClass.load(folder)
    try:
        with suppress(FileNotFoundError):
            path.rename(path.with_suffix(f".json.damaged-{new_id()[:6]}"))
    except OSError as error:
        raise unwritable(path, error) from error
    return None
