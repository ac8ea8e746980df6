"""The tasks of study: the cards, the end of a sitting, and the player's words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangman_tui.flow import steps
from hangman_tui.flow.steps import Step
from hangman_tui.storage.decisions import Fate
from hangman_tui.storage.round import Round
from hangman_tui.study.study import Study
from hangman_tui.text import study
from hangman_tui.text.i18n import _
from hangman_tui.tui.screens.base import ShowMyWords
from hangman_tui.tui.screens.my_words import MyWords
from hangman_tui.tui.screens.sitting_summary import AfterSitting, SittingSummary
from hangman_tui.tui.screens.word_cards import WordCards

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


async def meet_words(app: HangmanApp, step: steps.MeetWords) -> Step | None:
    seen_all = await app.visit(WordCards(step.cards, pictures=app.session.shows_pictures))
    return app.flow.go_on(step.series) if seen_all else None


async def show_sitting(app: HangmanApp, step: steps.ShowSitting) -> Step | None:
    match await app.visit(SittingSummary(step.report)):
        case AfterSitting.MORE:
            return app.flow.study_more(step.series)
        case AfterSitting.QUIT:
            app.exit()
        case ShowMyWords():
            await my_words(app)
            return app.flow.go_on(step.series)
    return None


async def my_words(app: HangmanApp) -> None:
    schedule = Study(app.session).schedule
    screen = MyWords([*schedule.met(), *schedule.left()], app.session.study_day)
    while word := await app.visit(screen):
        if not word.due:
            await _bring_back(app, word.last_round)
        elif await app.confirm(study.drop_question(word), _("Drop it")):
            schedule.decisions.decide(Fate.DROPPED, [word.last_round.word])
        else:
            continue
        screen.show_words([*schedule.met(), *schedule.left()])


async def _bring_back(app: HangmanApp, played: Round) -> None:
    schedule = Study(app.session).schedule
    others = schedule.decisions.removed_with(played.word)
    question = study.others_question(len(others))
    wants_all = others and await app.confirm(question, _("All of them"), no=_("Only this one"))
    schedule.restore([played.word, *(others if wants_all else [])])
    app.tell(study.added(played))
