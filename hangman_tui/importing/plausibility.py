"""Judges a reading by its result. Each flaw comes with the other choices that might mend it."""

import codecs
import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from hangman_tui.importing import headings
from hangman_tui.importing.decoding import code_pages
from hangman_tui.importing.entries import candidates
from hangman_tui.importing.layout.columns import Column, sampled_columns
from hangman_tui.importing.layout.lines import lines_around_the_list
from hangman_tui.importing.list_language import (
    has_playable_script,
    in_two_languages,
    is_like,
    known_words,
    main_script,
    tell_language,
    with_foreign_letters,
)
from hangman_tui.importing.reading import Reading
from hangman_tui.importing.sheet import ALL, NEWLINE, NONE, PAIRS
from hangman_tui.library.deck import Entry
from hangman_tui.library.languages import OTHER, get_language
from hangman_tui.notices import Notice, Topic

_SAMPLE = 300
# More words than these, on average, may be a definition, and surely are a sentence.
_PHRASE, _SENTENCE = 2.4, 4
# For each sign, the share of the words above which it is a separator, and no part of a title.
_SEPARATORS = {
    **dict.fromkeys((":", " - ", " – ", " — ", "=", ";", "|", "→", "->"), 0.1),
    **dict.fromkeys((",", " / ", "-", "–"), 0.7),
}
# What a wrong encoding makes of a letter: a sign within a word, or a capital after a small letter.
_GARBLED = re.compile(r"[a-z](?:[^\0-\x7f\w\s’‘´·–—…“”]|[¹²³¼½¾ˇÀ-ÞŒŠŽŸ])[a-z]")
_NUMBER = re.compile(r"\d{1,3}[.)] *[^\W\d]")


class Weight(IntEnum):
    # The reading may well be right, but so may another.
    OPEN = 0
    MILD = 1
    # A reading without this flaw is better, and nobody need be asked.
    GRAVE = 3


class Flaw(NamedTuple):
    notice: Notice
    weight: Weight
    # Each has fields of `Choices`, with their values.
    remedies: list[dict[str, str]]


def _entries(reading: Reading) -> list[Entry]:
    return [entry for pile in reading.deck.piles.values() for entry in pile[:_SAMPLE]]


def _sides(reading: Reading) -> Iterator[tuple[list[str], str]]:
    """The words and the clues, each with their language, if they have more than a–z."""
    entries = _entries(reading)
    words, clues = [x.text for x in entries], [x.clue for x in entries if x.clue]
    if not "".join(words).isascii():
        yield words, reading.deck.language
    if any(map(str.isalpha, re.sub("[\0-\x7f]", "", "".join(clues)))):
        yield clues, tell_language(clues)


def accented_words_known(reading: Reading) -> int:
    """How many words speak for the reading's encoding."""
    known = (word for texts, code in _sides(reading) for word in known_words(texts, code))
    return sum(not word.isascii() for word in known)


def encoding_flaws(reading: Reading) -> list[Flaw]:
    """Letters that the language lacks, in a file that is in one of the old encodings."""
    encoding = reading.document.encoding or "utf"
    if encoding.startswith(("ascii", "utf")):
        return []
    strange = [text for entry in _entries(reading) for text in entry[:2] if _GARBLED.search(text)]
    # In a long file, letters that fit a language are no accident.
    is_short = sum(map(len, reading.deck.piles.values())) <= _SAMPLE
    for texts, code in _sides(reading):
        accented = [text for text in texts if not text.isascii()]
        words = [word for text in accented for word in text.split() if not word.isascii()]
        is_odd = code == OTHER or (is_short and not (is_like(texts, code) and is_like(words, code)))
        strange += accented if is_odd else with_foreign_letters(texts, get_language(code))
    others = [x for x in code_pages(reading.choices.language) if codecs.lookup(x).name != encoding]
    remedies = [{"encoding": page} for page in others]
    return [
        Flaw(Notice(Topic.STRANGE_LETTERS, example=text[:40]), Weight.MILD, remedies)
        for text in strange[:1]
    ]


def layout_flaws(reading: Reading) -> list[Flaw]:
    entries = _entries(reading)
    found = (
        _loses_the_file(reading),
        _all_categories(reading, entries),
        _holds_separators(entries),
        _meanings_as_words(reading, entries),
        _sentences_as_words(reading, entries),
        _spare_columns(reading),
        _numbered_clues(entries),
        _plays_instructions(reading),
    )
    return list(filter(None, found))


def _text_columns(reading: Reading) -> list[Column]:
    table = reading.tables[0]
    names = table.columns.names if table.has_header or table.sheet.header else ()
    return [column for column in sampled_columns(names, table.rows) if column.is_text]


def number_of(place: int, reading: Reading) -> str:
    """What a flag calls a column. A heading may itself be a number."""
    number, names = str(place + 1), reading.tables[0].columns.names
    return f"#{number}" if number in names and names.index(number) != place else number


def _other_columns(reading: Reading) -> list[dict[str, str]]:
    """Each other column as the words, with the present words as its clues."""
    word = reading.tables[0].columns.word
    others = [x for x in _text_columns(reading) if x.place != word and x.role in (None, "clue")]
    others = [x for x in others if has_playable_script(x.cells) and not x.repeats]
    others.sort(key=lambda column: tell_language(column.cells) == OTHER)
    clue = number_of(word, reading)
    return [{"column": number_of(x.place, reading), "clue_column": clue} for x in others[:3]]


def _loses_the_file(reading: Reading) -> Flaw | None:
    """Nothing can be played, or more is skipped than is played."""
    lost = [x for x in reading.skipped[: _SAMPLE * 10] if x.reason.topic is not Topic.DUPLICATE]
    if not reading.fault and len(lost) <= max(len(reading.deck.entries), 3):
        return None
    has_prose = any(x.reason.topic is Topic.PROSE for x in lost)
    remedies = [{"separator": NONE}] if has_prose else []
    has_bad_script = reading.fault and reading.fault.topic is Topic.UNPLAYABLE_SCRIPT
    if has_bad_script or not reading.tables[0].columns.is_named:
        remedies += _other_columns(reading)
    if reading.fault:
        return Flaw(reading.fault, Weight.GRAVE, remedies)
    return Flaw(Notice(Topic.MOST_IS_LOST), Weight.MILD, remedies)


def _all_categories(reading: Reading, entries: list[Entry]) -> Flaw | None:
    """What was taken for categories with a few words are words with a few meanings."""
    names = {entry.category for entry in entries}
    known = sum(headings.is_section(name) or headings.is_topic(name) for name in names)
    is_told = reading.tables[0].columns.category is not None or known * 2 > len(names)
    size = len(entries) / max(len(names), 1)
    if is_told or len(names) < 3 or any(entry.clue for entry in entries):
        return None
    words = [entry.text for entry in entries]
    if len(names) <= size**2 and not (size <= 4 and in_two_languages(words, sorted(names))):
        return None
    weight = Weight.GRAVE if size <= 2 or len(names) > 2 * size**2 else Weight.MILD
    remedy = {"separator": ":"} if reading.tables[0].sheet.is_typed else {"clue_column": "2"}
    return Flaw(Notice(Topic.ALL_CATEGORIES), weight, [remedy])


def _holds_separators(entries: list[Entry]) -> Flaw | None:
    bare = [entry.written or entry.text for entry in entries if not entry.clue]
    holders = {sign: [text for text in bare if sign in text.strip(sign)] for sign in _SEPARATORS}
    signs = [
        x for x, share in _SEPARATORS.items() if len(holders[x]) > max(share * len(entries), 2)
    ]
    halves = [text.split() for text in bare if text.count(" ") == 1]
    if not signs and len(halves) > max(0.8 * len(entries), 3):
        firsts, seconds = zip(*halves, strict=True)
        if len(set(firsts)) > 0.8 * len(firsts) and in_two_languages(firsts, seconds):
            signs, holders[" "] = [" "], bare
    if not signs:
        return None
    holding = max(map(holders.__getitem__, signs), key=len)
    is_sure = len(holding) > 0.8 * len(entries) and _SEPARATORS.get(signs[0], 1) < 0.5
    notice = Notice(Topic.HOLDS_SEPARATOR, example=holding[0][:40])
    remedies = [{"separator": sign} for sign in signs]
    return Flaw(notice, Weight.GRAVE if is_sure else Weight.MILD, remedies)


def _meanings_as_words(reading: Reading, entries: list[Entry]) -> Flaw | None:
    """Every second line, or every third, is longer or in another language."""
    # The entries would be out of step after one that is skipped, such as a duplicate.
    top = reading.tables[0]._replace(rows=reading.tables[0].rows[:60])
    lines = [text or "-" for text in candidates([top]).texts]
    if sum(bool(entry.clue) for entry in entries) * 5 > len(entries):
        return None
    for step, start in ((2, 0), (2, 1), (3, 0), (3, 1), (3, 2)):
        words, meanings = lines[start::step], lines[start + 1 :: step]
        ratios = [len(b.split()) / len(a.split()) for a, b in zip(words, meanings, strict=False)]
        count, longer = len(ratios), sum(ratio > 1 for ratio in ratios)
        are_longer = count > 2 and longer >= 0.8 * count and sum(ratios) > 2 * count
        # A few words may seem foreign by chance, and the more so the more ways are tried.
        if are_longer or (count >= 3 * (step - 1) and in_two_languages(words, meanings)):
            weight = Weight.MILD if main_script(words) == main_script(meanings) else Weight.GRAVE
            share_lines = len({row[0] for row in top.rows}) < len(top.rows)
            remedy = {"separator": ",", "column": PAIRS} if share_lines else {"separator": NEWLINE}
            return Flaw(Notice(Topic.MEANINGS_AS_WORDS), weight, [remedy])
    return None


def _length(texts: Sequence[str]) -> float:
    return fmean(len(text.split()) for text in texts)


def _sentences_as_words(reading: Reading, entries: list[Entry]) -> Flaw | None:
    """Definitions or questions stand before their words."""
    if reading.tables[0].columns.is_named or not entries:
        return None
    length = _length([entry.text for entry in entries])
    if length <= (_SENTENCE if reading.tables[0].sheet.words_first else _PHRASE):
        return None
    brief = {x.place for x in _text_columns(reading) if x.length * 2 <= length}
    numbers = {number_of(place, reading) for place in brief}
    if not (remedies := [x for x in _other_columns(reading) if x["column"] in numbers]):
        return None
    weight = Weight.GRAVE if length > _SENTENCE else Weight.MILD
    return Flaw(Notice(Topic.SENTENCES_AS_WORDS), weight, remedies)


def _spare_columns(reading: Reading) -> Flaw | None:
    """A column without a heading may hold categories, or more words."""
    table, roles = reading.tables[0], reading.tables[0].columns
    if table.sheet.words_first or table.sheet.header or len(roles.names) < 2:
        return None
    columns = _text_columns(reading)
    words = next((column.cells for column in columns if column.place == roles.word), [])
    taken = roles.word, roles.example, roles.category, roles.gender
    unnamed = (x for x in columns if roles.names[x.place] == str(x.place + 1))
    spare = [x for x in unnamed if x.place not in taken and x.length <= _PHRASE]

    def has_groups(column: Column) -> bool:
        # Before the words, a category may be written only once, or be the same throughout.
        count = len(set(column.cells))
        is_shared = column.place < roles.word or (column.repeats and count > 1)
        return is_shared and count <= len(set(words)) * 2 / 3

    groups = list(filter(has_groups, spare)) if roles.category is None else []
    # The rows of one category usually stand together.
    groups.sort(key=lambda column: len(list(groupby(column.cells))) / len(set(column.cells)))
    remedies = [{"category_column": number_of(column.place, reading)} for column in groups[:3]]
    lists = [x for x in spare if not (x in groups or x.repeats or x.names_sections)]
    if len(lists) > 1 and not table.has_header:
        alike = [not in_two_languages(words, column.cells) for column in lists]
        if all(alike):
            remedies += [{"column": ALL}, {"column": ALL, "header": "no"}]
        if len(lists) % 2 and all(alike[1::2]):
            remedies.append({"column": PAIRS})
    if not remedies:
        return None
    column = (groups or lists[1:])[0].place + 1
    return Flaw(Notice(Topic.SPARE_COLUMN, column=column), Weight.OPEN, remedies)


def _numbered_clues(entries: list[Entry]) -> Flaw | None:
    """The numbers of a list go on in its second column. Numbered meanings would each start at 1."""
    numbers = {number[0][:-1] for entry in entries if (number := _NUMBER.match(entry.clue))}
    if len(numbers) <= max(0.7 * len(entries), 1):
        return None
    notice = Notice(Topic.SPARE_COLUMN, column=2)
    return Flaw(notice, Weight.GRAVE, [{"column": ALL, "header": "no"}])


def _plays_instructions(reading: Reading) -> Flaw | None:
    """A title, an instruction or a greeting stands around the list."""
    typed = (sheet.rows for sheet in reading.document.sheets if sheet.is_typed)
    around = {line: cells[0] for rows in typed for line, cells, _ in lines_around_the_list(rows)}
    played = sorted(around.keys() & {row[0] for x in reading.tables if around for row in x.rows})
    if not played:
        return None
    # What stands above an instruction is no entry either. Any other line may be one.
    is_sure = around[played[-1]].endswith((".", "!")) and played[-1] - played[0] < 6
    notice = Notice(Topic.INSTRUCTIONS_AS_WORDS, example=around[played[-1]][:40])
    return Flaw(notice, Weight.GRAVE if is_sure else Weight.MILD, [{"other_lines": "skip"}])
