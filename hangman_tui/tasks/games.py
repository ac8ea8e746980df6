"""The questions before a game: the teams, the number of words, and an unfinished game."""

from functools import partial

from hangman_tui.flow import steps
from hangman_tui.flow.flow import Flow
from hangman_tui.flow.steps import Step, WithUnfinished
from hangman_tui.game.modes import MODES
from hangman_tui.game.players import players_of
from hangman_tui.tasks.dialogue import Dialogue, ask_until_valid
from hangman_tui.text import players
from hangman_tui.text.i18n import _


async def ask_teams(dialogue: Dialogue, flow: Flow) -> Step | None:
    question = _("Name two to four teams, with commas between them:")
    return await ask_until_valid(dialogue, question, _("Red, Blue"), flow.with_teams)


async def ask_rounds(dialogue: Dialogue, flow: Flow, step: steps.AskRounds) -> Step:
    for_teams = step.plan.players.compete
    question = _("How many words for each team?") if for_teams else _("How many words?")
    take = partial(flow.with_rounds, step)
    following = await ask_until_valid(dialogue, question, str(step.usual), take)
    return following or flow.ask_or_start(step.plan._replace(category=None))


async def ask_about_unfinished(
    dialogue: Dialogue, flow: Flow, step: steps.AskAboutUnfinished
) -> Step | None:
    game = players.game_of(step.unfinished)
    if players_of(step.unfinished).compete:
        question = _("These teams have not finished. {game}.", game=game)
        replace = _("End it, and start anew")
    elif MODES[step.unfinished.mode].climbs:
        question = _("You are in the middle of a climb: {place}.", place=game)
        replace = _("End it, and start anew")
    else:
        question = _("You have an unfinished round: {place}.", place=game)
        replace = _("Replace it: it counts as lost")
    answers = [
        (_("Continue it"), WithUnfinished.CONTINUE),
        (_("Keep it for later, and start anew"), WithUnfinished.KEEP),
        (replace, WithUnfinished.REPLACE),
    ]
    answer = await dialogue.choose(question, answers)
    return flow.with_unfinished(step, answer) if answer else None
