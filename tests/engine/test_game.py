import pickle
import subprocess
import sys

import pytest

from hangman_tui import Hangman, HangmanError, Outcome, Reason, get_alphabet


def played(game, letters):
    for letter in letters:
        game.make_move(letter)
    return game


def test_the_worked_round():
    game = Hangman.for_phrase("Great Expectations", 6, alphabet=get_alphabet("en"))
    assert [game.make_move(key).lives_left for key in "qwrtyuplk"] == [5, 4, 4, 4, 3, 2, 2, 1, 0]
    state = game.state
    assert state.masked == "_r__t __p__t_t____"
    assert state.over
    assert state.won is False
    assert state.right == 3
    assert state.wrong == 6


@pytest.mark.parametrize(
    ("word", "lives", "reason"),
    [
        ("ox", 6, Reason.TOO_SHORT),
        ("", 6, Reason.TOO_SHORT),
        ("two words", 6, Reason.NOT_A_WORD),
        ("abc1", 6, Reason.NOT_A_WORD),
        ("secret", 0, Reason.NO_LIVES),
        ("secret", -1, Reason.NO_LIVES),
    ],
)
def test_bad_rounds_are_refused(word, lives, reason):
    with pytest.raises(ValueError, match=reason.value) as caught:
        Hangman(word, lives)
    assert isinstance(caught.value, HangmanError)
    assert pickle.loads(pickle.dumps(caught.value)).reason is reason


def test_a_phrase_shows_its_signs_but_still_needs_letters():
    assert Hangman.for_phrase("Catch-22", 6).state.masked == "_____-22"
    with pytest.raises(ValueError, match="3 letters"):
        Hangman.for_phrase("1984", 6)


def test_with_no_alphabet_every_letter_is_its_own_key():
    game = Hangman("Éte", 6)
    assert game.make_move("e").masked == "__e"
    assert game.make_move("é").masked == "É_e"
    assert game.make_move("ж").lives_left == 5
    assert game.state.keys == ""


def test_a_mark_with_no_composed_form_hides_with_its_letter():
    game = Hangman("за\u0301мок", 6)
    assert game.state.masked == "_____"
    assert game.make_move("а").masked == "_а\u0301___"


@pytest.mark.parametrize("key", ["", "ab", "1", " ", "?", "ж", None, 7])
def test_only_one_playable_letter_is_a_move(key):
    game = Hangman("secret", 6, alphabet=get_alphabet("en"))
    with pytest.raises(ValueError, match=r"letter|alphabet"):
        game.make_move(key)
    assert game.state.moves == ()


@pytest.mark.parametrize("letter", "ez")
def test_a_repeated_letter_is_free(letter):
    game = Hangman("secret", 6)
    first, again = game.make_move(letter), game.make_move(letter.upper())
    assert again.outcome is Outcome.REPEATED
    assert again.lives_left == first.lives_left
    assert again.moves == first.moves


@pytest.mark.parametrize("answer", ["les miserables", "LesMisérables"])
def test_a_whole_answer_is_compared_by_keys(answer):
    state = Hangman.for_phrase("Les Misérables", 6, alphabet=get_alphabet("en")).guess_word(answer)
    assert state.won
    assert state.masked == "Les Misérables"
    assert state.right == 1


def test_a_wrong_answer_costs_a_life_and_slips_do_not():
    game = Hangman("secret", 6)
    states = [game.guess_word(text) for text in ("sacred", "SACRED", "sec", "")]
    assert [state.lives_left for state in states] == [5] * 4
    assert [state.outcome.name for state in states] == [
        *("WRONG_ANSWER", "REPEATED_ANSWER", "WRONG_LENGTH", "WRONG_LENGTH")
    ]


def test_a_hint_opens_a_letter_everywhere_and_is_recorded():
    state = Hangman("banana", 6).play(played(Hangman("banana", 6), "b").hint().moves[-1])
    assert state.masked == "_a_a_a"
    assert state.lives_left == 6
    assert state.hints_left == 1


def test_the_same_board_gets_the_same_hint():
    hints = {played(Hangman("secret", 6), keys).hint().guess for keys in ("st", "tzs", "qts")}
    assert hints == {"e"}


def test_hints_run_out_and_never_win():
    with pytest.raises(ValueError, match="no hints"):
        Hangman("secret", 6, hints=0).hint()
    with pytest.raises(ValueError, match="last letter"):
        played(Hangman("banana", 6), "bn").hint()


def test_the_clue_is_paid_for_once_and_only_when_asked_for():
    game = Hangman("secret", 6, clue="Hush.")
    assert game.state.clue is None
    game.show_clue()
    state = game.show_clue()
    assert state.clue == "Hush."
    assert state.clue_asked
    assert len(state.moves) == 1
    assert not Hangman("secret", 6, clue="Hush.", clue_time="start").show_clue().clue_asked
    with pytest.raises(ValueError, match="no clue"):
        Hangman("secret", 6).show_clue()


def test_a_withheld_clue_comes_after_the_round():
    game = Hangman("secret", 6, clue="Hush.", clue_time="end")
    with pytest.raises(ValueError, match="after the round"):
        game.show_clue()
    assert game.give_up().clue == "Hush."


@pytest.mark.parametrize("ending", ["cat", "xy", None])
def test_no_move_after_the_end(ending):
    game = Hangman("cat", 2)
    played(game, ending) if ending else game.give_up()
    moves = (lambda: game.make_move("z"), lambda: game.guess_word("cat"), game.hint, game.give_up)
    for move in moves:
        with pytest.raises(RuntimeError, match="over"):
            move()


def test_snapshots_are_immutable_and_keep_the_secret_until_the_end():
    game = Hangman("Secret", 6, clue="Hush.")
    state = game.make_move("e")
    assert state == game.state
    with pytest.raises(AttributeError):
        state.lives_left = 9
    assert str(state) == "_e__e_  lives: 6/6"
    assert state.answer is None
    assert not any(text in repr(state) for text in ("Secret", "'S'", "Hush"))
    assert game.give_up().answer == "Secret"
    assert state.masked == "_e__e_"


def test_listeners_get_each_new_snapshot_once():
    game, heard = Hangman("secret", 6), []
    stop = game.subscribe(heard.append)
    returned = [game.make_move("e"), game.make_move("e"), game.hint(), game.guess_word("sacred")]
    with pytest.raises(ValueError, match="letter"):
        game.make_move("3")
    stop()
    game.make_move("t")
    assert heard == returned


def test_importing_the_engine_does_not_import_textual():
    code = "import sys, hangman_tui; sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("answer", ["STRASSE", "strasse", "STRAẞE"])
def test_sharp_s_may_be_spelled_out_in_a_whole_answer(answer):
    assert Hangman("Straße", alphabet=get_alphabet("de")).guess_word(answer).won


@pytest.mark.parametrize(
    ("secret", "typed", "is_right"),
    [
        ("Prüfung", "Pruefung", True),
        ("Größe", "GROESSE", True),
        ("Äpfel für Öl", "Aepfel für Oel", True),
        ("Prüfung", "Prufung", False),
        ("Feuer", "Feür", False),
    ],
)
def test_a_german_answer_may_write_out_its_umlauts(secret, typed, is_right):
    game = Hangman.for_phrase(secret, 6, alphabet=get_alphabet("de"))
    assert game.guess_word(typed).won == is_right
