import pytest

from hangman_tui import __version__


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--lang", "xx"], "sr-Cyrl"),
        (["--category", "poems"], "short-story"),
        (["--level", "x"], "hard"),
        (["--mode", "x"], "duel"),
        (["--theme", "x"], "contrast"),
        (["--lives", "0"], "from 1"),
        (["--lives", "many"], "from 1"),
    ],
)
def test_a_wrong_value_names_the_valid_ones(run, flags, named):
    result = run(*flags)
    assert result.status == 2
    assert result.out == ""
    assert result.err.count("\n") == 1
    assert named in result.err


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), ("", "empty"), ("ox\n1984\n", "3 letters")]
)
def test_a_bad_file_gets_one_line(run, words, content, cause):
    result = run("--words", "missing.txt" if content is None else words(content))
    assert result.status == 1
    assert result.out == ""
    assert result.err.count("\n") == 1
    assert cause in result.err


def test_version(run, capsys):
    with pytest.raises(SystemExit, match="0"):
        run("--version")
    assert capsys.readouterr().out == f"hangman-tui {__version__}\n"


def test_flags_skip_the_menus_that_they_answer(run):
    out = run("--category", "play", "--lives", "9", lines=["5"]).out
    assert "Română, Play" in out
    assert "9 lives" in out
