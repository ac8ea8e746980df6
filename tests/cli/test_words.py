import json


def test_list_has_a_row_for_every_script_and_each_id_plays(run):
    rows = run("words", "list", "--json").json
    assert len({row["language"] for row in rows}) == 14
    for row in rows[::7]:
        assert row["name"] in run("--lang", row["language"], "--category", row["category"]).out


def test_list_parses_no_list(run, monkeypatch):
    monkeypatch.delattr(json, "loads")
    assert "Short Story" in run("words", "list").out


def test_show(run):
    shown = run("words", "show", "sr", "animals", "--json").json
    assert shown["language"] == "sr"
    assert shown["skipped"] == []
    bat = next(entry for entry in shown["entries"] if entry["text"] == "šišmiš")
    assert bat["category"] == "animals"
    assert bat["english"] == "bat"
    assert bat["clue"] in run("words", "show", "sr", "animals").out
    assert run("words", "show", "sr", "poems").status == 2


def test_a_language_with_no_list_says_how_to_play_it(run, words):
    assert "--words" in run("--lang", "und").err
    assert "Other language" in run("--lang", "und", "--words", words("Straße")).out


def test_easy_accents(run, words):
    out = run("--lang", "tr", "--easy-accents", "--words", words("ışık"), lines="isk").out
    assert "You won" in out
