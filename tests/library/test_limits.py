import io
import zipfile

import openpyxl
import pytest

from hangman_tui.notices import Topic
from hangman_tui.text import notices
from tests.library import writers


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "cat"
    return writers.saved(book)


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", bytes(201 * 2**20))
    return file.getvalue()


REFUSED = {
    "larger than 20 MB": lambda: b"cat\n" * 6_000_000,
    "too many entries": lambda: "cat\n" * 500_020,
    "too many cells": far_cell,
    "too many cells:": lambda: writers.ods([("cat", "a pet")], empty_rows=10**9),
    "unpacks to more": bomb,
    "nested too deeply": lambda: "[" * 100_000,
    "nested too deeply:": lambda: "<kvtml>" + "<a>" * 100,
    "XML entities": lambda: '<!DOCTYPE k [<!ENTITY a "cat">]><kvtml><e><o>&a;</o></e></kvtml>',
    "not a KVTML": lambda: "<html><p>cat</p></html>",
    "binary": lambda: b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)),
    "binary file": lambda: r"{\rtf1\ansi cat\par dog}",
    "cut short": lambda: writers.xlsx([("cat", "a pet")])[:2000],
    "cut short.": lambda: 'word,clue\ncat,"a pe',
    "cut short at line 2": lambda: '["cat",\n"do',
    "cut short at line 1": lambda: "<kvtml><e><o>cat",
    "empty": lambda: b"\xef\xbb\xbf \n",
    "Nothing can be played": lambda: "word,clue\nox,a bull",
    "more than 48 keys": lambda: "图书馆\n自行车",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_is_one_line_that_names_the_cause(run, words, cause):
    status, out, err = run("words", "check", words(REFUSED[cause]()))
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_folder(run, tmp_path):
    assert "folder" in run("--words", tmp_path)[2]


def test_every_notice_has_a_sentence():
    assert set(notices._SENTENCES) == set(Topic)
