"""What a teacher decides about pupils: whom to let in, and whom to rename, merge or remove."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING

from hangman_tui.classroom import wording
from hangman_tui.classroom.records.class_file import Pupil
from hangman_tui.classroom.records.classes import locked
from hangman_tui.classroom.records.roll import (
    Merge,
    Remove,
    Rename,
    RollChange,
    by_name,
    is_same_name,
    pupil_named,
)
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.classroom.web.door import Admit, Newcomer, TurnAway
from hangman_tui.notices import GameError
from hangman_tui.tasks.dialogue import Dialogue
from hangman_tui.text.i18n import _

if TYPE_CHECKING:
    from hangman_tui.classroom.web.room import Room

# Passes an answer on to the room, which plain mode runs in another thread.
Answering = Callable[[Admit | TurnAway], Awaitable[None]]


async def choose_pupil(
    dialogue: Dialogue, question: str, pupils: Iterable[Pupil], like: str = ""
) -> Pupil | None:
    """One whose name is `like` that one, but for a number, comes first."""
    alike = like.partition(" (")[0]
    ordered = sorted(
        by_name(pupils), key=lambda x: not is_same_name(x.name.partition(" (")[0], alike)
    )
    if not (options := [(pupil.name, pupil) for pupil in ordered]):
        dialogue.tell(_("There is no other pupil."))
        return None
    return await dialogue.choose(question, options)


async def rename(dialogue: Dialogue, _saved: SavedClass, pupil: Pupil) -> RollChange | None:
    name = await dialogue.ask(_("The pupil's new name:"), pupil.name)
    return Rename(pupil, name) if name else None


async def merge(dialogue: Dialogue, saved: SavedClass, pupil: Pupil) -> RollChange | None:
    others = (each for each in saved.pupils if each.id != pupil.id)
    question = _("Which other row is {name}?", name=pupil.name)
    if not (into := await choose_pupil(dialogue, question, others, like=pupil.name)):
        return None
    question = _(
        "Merge {name} into {other}? If both played a word, the first try counts.",
        name=pupil.name,
        other=into.name,
    )
    return Merge(pupil, into) if await dialogue.confirm(question, _("Merge")) else None


async def remove(dialogue: Dialogue, _saved: SavedClass, pupil: Pupil) -> RollChange | None:
    question = _("Remove {name}, and delete their moves in every lesson?", name=pupil.name)
    return Remove(pupil) if await dialogue.confirm(question, _("Remove")) else None


async def ask_for_change(dialogue: Dialogue, saved: SavedClass, pupil: Pupil) -> RollChange | None:
    actions = [(_("Rename"), rename), (_("Merge with another row"), merge), (_("Remove"), remove)]
    action = await dialogue.choose(pupil.name, actions)
    return await action(dialogue, saved, pupil) if action else None


async def change_stored_roll(dialogue: Dialogue, saved: SavedClass, pupil: Pupil) -> None:
    """Change a pupil of a class that is not being hosted."""
    if change := await ask_for_change(dialogue, saved, pupil):
        with locked(saved) as latest:
            change.apply(latest)
        dialogue.tell(done(change))


def done(change: RollChange) -> str:
    match change:
        case Rename(pupil, name):
            return _("“{name}” is now “{other}”.", name=pupil.name, other=name)
        case Merge(pupil, into):
            return _("“{name}” is now “{other}”.", name=pupil.name, other=into.name)
        case Remove(pupil):
            return _("Removed “{name}”.", name=pupil.name)


async def answer_one(
    dialogue: Dialogue, saved: SavedClass, newcomer: Newcomer, answer: Answering
) -> None:
    namesake = newcomer.known_as or pupil_named(saved, newcomer.name)
    # The class stands for a pupil who has yet to be chosen.
    options: list[tuple[str, Admit | TurnAway | SavedClass]] = []
    if not newcomer.known_as:
        options.append((_("Let in as a new pupil"), Admit(newcomer, None)))
    if namesake:
        options.append((_("Let in as {name}", name=namesake.name), Admit(newcomer, namesake)))
    if saved.pupils and not newcomer.known_as:
        options.append((_("Choose from the roll"), saved))
    options.append((_("Turn away"), TurnAway(newcomer)))
    chosen = await dialogue.choose(wording.who_waits(newcomer, saved), options)
    if isinstance(chosen, SavedClass):
        question = _("Which pupil is {name}?", name=newcomer.name)
        pupil = await choose_pupil(dialogue, question, saved.pupils)
        chosen = Admit(newcomer, pupil) if pupil else None
    if chosen:
        await answer(chosen)


def _claims(room: "Room") -> dict[Newcomer, Pupil]:
    """Those who wait under the name of a pupil who is away, and whom nobody else claims to be."""
    away = {each.pupil.id for each in room.standings() if not each.is_here}
    named = {x: pupil_named(room.saved, x.name) for x in room.door.waiting}
    times = Counter(named.values())
    return {
        newcomer: pupil
        for newcomer, pupil in named.items()
        if pupil and pupil.id in away and times[pupil] == 1 and not newcomer.known_as
    }


async def let_all_in(dialogue: Dialogue, room: "Room", answer: Answering) -> None:
    """A name alone opens nobody's seat, so the teacher is asked once about those on the roll."""

    async def let_in(pupils: dict[Newcomer, Pupil | None]) -> None:
        for newcomer, pupil in pupils.items():
            try:
                await answer(Admit(newcomer, pupil))
            except GameError as error:
                dialogue.tell(error.notice)

    waiting, claims = room.door.waiting, _claims(room)
    if not waiting:
        dialogue.tell(_("Nobody is waiting."))
    others = [each for each in waiting if each not in claims]
    if twice := [x.name for x in others if not x.known_as and pupil_named(room.saved, x.name)]:
        notice = _(
            "New rows, as these names are in use: {names}. You can merge the rows later.",
            names=", ".join(twice),
        )
        dialogue.tell(notice)
    await let_in({each: each.known_as for each in others})
    if not claims:
        return
    question = _(
        "On the roll, but in another browser: {names}. Is that who they are?",
        names=", ".join(pupil.name for pupil in by_name(claims.values())),
    )
    options: list[tuple[str, dict[Newcomer, Pupil | None]]] = [
        (_("No, let them in as new pupils"), dict.fromkeys(claims)),
        (_("Yes, give them their own seats"), {**claims}),
    ]
    await let_in(await dialogue.choose(question, options) or {})
