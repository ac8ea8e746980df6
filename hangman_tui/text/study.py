"""What study says: the cards, the count, the summary and the words that have been met."""

from datetime import date

from hangman_tui.engine.alphabet import Alphabet
from hangman_tui.play.accents import AccentMixup
from hangman_tui.play.match import Match
from hangman_tui.play.series import Series
from hangman_tui.play.sitting import SittingReport
from hangman_tui.progress.round import Round
from hangman_tui.progress.schedule import MetWord
from hangman_tui.text import names, reports
from hangman_tui.text.i18n import _, ngettext


def card_word(card: Round) -> str:
    return card.written or card.secret


def new_word(number: int, of: int) -> str:
    return _("New word {number} of {of}", number=number, of=of)


def card_meaning(card: Round, *, pictures: bool) -> str:
    return f"{card.picture if pictures else ''} {reports.meaning(card)}".strip()


def card_line(card: Round, *, pictures: bool) -> str:
    meaning = card_meaning(card, pictures=pictures)
    return " – ".join(filter(None, (card_word(card), meaning, card.example)))


def to_hear(played: Round) -> tuple[str, str]:
    """The word that is being learnt, and its language. In reverse that is the clue."""
    return played.clue if played.reverse_of else reports.headword(played), played.list_language


def place_in_sitting(series: Series, match: Match) -> str:
    """Such as "7 of 22". Empty unless the round is part of a sitting."""
    if not series.sitting:
        return ""
    number, of, is_second_try = series.sitting.place_of(match.round, series.results)
    text = _("{number} of {of}", number=number, of=of)
    return _("Once more: {count}", count=text) if is_second_try else text


def streak(days: int) -> str:
    return ngettext("Study streak: {n} day", "Study streak: {n} days", days)


def summary_heading(report: SittingReport) -> str:
    if not (report.tested or report.new_tomorrow or report.carried_over):
        return _("Nothing is due, and the number of new words a day is 0.")
    if not report.tested:
        return _("Nothing to practise: that was all for today. Come back tomorrow.")
    recalled = sum(bool(each.first_try.won) for each in report.tested)
    return _("Recalled at the first try: {n} of {of}", n=recalled, of=len(report.tested))


def summary_lines(report: SittingReport) -> list[str]:
    new = sum(each.is_new for each in report.tested)
    learnt = _("New words: {new}. Reviews: {reviews}.", new=new, reviews=len(report.tested) - new)
    carried_over = _("Reviews carried over to the next sitting: {n}", n=report.carried_over)
    tomorrow = _(
        "Tomorrow: {reviews} to review, {new} new",
        reviews=report.reviews_tomorrow,
        new=report.new_tomorrow,
    )
    return [
        *([learnt] if report.tested else []),
        *([carried_over] if report.carried_over else []),
        tomorrow,
        *([streak(report.streak)] if report.streak else []),
    ]


def summary_rows(report: SittingReport) -> list[tuple[str, str, str]]:
    """The new words come first, and then those that were lost."""
    rows = []
    for played, is_new in sorted(report.tested, key=lambda x: (not x.is_new, x.first_try.won)):
        result = ", ".join([*([_("new")] if is_new else []), reports.result(played)])
        rows.append((reports.headword(played), reports.meaning(played), result))
    return rows


def no_words() -> str:
    return _("No words yet. Those that you play alone come here.")


def word_counts(words: list[MetWord]) -> str:
    known = sum(word.known for word in words)
    return ", ".join([_("Known: {n}", n=known), _("Learning: {n}", n=len(words) - known)])


def word_headings() -> list[str]:
    return [_("Word"), _("Meaning"), _("State"), _("Due"), _("Language")]


def word_row(word: MetWord, today: date) -> tuple[str, ...]:
    played = word.last_round
    state = _("known") if word.known else _("learning")
    day = _("today") if word.due <= str(today) else word.due
    language = names.direction(played.language, played.reverse_of)
    return reports.headword(played), reports.meaning(played), state, day, language


def drop_question(word: MetWord) -> str:
    return _("Drop “{word}” from study for good?", word=word.last_round.secret)


def accents_offer(mixup: AccentMixup, alphabet: Alphabet) -> str:
    typed, accented = map(alphabet.upper, mixup)
    return _("Turn on easy accents: {typed} opens {accented}", typed=typed, accented=accented)


def accents_eased() -> str:
    return _("Easy accents are on from the next round. Settings turns them off.")
