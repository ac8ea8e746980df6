"""Study, line by line: the cards, the end of a sitting, and the player's words."""

from hangman_tui.flow import steps
from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import Step
from hangman_tui.plain.console import Console
from hangman_tui.storage.decisions import Fate
from hangman_tui.storage.round import Round
from hangman_tui.study.study import Study
from hangman_tui.text import study
from hangman_tui.text.i18n import _
from hangman_tui.text.layout import table


def meet_words(console: Console, flow: Flow, step: steps.MeetWords) -> Step:
    """It asks nothing, so that a script's lines are all guesses."""
    cards = (study.card_line(card, pictures=flow.session.shows_pictures) for card in step.cards)
    console.say("", _("New words:"), *(f"  {card}" for card in cards))
    return flow.go_on(step.series)


def show_sitting(console: Console, flow: Flow, step: steps.ShowSitting) -> Step | None:
    report = step.report
    rows = table(study.summary_rows(report))
    console.say("", study.summary_heading(report), *rows, *study.summary_lines(report))
    more = {"f": _("Five more")} if report.has_more else {}
    while (answer := console.what_next(more, {"w": _("my words")})) == "w":
        my_words(console)
    return flow.study_more(step.series) if answer == "f" else None


def my_words(console: Console) -> None:
    """The words keep their numbers while the player drops some and brings others back."""
    schedule, today = Study(console.session).schedule, console.session.study_day
    if not (words := dict(enumerate([*schedule.met(), *schedule.left()], 1))):
        console.say("", study.no_words())
        return
    rows = [(number, *study.word_row(word, today)) for number, word in words.items()]
    console.say("", _("My words"), *table(rows))
    while typed := console.ask(_("The number of a word to drop or bring back, or Enter to leave:")):
        number = int(typed) if typed.isdecimal() and len(typed) < 10 else 0
        if not (word := words.get(number)):
            console.say(_("No word has that number."))
        elif not schedule.has(word.last_round.word):
            _bring_back(console, word.last_round)
        elif console.confirm(study.drop_question(word)):
            schedule.decisions.decide(Fate.DROPPED, [word.last_round.word])


def _bring_back(console: Console, played: Round) -> None:
    schedule = Study(console.session).schedule
    others = schedule.decisions.removed_with(played.word)
    wants_all = others and console.confirm(study.others_question(len(others)))
    schedule.restore([played.word, *(others if wants_all else [])])
    console.say(study.added(played))
