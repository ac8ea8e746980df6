"""Unpacks a backup into a scratch folder and checks all of it, before anything is restored."""

import errno
import shutil
import zlib
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from hangman_tui.backup.contents import (
    FORMAT,
    MANIFEST,
    BackedUp,
    Manifest,
    NewerFileError,
    Report,
    check,
    folder_of,
)
from hangman_tui.files import read_format, read_json, unreadable, unwritable
from hangman_tui.notices import StorageError, Topic
from hangman_tui.storage.store_file import DamagedFileError

_MEGABYTE = 2**20
_MOST_MEGABYTES = 4000
# Any other file is read into memory whole. A list of 500,000 entries has about half of this.
_MOST_MEGABYTES_BESIDES_STORES = 100
# Real files shrink to a sixtieth at best, so only a small backup may shrink more than this.
_MOST_SHRINKING = 300
# The others can ask for any amount of memory for one small block.
_COMPRESSIONS = (ZIP_STORED, ZIP_DEFLATED)
# A RuntimeError is a password, and a KeyError a file that the zip lacks.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, DamagedFileError)


def refuse_if_too_large(archive: ZipFile, path: Path) -> None:
    """Go by the sizes that the zip declares. Reading a file never gives more than its own."""
    members = archive.infolist()
    plausible = _MOST_SHRINKING * sum(each.compress_size for each in members) // _MEGABYTE
    in_all = min(max(plausible, _MOST_MEGABYTES_BESIDES_STORES), _MOST_MEGABYTES)
    largest = max((x.file_size for x in members if not x.filename.endswith(".sqlite")), default=0)
    sizes = sum(each.file_size for each in members), largest
    for size, limit in zip(sizes, (in_all, _MOST_MEGABYTES_BESIDES_STORES), strict=True):
        if size > limit * _MEGABYTE:
            error = StorageError(Topic.UNPACKS_TOO_BIG, limit=limit)
            error.notice.subject = str(path)
            raise error


def _leaves_its_folder(member: ZipInfo) -> bool:
    # Windows has the more ways to leave one, with either slash and with a drive.
    path = PureWindowsPath(member.orig_filename)
    return bool(path.anchor) or ".." in path.parts


def _root(archive: ZipFile) -> str:
    """What the names start with. An unzipped backup is often zipped again with its folder."""
    manifests = (name for name in archive.namelist() if name.rpartition("/")[2] == MANIFEST)
    return min(manifests, key=len).removesuffix(MANIFEST)


def _extract(archive: ZipFile, root: str, name: str, folder: Path) -> Path:
    member = archive.getinfo(root + name)
    if member.compress_type not in _COMPRESSIONS:
        raise BadZipFile(name)
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(member) as packed, path.open("wb") as file:
        shutil.copyfileobj(packed, file)
    return path


def unpack(path: Path, folder: Path, report: Report) -> list[BackedUp]:
    """Give the players, whose files are then in the folder. A StorageError names any fault."""
    try:
        with ZipFile(path) as archive:
            for member in filter(_leaves_its_folder, archive.infolist()):
                raise StorageError(Topic.BACKUP_LEAVES_FOLDER, path=path, name=member.orig_filename)
            refuse_if_too_large(archive, path)
            root = _root(archive)
            manifest = _extract(archive, root, MANIFEST, folder)
            if read_format(manifest) > FORMAT:
                raise NewerFileError
            players = read_json(manifest, Manifest).players
            _unpack_files(archive, root, players, folder, report)
    except NewerFileError as error:
        raise StorageError(Topic.NEWER_EXPORT, path=path) from error
    except _DAMAGE as error:
        raise StorageError(Topic.BAD_BACKUP, path=path) from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise unwritable(folder, error) from error
        # Without a file's name, it is a seek to a place that a damaged zip has made up.
        damaged = StorageError(Topic.BAD_BACKUP, path=path)
        raise unreadable(path, error) if error.filename else damaged from error
    return players


def _unpack_files(
    archive: ZipFile, root: str, players: list[BackedUp], folder: Path, report: Report
) -> None:
    names = (f"{folder_of(n)}/{name}" for n, each in enumerate(players, 1) for name in each.files)
    # A name that was listed a million times would be unpacked as often.
    once_each = dict.fromkeys(names)
    for done, name in enumerate(once_each):
        report(done / len(once_each))
        try:
            check(_extract(archive, root, name, folder))
        except _DAMAGE as error:
            raise StorageError(Topic.BAD_IN_BACKUP, path=archive.filename, name=name) from error
