"""The tasks of the menus, from the first screen to the start of a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hangman_tui.play import steps
from hangman_tui.play.modes import MODES
from hangman_tui.play.steps import Step
from hangman_tui.text import names, players, sentences

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp


async def main_menu(app: HangmanApp, step: steps.ShowMenu) -> Step | None:
    from hangman_tui.tui.screens.language_menu import MainMenu

    flow, plan = app.flow, step.languages.plan
    match choice := await app.visit(MainMenu(step)):
        case "continue":
            return flow.resume()
        case "teams":
            question, usual = players.names_question(), players.usual_names()
            return await _ask_until_valid(app, question, usual, flow.with_teams)
        case "classes":
            from hangman_tui.tui.classes import my_classes

            return await my_classes(app)
        case "lists":
            from hangman_tui.tui.lists import my_lists

            return await my_lists(app)
        case "add":
            from hangman_tui.tui.lists import add_from_a_file

            return await add_from_a_file(app)
        case "statistics":
            await _statistics(app)
        case "settings":
            await _settings(app)
        case "exit":
            app.exit()
        case str() if choice in MODES:
            return flow.follow(plan.in_mode(choice))
        case _:
            return flow.follow(plan._replace(language=choice))
    return None


async def ask_language(app: HangmanApp, step: steps.AskLanguage) -> Step | None:
    from hangman_tui.tui.screens.language_menu import LanguageMenu

    code = await app.visit(LanguageMenu(step))
    return app.flow.follow(step.plan._replace(language=code)) if code else None


async def ask_category(app: HangmanApp, step: steps.AskCategory) -> Step | None:
    from hangman_tui.tui.screens.category_grid import CategoryGrid, LevelChosen

    grid = CategoryGrid(step)
    while isinstance(answer := await app.visit(grid), LevelChosen):
        app.flow.set_level(step.plan, answer.level)
    return app.flow.follow(answer) if answer else None


async def ask_rounds(app: HangmanApp, step: steps.AskRounds) -> Step | None:
    decide = partial(app.flow.with_rounds, step)
    following = await _ask_until_valid(
        app, sentences.rounds_question(step), str(step.usual), decide
    )
    return following or app.flow.follow(step.plan._replace(category=None))


async def ask_about_suspended(app: HangmanApp, step: steps.AskAboutSuspended) -> Step | None:
    question = sentences.suspended_question(names.place(step.suspended))
    answer = await app.choose(question, sentences.suspended_answers())
    return app.flow.settle(step, answer) if answer else None


async def _ask_until_valid(
    app: HangmanApp, question: str, typed: str, decide: Callable[[str], Step]
) -> Step | None:
    """Asks again until the flow takes the answer. None if the player goes back."""
    while typed := await app.ask(question, typed):
        with app.telling():
            return decide(typed)
    return None


async def _statistics(app: HangmanApp) -> None:
    from hangman_tui.progress.stats import statistics
    from hangman_tui.tui.screens.statistics import Statistics

    today = app.session.today
    await app.visit(Statistics(statistics(app.session.store, today), today))


async def _settings(app: HangmanApp) -> None:
    from hangman_tui.tui.screens.settings import SettingsScreen

    screen = SettingsScreen(app.session.settings)
    while change := await app.visit(screen):
        await app.change_setting(change.name, change.value)
