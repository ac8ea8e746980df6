"""The tasks of study: the cards, the end of a sitting, and the player's words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangman_tui.play import steps
from hangman_tui.play.steps import Step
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
    schedule = app.session.schedule
    screen = MyWords(schedule.met(), app.session.study_day)
    while word := await app.visit(screen):
        if await app.confirm(study.drop_question(word), _("Drop it")):
            schedule.drop(word.last_round.word)
            screen.remove_word(word)
