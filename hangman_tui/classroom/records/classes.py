"""A teacher's classes: making, finding, naming, locking and deleting one."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection, Error

from hangman_tui.classroom.records.class_file import FILE_NAME
from hangman_tui.classroom.records.lesson import Lesson
from hangman_tui.classroom.records.pupil_store import PupilStore
from hangman_tui.classroom.records.roll import checked_name, is_same_name, numbered_if_taken
from hangman_tui.classroom.records.saved_class import SavedClass, delete_folder
from hangman_tui.game.session import Session
from hangman_tui.notices import ClassError, StorageError, Topic
from hangman_tui.storage.store_file import connect, hold_lock

# Digits, because every keyboard has them, whatever its alphabet.
CODE_DIGITS = 8


def _folder(session: Session) -> Path:
    return session.data.absolute() / "classes"


def all_classes(session: Session) -> list[SavedClass]:
    """Every class, the last hosted first. One that cannot be read is named, and left out."""
    found = []
    for path in _folder(session).glob(f"*/{FILE_NAME}"):
        try:
            found.append(SavedClass.load(path.parent))
        except StorageError as error:
            session.notices.add(error.notice)
    return sorted(found, key=lambda saved: saved.last_hosted.timestamp(), reverse=True)


def handle_of(saved: SavedClass) -> str:
    """What a command calls a class: its name, or else its folder's."""
    return saved.name or saved.folder.name


def _named(name: str, classes: list[SavedClass]) -> SavedClass | None:
    return next((each for each in classes if is_same_name(handle_of(each), name)), None)


def find_class(name: str, session: Session) -> SavedClass:
    if not (saved := _named(name, all_classes(session))):
        raise ClassError(Topic.NO_SUCH_CLASS, name=name)
    return saved


def class_for(name: str, session: Session) -> SavedClass:
    """The class of that name, or else a new one. An empty name always gives a new one."""
    if name and (saved := _named(name, all_classes(session))):
        return saved
    return SavedClass(
        folder=_folder(session) / f"{session.today}-{secrets.token_hex(3)}",
        name=name and checked_name(name),
        code=f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}",
        last_hosted=session.now(),
    )


def free_class_name(typed: str, session: Session, besides: SavedClass | None = None) -> str:
    """Raises unless the name will do, and no other class has it."""
    name = checked_name(typed)
    others = [x for x in all_classes(session) if not (besides and x.folder == besides.folder)]
    if other := _named(name, others):
        raise ClassError(Topic.CLASS_EXISTS, name=handle_of(other))
    return name


def unused_name(wanted: str, session: Session) -> str:
    return numbered_if_taken(wanted, (saved.name for saved in all_classes(session)))


def rename_class(saved: SavedClass, typed: str, session: Session) -> str:
    name = free_class_name(typed, session, besides=saved)
    with locked(saved) as latest:
        latest.change(name=name)
    return name


def lock(saved: SavedClass) -> Connection:
    """Keeps other copies of the game from changing the class, until it is closed.

    SQLite's lock is the one that works on every system, and ends with a killed process.
    """
    if saved.is_stored and not saved.folder.exists():
        raise ClassError(Topic.CLASS_DELETED)
    try:
        saved.folder.mkdir(parents=True, exist_ok=True)
        connection = connect(saved.folder / "host.lock", wait=0)
    except (OSError, Error) as error:
        cause = getattr(error, "strerror", error)
        raise ClassError(Topic.UNWRITABLE, path=saved.folder, cause=cause) from error
    with suppress(Error):
        hold_lock(connection)
        return connection
    connection.close()
    raise ClassError(Topic.ALREADY_HOSTED)


@contextmanager
def locked(saved: SavedClass) -> Iterator[SavedClass]:
    """The class under its lock. It is read again, as another window may have changed it."""
    with closing(lock(saved)):
        yield SavedClass.load(saved.folder)


def delete_class(saved: SavedClass) -> None:
    # Windows cannot delete an open file, so the lock is only tried.
    lock(saved).close()
    delete_folder(saved.folder)


def delete_lesson(saved: SavedClass, lesson: Lesson) -> None:
    """Delete one of several lessons, with the pupils' rounds of it."""
    with locked(saved) as latest:
        if not (others := [each for each in latest.lessons if each.id != lesson.id]):
            raise ClassError(Topic.ONLY_LESSON)
        for pupil in latest.pupils:
            with closing(PupilStore(latest.folder_of(pupil))) as store:
                store.delete_lesson(lesson)
        latest.change(lessons=others, ended=latest.has_ended(others[-1]))
