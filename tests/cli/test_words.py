import json


def test_list_has_a_row_for_every_script_and_each_id_plays(run):
    rows = json.loads(run("words", "list", "--json")[1])
    assert len({row["language"] for row in rows}) == 14
    for row in rows[::7]:
        assert row["name"] in run("--lang", row["language"], "--category", row["category"])[1]


def test_list_parses_no_list(run, monkeypatch):
    monkeypatch.delattr(json, "loads")
    assert "Short Story" in run("words", "list")[1]


def test_show(run):
    shown = json.loads(run("words", "show", "sr", "animals", "--json")[1])
    assert (shown["language"], shown["skipped"]) == ("sr", [])
    bat = next(entry for entry in shown["entries"] if entry["text"] == "šišmiš")
    assert (bat["category"], bat["english"]) == ("animals", "bat")
    assert bat["clue"] in run("words", "show", "sr", "animals")[1]
    assert run("words", "show", "sr", "poems")[0] == 2


def test_a_language_with_no_list_says_how_to_play_it(run, words):
    assert "--words" in run("--lang", "und")[2]
    assert "Other language" in run("--lang", "und", "--words", words("Straße"))[1]


def test_easy_accents(run, words):
    _, out, _ = run("--lang", "tr", "--easy-accents", "--words", words("ışık"), lines="isk")
    assert "You won" in out
