"""Dropping a word from study, and bringing one back."""

from hangman_tui.storage.decisions import Fate
from hangman_tui.storage.round import Round
from hangman_tui.study.schedule import Schedule
from hangman_tui.tasks.dialogue import Dialogue
from hangman_tui.text.i18n import _
from hangman_tui.text.study import added


async def drop_or_bring_back(dialogue: Dialogue, schedule: Schedule, played: Round) -> bool:
    """Do whichever applies to the round's word. Gives whether anything has changed."""
    if schedule.has(played.word):
        question = _("Drop “{word}” from study?", word=played.secret)
        if is_sure := await dialogue.confirm(question, _("Drop it")):
            schedule.decisions.decide(Fate.DROPPED, [played.word])
        return is_sure
    others = schedule.decisions.removed_with(played.word)
    question = _("Bring back the words that left study with it too ({count})?", count=len(others))
    wants_all = others and await dialogue.confirm(question, _("All of them"), _("Only this one"))
    schedule.restore([played.word, *(others if wants_all else [])])
    dialogue.tell(added(played))
    return True
