"""The tasks of the menus, from the first screen to the start of a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hangman_tui.flow import steps
from hangman_tui.flow.steps import Choice, Step
from hangman_tui.library.ids import CategoryId
from hangman_tui.text import players, sentences
from hangman_tui.tui.screens.base import ShowMyWords

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


async def main_menu(app: HangmanApp, step: steps.ShowMenu) -> Step | None:
    from hangman_tui.tui.screens.language_menu import MainMenu

    chosen = await app.visit(MainMenu(step))
    if chosen in step.languages.codes:
        return app.flow.with_language(step.languages.plan, chosen)
    return await _take(app, Choice(chosen)) if chosen else None


async def ways_to_play(app: HangmanApp, step: steps.ShowWays) -> Step | None:
    from hangman_tui.tui.screens.language_menu import WaysToPlay

    choice = await app.visit(WaysToPlay(step))
    return (await _take(app, choice) or step) if choice else None


async def _take(app: HangmanApp, choice: Choice) -> Step | None:
    match choice:
        case Choice.TEAMS:
            question, usual = players.names_question(), players.usual_names()
            return await _ask_until_valid(app, question, usual, app.flow.with_teams)
        case Choice.CLASS:
            from hangman_tui.tui.classes import my_classes

            return await my_classes(app) or app.flow.menu()
        case Choice.LISTS:
            from hangman_tui.tui.lists import my_lists

            return await my_lists(app)
        case Choice.STATISTICS:
            await _statistics(app)
        case Choice.SETTINGS:
            await _settings(app)
        case Choice.EXIT:
            app.exit()
        case _:
            return app.flow.choose(choice)
    return None


async def ask_language(app: HangmanApp, step: steps.AskLanguage) -> Step | None:
    from hangman_tui.tui.screens.language_menu import LanguageMenu

    code = await app.visit(LanguageMenu(step))
    return app.flow.with_language(step.plan, code) if code else None


async def ask_category(app: HangmanApp, step: steps.AskCategory) -> Step | None:
    from hangman_tui.tui.screens.category_grid import CategoryGrid, LevelChosen, OtherLanguage

    match await app.visit(CategoryGrid(step)):
        case CategoryId() as tile:
            return app.flow.with_category(step, tile)
        case LevelChosen(level, focused):
            return app.flow.with_level(step, level).starting_on(focused)
        case OtherLanguage():
            return app.flow.other_language(step)
        case ShowMyWords():
            from hangman_tui.tui.study import my_words

            await my_words(app)
            return app.flow.grid_again(step)
    return app.flow.leave_grid(step)


async def ask_rounds(app: HangmanApp, step: steps.AskRounds) -> Step | None:
    decide = partial(app.flow.with_rounds, step)
    following = await _ask_until_valid(
        app, sentences.rounds_question(step), str(step.usual), decide
    )
    return following or app.flow.ask_or_start(step.plan._replace(category=None))


async def ask_about_unfinished(app: HangmanApp, step: steps.AskAboutUnfinished) -> Step | None:
    question = players.unfinished_question(step.unfinished)
    answer = await app.choose(question, players.unfinished_answers(step.unfinished))
    return app.flow.with_unfinished(step, answer) if answer else None


async def _ask_until_valid(
    app: HangmanApp, question: str, typed: str, decide: Callable[[str], Step]
) -> Step | None:
    """Asks again until the flow takes the answer. None if the player goes back."""
    while typed := await app.ask(question, typed):
        with app.telling():
            return decide(typed)
    return None


async def _statistics(app: HangmanApp) -> None:
    from hangman_tui.stats import statistics
    from hangman_tui.tui.screens.statistics import Statistics
    from hangman_tui.tui.study import my_words

    session = app.session
    while await app.visit(Statistics(statistics(session), session.today)):
        await my_words(app)


async def _settings(app: HangmanApp) -> None:
    from hangman_tui.tui.screens.settings import SettingsScreen

    screen = SettingsScreen(app.session.settings)
    while change := await app.visit(screen):
        await app.change_setting(change.name, change.value)
