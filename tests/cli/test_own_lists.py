import json

import pytest


def own_rows(run):
    rows = json.loads(run("words", "list", "--json")[1])
    return [tuple(row.values()) for row in rows if row["entries"] < 5]


def test_import_play_replace_remove(run, words):
    path = words("Straße - a road\nox\n", "Week 1.txt")
    assert "Skipped line 2" in run("words", "import", path)[1]
    assert own_rows(run) == [("de", "week-1", "Week 1", 1)]
    assert "6. Deutsch" in run()[1]
    assert "Clue: a road" in run("--lang", "de", "--category", "week-1")[1]
    assert "Clue: a road" in run("--lang", "de", "--category", "any")[1]
    words("Bär\nLöwe\n", "Week 1.txt")
    assert "--replace" in run("words", "import", path)[2]
    assert own_rows(run)[0][-1] == 1
    assert run("words", "import", path, "--replace")[0] == 0
    assert own_rows(run)[0][-1] == 2
    assert run("words", "remove", "Week 1")[0] == 0
    assert own_rows(run) == []
    assert run("words", "remove", "Week 1")[0] == 1


def test_a_list_named_like_a_bundled_one_stands_beside_it(run, words):
    run("words", "import", words("cat", "animals.txt"))
    assert own_rows(run) == [("en", "my_animals", "animals", 1)]
    assert run("words", "remove", "my_animals")[0] == 0


@pytest.mark.parametrize("name", ["../../out", "/tmp/out", "..", "con", "a\\b", "ş" * 300])
def test_a_name_never_reaches_outside_the_folder(run, words, home, name):
    assert run("words", "import", words("cat"), "--name", name)[0] == 0
    (kept,) = (path for path in home.parent.rglob("*.json"))
    assert kept.parent == home / "lists"
    assert run("words", "remove", f"../lists/{kept.stem}")[0] == 1
    assert kept.exists()


@pytest.mark.parametrize(
    "damage", [lambda s: "", lambda s: s[:-9], lambda s: s.replace("1", "2", 1)]
)
def test_a_damaged_list_never_stops_the_game(run, words, home, damage):
    run("words", "import", words("Bär"))
    (path,) = (home / "lists").iterdir()
    path.write_text(damage(path.read_text()))
    status, out, _ = run(lines=["6", "1", "/menu", "1", "9"])
    assert status == 0
    assert "Your list “list” is damaged" in out
    assert "English, Animals" in out


def test_a_list_stored_in_format_1_opens(run, home):
    (home / "lists").mkdir(parents=True)
    (home / "lists" / "list-pets.json").write_text(
        '{"format": 1, "name": "Pets", "language": "en", "keys": "abcdefghijklmnopqrstuvwxyz",'
        ' "size": 1, "entries": [\n["cat", "meows", "Small"]\n]}\n'
    )
    (entry,) = json.loads(run("words", "show", "en", "pets", "--json")[1])["entries"]
    assert (entry["text"], entry["clue"], entry["category"]) == ("cat", "meows", "Small")


def test_play_goes_on_after_skipped_entries(run, words):
    status, out, err = run("--words", words("ox\ncat"), lines=["cat"])
    assert (status, err) == (0, "Skipped line 1, “ox”: fewer than 3 letters\n")
    assert "You won" in out


def test_plain_mode_adds_a_list(run, words):
    run(
        lines=["a", "missing.txt", "a", words("English;Türkçe\nbird;kuş", "Pets.csv"), "2", "2", ""]
    )
    assert own_rows(run) == [("tr", "pets", "Pets", 1)]
