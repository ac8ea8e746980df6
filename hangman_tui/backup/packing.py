"""Writes a backup, while games and classes may be running."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import to_builtins

from hangman_tui.backup.contents import (
    FILE_NAME,
    FORMAT,
    MANIFEST,
    SCRATCH_PREFIX,
    SETTINGS,
    BackedUp,
    Manifest,
    NewerFileError,
    Report,
    check,
    folder_of,
)
from hangman_tui.backup.unpacking import refuse_if_too_large
from hangman_tui.files import replacing, unreadable
from hangman_tui.library.cleaning import slug
from hangman_tui.notices import FileInTheWayError, Notice, StorageError, Topic
from hangman_tui.profiles import LONGEST_NAME, Profile, Profiles
from hangman_tui.storage.snapshot import copy_store
from hangman_tui.storage.store_file import DamagedFileError

# A class comes before its pupils' rounds, so that each pupil whom it names has all of theirs.
_PATTERNS = (
    "rounds.sqlite",
    "lists/list-*.json",
    "drafts/draft-*.json",
    "classes/*/class.json",
    "classes/*/*/rounds.sqlite",
)


def _find(folder: Path, pattern: str) -> Iterator[Path]:
    """Like `glob`, which would pass over a folder that cannot be read without a word."""
    first, _slash, rest = pattern.partition("/")
    try:
        paths = [x for x in folder.iterdir() if fnmatch(x.name, first) and (x.is_dir() or not rest)]
    except FileNotFoundError:
        return
    except OSError as error:
        raise unreadable(folder, error) from error
    for path in sorted(paths):
        yield from _find(path, rest) if rest else [path]


def _files(profile: Profile) -> Iterator[tuple[str, Path]]:
    """Each file of a player's, with its name in the backup."""
    yield from ((SETTINGS, path) for path in _find(profile.config, SETTINGS))
    for path in (path for pattern in _PATTERNS for path in _find(profile.data, pattern)):
        parts = list(path.relative_to(profile.data).parts)
        if parts[0] == "classes":
            # A folder that was renamed by hand may have a name that Windows refuses.
            parts[1] = slug(parts[1])
        yield "/".join(parts), path


def _copy_and_check(path: Path, copy: Path) -> bool:
    """Whether the file can be read. If not, the copy has its bytes as they are."""
    with suppress(DamagedFileError, NewerFileError):
        (copy_store if path.suffix == ".sqlite" else shutil.copyfile)(path, copy)
        check(copy)
        return True
    shutil.copyfile(path, copy)
    return False


def back_up(
    profiles: Profiles, target: Path, report: Report, *, replace: bool = False
) -> list[Notice]:
    """Write every player to one zip. Gives a notice for each file that could not be read."""
    # This raises for a player whom `all` would leave out, as their folder cannot be read.
    list(_find(profiles.others_folder, "*/*"))
    everyone = profiles.all()
    players = [BackedUp(each.id, each.given_name[:LONGEST_NAME], [], []) for each in everyone]
    files = [(n, *file) for n, profile in enumerate(everyone, 1) for file in _files(profile)]
    if target.is_file() and target.stat().st_size:
        if target.resolve() in (path.resolve() for *_name, path in files):
            raise StorageError(Topic.OWN_FILE, path=target)
        if not replace:
            raise FileInTheWayError(Topic.FILE_IN_THE_WAY, path=target)
    notices = []
    with TemporaryDirectory(prefix=SCRATCH_PREFIX) as scratch, replacing(target) as file:
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
            for done, (number, name, path) in enumerate(files):
                report(done / len(files))
                copy, player = Path(scratch, path.name), players[number - 1]
                try:
                    is_readable = _copy_and_check(path, copy) and re.match(FILE_NAME, name)
                except OSError as error:
                    if os.path.lexists(path):
                        raise unreadable(path, error) from error
                    # Another window has just deleted this list or class.
                    continue
                archive.write(copy, f"{folder_of(number)}/{name}")
                copy.unlink()
                (player.files if is_readable else player.unread).append(name)
                if not is_readable:
                    notices.append(Notice(Topic.KEPT_UNREAD, path=path))
            manifest = to_builtins(Manifest(FORMAT, players))
            archive.writestr(MANIFEST, json.dumps(manifest, ensure_ascii=False, indent=1))
        # A backup that could not be restored must not pass for one.
        refuse_if_too_large(archive, target)
    return notices
