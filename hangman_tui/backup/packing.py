"""Writes a backup, while games and classes may be running."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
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
from hangman_tui.notices import FileInTheWayError, Notice, Topic
from hangman_tui.profiles import LONGEST_NAME, Profile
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


def _files(profile: Profile) -> Iterator[tuple[str, Path]]:
    """Each file of a player's, with its name in the backup."""
    if profile.settings_file.is_file():
        yield SETTINGS, profile.settings_file
    for pattern in _PATTERNS:
        for path in sorted(profile.data.glob(pattern)):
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
    profiles: list[Profile], target: Path, report: Report, *, replace: bool = False
) -> list[Notice]:
    """Write every player to one zip. Gives a notice for each file that could not be read."""
    if target.is_file() and target.stat().st_size and not replace:
        raise FileInTheWayError(Topic.FILE_IN_THE_WAY, path=target)
    players = [BackedUp(each.id, each.given_name[:LONGEST_NAME], [], []) for each in profiles]
    files = [(n, *file) for n, profile in enumerate(profiles, 1) for file in _files(profile)]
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
