"""Making a backup, and restoring one."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hangman_tui.backup.contents import SCRATCH_PREFIX
from hangman_tui.backup.merging import Added
from hangman_tui.backup.packing import back_up
from hangman_tui.backup.restoring import Restorer
from hangman_tui.backup.unpacking import unpack
from hangman_tui.game.session import Session
from hangman_tui.study.study import close_session
from hangman_tui.tasks.dialogue import Dialogue, save_file
from hangman_tui.text.i18n import _, sentence


async def write_backup(dialogue: Dialogue, session: Session, path: Path, *, replace: bool) -> Path:
    work = partial(back_up, session.profiles, path, replace=replace)
    session.notices.add(*await dialogue.wait_for(_("Backing up"), work))
    return path


async def ask_to_back_up(dialogue: Dialogue, session: Session) -> None:
    suggestion = str(Path("~", f"hangman-backup-{session.today}.zip"))
    write = partial(write_backup, dialogue, session)
    await save_file(dialogue, _("Save every player in this file:"), suggestion, write)


async def restore_backup(
    dialogue: Dialogue, session: Session, path: Path, *, can_ask: bool = True
) -> list[str]:
    """Restore it, and give the lines that say what it added. A bad one changes nothing."""
    with TemporaryDirectory(prefix=SCRATCH_PREFIX, ignore_cleanup_errors=True) as scratch:
        players = await dialogue.wait_for(_("Checking"), partial(unpack, path, Path(scratch)))
        restorer = Restorer(Path(scratch), players, session)
        if not (names := restorer.in_doubt()):
            are_one: bool | None = True
        else:
            # Two histories cannot be parted again, so without an answer they stay apart.
            are_one = can_ask and await _ask_if_one_person(dialogue, *names)
        if are_one is None:
            return [_("Nothing was restored.")]
        close_session(session)
        try:
            work = partial(restorer.restore, joins_first_players=are_one)
            results = await dialogue.wait_for(_("Restoring"), work)
        finally:
            session.open(session.profile)
    lines = [line for added in results for line in _lines(added)]
    return lines or [_("Nothing was added: all of the backup is here already.")]


async def _ask_if_one_person(dialogue: Dialogue, theirs: str, ours: str) -> bool | None:
    question = _(
        "Is “{theirs}” in the backup the same person as “{ours}” on this computer?",
        theirs=theirs,
        ours=ours,
    )
    return await dialogue.choose(question, [(_("Someone else"), False), (_("The same"), True)])


def _lines(added: Added) -> list[str]:
    counts = {
        _("Rounds"): added.rounds,
        _("Lists"): added.lists,
        _("Unsaved lists"): added.drafts,
        _("Classes"): added.classes,
        _("Settings"): added.settings,
        _("Changes to study"): added.decisions,
    }
    lines = [f"  {label}: {count}" for label, count in counts.items() if count]
    if added.is_new:
        lines.insert(0, _("Added the player “{name}”.", name=added.name))
    elif lines:
        lines.insert(0, _("Added to “{name}”:", name=added.name))
    return [*lines, *dict.fromkeys(map(sentence, added.notices))]
