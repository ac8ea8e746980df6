"""The tasks of a game: a duel's secret, the board, the score and the summary."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangman_tui.engine.errors import Refused
from hangman_tui.flow import steps
from hangman_tui.flow.series import Series
from hangman_tui.flow.steps import Step
from hangman_tui.game.match import Match
from hangman_tui.text import reports, study
from hangman_tui.text.i18n import _

if TYPE_CHECKING:
    from hangman_tui.tui.app import HangmanApp
    from hangman_tui.tui.screens.game_board import GameBoard
    from hangman_tui.tui.screens.score_dialog import ScoreDialog

# These two screens are built once and reused, which is several times faster.
_BOARD, _SCORE = "board", "score"


async def ask_secret(app: HangmanApp, step: steps.AskSecret) -> Step | None:
    from hangman_tui.tui.screens.secret_entry import SecretEntry

    series, entry = step.series, SecretEntry(step.series)
    while (secret := await app.visit(entry)) is not None:
        series.duel_lives = entry.lives
        try:
            return app.flow.play(series, series.deal(secret))
        except Refused as error:
            entry.refuse(error)
    return None


async def play(app: HangmanApp, step: steps.PlayRound) -> Step | None:
    from hangman_tui.tui.screens.game_board import BoardAnswer

    board = await _open_board(app, step.series, step.match)
    while (answer := await app.answer_from(board)) is BoardAnswer.GIVE_UP:
        question = _("Give up this round? It counts as lost.")
        if await app.confirm(question, _("Give up"), no=_("Keep playing")):
            board.give_up()
    return app.flow.play(step.series, step.match) if answer else None


async def show_score(app: HangmanApp, step: steps.ShowScore) -> Step | None:
    from hangman_tui.tui.screens.score_dialog import AfterRound

    dialog = await _open_score(app, step)
    while True:
        match await app.answer_from(dialog):
            case AfterRound.REVIEW:
                from hangman_tui.tui.screens.coach import Coach

                await app.show_over(Coach(step.match))
            case AfterRound.GO_ON:
                onward = app.flow.go_on(step.series)
                if not isinstance(onward, steps.ShowSummary):
                    return onward
                if following := await show_summary(app, onward):
                    return following
            case AfterRound.STUDY:
                dialog.step = step = app.flow.add_to_study(step)
                dialog.refresh_bindings()
                app.tell(study.added(step.match.round))
            case AfterRound.EASE_ACCENTS:
                step = app.flow.ease_accents(step)
                dialog.present(step)
                app.tell(study.accents_eased())
            case AfterRound.OTHER_CATEGORY:
                return app.flow.other_category(step)
            case AfterRound.COPY:
                app.copy_to_clipboard("\n".join(reports.shareable(step.match.round)))
                app.tell(_("Copied, if your terminal allows it. It is also printed when you quit."))
            case AfterRound.QUIT:
                app.exit()
                return None
            case _:
                return None


async def show_summary(app: HangmanApp, step: steps.ShowSummary) -> Step | None:
    """None leads back to the score dialog that it was shown over."""
    from hangman_tui.tui.screens.summary import AfterGame, Summary

    match await app.show_over(Summary(step.series)):
        case AfterGame.REMATCH:
            return app.flow.rematch(step.series)
        case AfterGame.MENU:
            return app.flow.menu()
    return None


async def forget_screens(app: HangmanApp) -> None:
    """The reused screens were built with settings that have now changed."""
    for name in filter(app.is_screen_installed, (_BOARD, _SCORE)):
        screen = app.get_screen(name)
        app.uninstall_screen(screen)
        await screen.remove()


async def _open_board(app: HangmanApp, series: Series, match: Match) -> GameBoard:
    from hangman_tui.tui.screens.game_board import GameBoard

    if not app.is_screen_installed(_BOARD):
        app.install_screen(GameBoard(series, match), _BOARD)
    board = app.get_screen(_BOARD, GameBoard)
    with app.batch_update():
        await app.switch_to(board)
        board.present(series, match, app.session.picture_at(match.round.level))
    return board


async def _open_score(app: HangmanApp, step: steps.ShowScore) -> ScoreDialog:
    from hangman_tui.tui.screens.score_dialog import ScoreDialog

    if not app.is_screen_installed(_SCORE):
        app.install_screen(ScoreDialog(step), _SCORE)
    dialog = app.get_screen(_SCORE, ScoreDialog)
    with app.batch_update():
        await _open_board(app, step.series, step.match)
        await app.push_screen(dialog)
        dialog.present(step)
    return dialog
