import pytest

from hangman_tui import Hangman
from hangman_tui.text import pictures


@pytest.mark.parametrize("picture", pictures.PICTURES)
@pytest.mark.parametrize("size", range(3))
@pytest.mark.parametrize("lives", range(1, 15))
def test_every_miss_draws_something_and_only_the_last_completes(picture, size, lives):
    game = Hangman("zzz", lives)
    states = [game.state, *map(game.make_move, "abcdefghijklmn"[:lives])]
    drawn = [tuple(pictures.draw(picture, size, pictures.step(state))) for state in states]
    assert len(set(drawn)) == min(lives, 10) + 1
    assert drawn.index(tuple(pictures.draw(picture, size, pictures.STEPS))) == lives
    assert len({len(line) for lines in drawn for line in lines}) == 1
