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
    status, out, err = run(*flags)
    assert status == 2
    assert out == ""
    assert err.count("\n") == 1
    assert named in err


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), ("", "empty"), ("ox\n1984\n", "3 letters")]
)
def test_a_bad_file_gets_one_line(run, words, content, cause):
    status, out, err = run("--words", "missing.txt" if content is None else words(content))
    assert status == 1
    assert out == ""
    assert err.count("\n") == 1
    assert cause in err


def test_version(run, capsys):
    with pytest.raises(SystemExit, match="0"):
        run("--version")
    assert capsys.readouterr().out == f"hangman-tui {__version__}\n"


def test_flags_skip_the_menus_that_they_answer(run):
    _, out, _ = run("--category", "play", "--lives", "9", lines=["5"])
    assert "Română, Play" in out
    assert "9 lives" in out
