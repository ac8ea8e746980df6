"""Reads a file, and checks the result. If that is implausible, other readings are tried.

One that is clearly right is taken. Otherwise the file is in doubt, and somebody must be asked.
"""

import json
import shlex
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hangman_tui.importing.list_file import ListFile
from hangman_tui.importing.plausibility import (
    Flaw,
    Weight,
    accented_words_known,
    encoding_flaws,
    layout_flaws,
    number_of,
)
from hangman_tui.importing.reading import Reading
from hangman_tui.importing.sheet import NONE, Choices
from hangman_tui.library.deck import Deck
from hangman_tui.library.ids import ANY
from hangman_tui.library.own import OwnList
from hangman_tui.notices import ListError, Notice, Topic

MOST_READINGS = 4

Judge = Callable[[Reading], list[Flaw]]


class Verdict(NamedTuple):
    # The likeliest first. There is more than one only if the file is in doubt.
    readings: list[Reading]
    # What is implausible about the usual reading of a file that is in doubt.
    reason: Notice | None = None

    @property
    def likeliest(self) -> Reading:
        return self.readings[0]

    @property
    def is_in_doubt(self) -> bool:
        return len(self.readings) > 1


def weigh(file: ListFile, choices: Choices, old: OwnList | None = None) -> Verdict:
    """The player's choices are never questioned. The likeliest reading may have a `fault`.

    `old` is the list that the file is to replace. The way that it was read settles a doubt.
    """
    return _weigh(file, file.read(choices), dict(old.choices) if old else {})


def read_list(file: ListFile, choices: Choices, old: OwnList | None = None) -> Verdict:
    """Like `weigh`, but raises a ListError, which names the file, if there is nothing to play."""
    try:
        verdict = weigh(file, choices, old)
        if fault := verdict.likeliest.fault:
            raise ListError.of(fault)
    except ListError as error:
        error.notice.subject = str(file.path)
        raise
    return verdict


def read_again(source: str, language: str, category: str) -> Deck | None:
    """The file of a stored round, or its unit. None if that has gone, or cannot be played."""
    with suppress(ListError, OSError, ValueError, TypeError, AttributeError, RecursionError):
        name, *made = json.loads(source)
        if Path(name).is_file():
            choices = Choices(*made)._replace(language=language)
            return read_list(ListFile(Path(name)), choices).likeliest.deck.only(category or ANY)
    return None


def _weigh(file: ListFile, first: Reading, kept: Mapping[str, str]) -> Verdict:
    judges: list[Judge] = [] if first.choices.encoding else [encoding_flaws]
    judges += [] if first.choices.settles_layout else [layout_flaws]
    for judge in judges:
        if not (flaws := judge(first)):
            continue
        is_encoding = judge is encoding_flaws
        worst = max(flaws, key=lambda flaw: flaw.weight)
        others = _better_readings(file, first, flaws, judge)
        as_before = {x: value for x, value in kept.items() if (x == "encoding") == is_encoding}
        if others and (same := _read_with(file, first, as_before)) and not same.fault:
            return _taken(file, first, same, kept, Topic.KEPT_READING)
        if others and _is_clear(first, worst, others, judge):
            best = file.read(others[0].choices)
            return _taken(file, first, best, kept, Topic.READ_OTHERWISE, reason=worst.notice)
        if others:
            usual = [] if first.fault else [_spelled_out(file, first, worst)]
            whole = [file.read(x.choices) for x in others[: MOST_READINGS - len(usual)]]
            if offered := [x for x in whole if not x.fault] + usual:
                return Verdict(offered, worst.notice)
        elif worst.weight and worst.remedies and not (is_encoding or first.fault):
            first = first._replace(assumed=[worst.notice, *first.assumed])
    return Verdict([first])


def _read_with(file: ListFile, first: Reading, remedy: Mapping[str, str]) -> Reading | None:
    with suppress(ListError, ValueError):
        return file.read(first.choices._replace(**remedy)) if remedy else None
    return None


def _taken(
    file: ListFile,
    first: Reading,
    other: Reading,
    kept: Mapping[str, str],
    topic: Topic,
    **values: object,
) -> Verdict:
    """Go on with another reading, whose layout or encoding may still be open, and say so."""
    new = {x: value for x, value in other.choices.made().items() if not getattr(first.choices, x)}
    notice = Notice(topic, flags=shlex.join(Choices(**new).as_flags()), **values)
    earlier = [x for x in first.assumed if x.topic in (Topic.READ_OTHERWISE, Topic.KEPT_READING)]
    return _weigh(file, other._replace(assumed=[*earlier, notice, *other.assumed]), kept)


def _weight(flaws: list[Flaw]) -> int:
    return sum(flaw.weight for flaw in flaws)


def _words(reading: Reading) -> list[tuple[str, ...]]:
    return [tuple(entry) for entry in reading.deck.entries[:200]]


def _better_readings(
    file: ListFile, first: Reading, flaws: list[Flaw], judge: Judge
) -> list[Reading]:
    """Samples of the readings that mend a flaw, the likeliest first."""
    samples = {tuple(_words(first)): first}
    for remedy in (remedy for flaw in flaws for remedy in flaw.remedies):
        with suppress(ListError):
            sample = file.sample(first.choices._replace(**remedy), first)
            samples.setdefault(tuple(_words(sample)), sample)
    weighed = [(_weight(judge(x)), x) for x in list(samples.values())[1:] if not x.fault]
    better = [(weight, x) for weight, x in weighed if weight < max(_weight(flaws), Weight.MILD)]
    if judge is encoding_flaws:
        return sorted((x for _weight, x in better), key=accented_words_known, reverse=True)
    least = min((weight for weight, _sample in better), default=0)
    return [sample for weight, sample in better if weight == least]


def _is_clear(first: Reading, worst: Flaw, others: list[Reading], judge: Judge) -> bool:
    if judge is encoding_flaws:
        best, *rest = map(accented_words_known, [*others, first])
        return best > max(rest)
    return worst.weight is Weight.GRAVE and len(others) == 1 and not _weight(judge(others[0]))


def _spelled_out(file: ListFile, first: Reading, flaw: Flaw) -> Reading:
    """The usual reading, with choices that give it again and leave no doubt."""

    def ways() -> Iterator[dict[str, str]]:
        if any("encoding" in remedy for remedy in flaw.remedies):
            yield {"encoding": first.document.encoding or ""}
        if any("other_lines" in remedy for remedy in flaw.remedies):
            yield {"other_lines": "keep"}
        if len((columns := first.tables[0].columns).names) > 1:
            yield {"column": number_of(columns.word, first)}
        yield {"separator": first.document.separator or NONE}
        yield {"category_column": "1"}
        # These seldom change a reading.
        yield from ({"header": "no"}, {"gender_column": NONE}, {"example_column": NONE})

    readings = filter(None, (_read_with(file, first, way) for way in ways()))
    return next((x for x in readings if x.deck.entries == first.deck.entries), first)
