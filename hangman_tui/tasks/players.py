"""Adding, renaming and removing a player."""

from functools import partial

from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import Step
from hangman_tui.game.session import Session
from hangman_tui.notices import GameError, Topic
from hangman_tui.profiles import Profile
from hangman_tui.settings import KIDS, Preferences
from hangman_tui.storage.running import RunningCopies
from hangman_tui.study.study import switch_player
from hangman_tui.tasks.dialogue import Dialogue, ask_until_valid
from hangman_tui.text.i18n import _


def create_player(session: Session, name: str, *, is_a_child: bool) -> Profile:
    """The new player's menus are in the language that the one who adds them has chosen."""
    profile = session.profiles.add(name)
    preferences = Preferences(profile.settings_file, {}, session.notices.add)
    preferences.change("ui_lang", session.preferences.saved.ui_lang)
    if is_a_child:
        preferences.change("level", KIDS)
    return profile


async def add_player(dialogue: Dialogue, flow: Flow) -> Step | None:
    """Ask who it is, and lead to their menu."""
    session, question = flow.session, _("The new player's name:")
    if not (name := await ask_until_valid(dialogue, question, "", session.profiles.checked_name)):
        return None
    question = _("Is {name} a child? A child starts at the Kids level.", name=name)
    is_a_child = await dialogue.confirm(question, _("A child"), no=_("Not a child"))
    step = flow.with_player(create_player(session, name, is_a_child=is_a_child))
    dialogue.tell(_("Added the player “{name}”.", name=name))
    return step


async def rename_player(dialogue: Dialogue, session: Session, profile: Profile) -> None:
    rename = partial(session.profiles.rename, profile)
    await ask_until_valid(dialogue, _("The player's new name:"), profile.name, rename)


def _refuse_to_remove(profile: Profile) -> None:
    if profile.is_first:
        raise GameError(Topic.FIRST_PLAYER_STAYS, name=profile.name)
    if RunningCopies(profile.data).any_other:
        raise GameError(Topic.PLAYER_IS_PLAYING, name=profile.name)


async def remove_player(
    dialogue: Dialogue, session: Session, profile: Profile, *, sure: bool
) -> None:
    """Ask, unless the answer is `sure`, and set the player's folder aside."""
    _refuse_to_remove(profile)
    name = profile.name
    question = _("Remove “{name}”? Their files are set aside, and not deleted.", name=name)
    if not (sure or await dialogue.confirm(question, _("Remove"))):
        dialogue.tell(_("Nobody was removed."))
        return
    # They may have begun to play while the question waited.
    _refuse_to_remove(profile)
    if profile == session.profile:
        switch_player(session, session.profiles.first)
    path = session.profiles.set_aside(profile, session.now())
    dialogue.tell(_("Removed “{name}”. Their files are in {path}", name=name, path=path))
