import pytest

from hangman_tui.game.match import Figure
from hangman_tui.text import pictures

DRAWINGS = [each for name in pictures.PICTURES for each in pictures.drawings(name)]


def text(drawing, step):
    return "\n".join("".join(char for char, _tone in row) for row in drawing.at(step))


@pytest.mark.parametrize("drawing", DRAWINGS)
@pytest.mark.parametrize("lives", range(1, 15))
def test_every_miss_draws_something_and_only_the_last_completes(drawing, lives):
    figures = (Figure(lives, left) for left in range(lives, -1, -1))
    drawn = [text(drawing, pictures.step(figure)) for figure in figures]
    assert len(set(drawn)) == min(lives, 10) + 1
    assert drawn.index(text(drawing, pictures.STEPS)) == lives
    assert "".join(drawn).isascii()


@pytest.mark.parametrize("drawing", pictures.drawings("gallows"))
def test_a_win_frees_the_figure(drawing):
    step = pictures.step(Figure(6, 6, won=True))
    tones = {tone for row in drawing.at(step) for _char, tone in row}
    assert "free" in tones
    assert "figure" not in tones


@pytest.mark.parametrize("drawing", pictures.drawings("gentle"))
def test_the_snowman_sinks_with_his_face_on_top(drawing):
    heights = []
    for step in range(5, pictures.STEPS):
        rows = ("".join(char for char, tone in row if tone == "snow") for row in drawing.at(step))
        snow = [row for row in rows if row]
        assert any(face in "".join(snow[:3]) for face in ('(")', "(oo)", "(ovo)"))
        heights.append(len(snow))
    assert heights == sorted(heights, reverse=True) != heights[::-1]


def test_a_figure_that_lasts_is_freed_only_when_its_pieces_are_off():
    assert pictures.step(Figure(10, 3, won=True, lasts=True)) == 7
    assert pictures.step(Figure(10, 6, won=True, lasts=True)) == pictures.WON
