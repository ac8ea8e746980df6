"""Works out a document's layout: its tables, their headers and categories, and their columns."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from contextlib import suppress

from hangman_tui.importing.layout.columns import find_columns
from hangman_tui.importing.layout.header import split_header
from hangman_tui.importing.layout.lines import split_lines
from hangman_tui.importing.layout.side_by_side import lists_side_by_side
from hangman_tui.importing.limits import check_rows, limited
from hangman_tui.importing.sheet import (
    ALL,
    PAIRS,
    Choices,
    Columns,
    Document,
    Ledger,
    Row,
    Sheet,
    Table,
    Use,
)
from hangman_tui.notices import ListError, Topic


def find_tables(document: Document, choices: Choices, ledger: Ledger) -> list[Table]:
    """Find each sheet's tables. Several sheets are categories, and must have the chosen columns."""
    check_rows(sum(len(sheet.rows) for sheet in document.sheets))
    tables, lacking = list[Table](), list[ListError]()
    for whole in document.sheets:
        try:
            if (sheet := split_lines(whole, choices, ledger)).rows:
                tables += _lists(sheet, choices, ledger)
                # Another sheet may have the same languages the other way round.
                choices = choices._replace(language=choices.language or tables[0].columns.language)
        except ListError as error:
            if error.notice.topic is not Topic.NO_SUCH_COLUMN:
                raise
            lacking.append(error)
            name = whole.name or error.notice.values["columns"]
            ledger.assume(Topic.SHEET_LACKS_COLUMN, sheet=name, **error.notice.values)
    if not tables:
        raise lacking[0] if lacking else ListError(Topic.NOTHING_PLAYABLE)
    if len({table.sheet.name for table in tables}) > 1:
        return [_with_categories(table, [], [table.sheet.name]) for table in tables]
    return _under_headings(tables, document.headings, ledger) if document.headings else tables


def _lists(sheet: Sheet, choices: Choices, ledger: Ledger) -> list[Table]:
    """Split a sheet into its lists, if it has several and each has the chosen columns."""
    if not (sheet.header or choices.header == "no" or choices.wants_topics or choices.wants_pairs):
        with suppress(ListError):
            trial, tables = Ledger(), list[Table]()
            for part, offset in lists_side_by_side(sheet.rows, trial):
                # A name above the first column does not make that a column of categories.
                is_name = part.rows[0][2] and choices.category_column in ("1", "A", "a")
                own = choices._replace(category_column=None) if is_name else choices
                table = _table(part, own._replace(header=None), trial)
                tables.append(table._replace(sheet=sheet, has_header=True, offset=offset))
            # Where each list is a single column, a chosen column is a chosen list.
            if len(tables) > 1 and not (choices.column and tables[1].offset == 1):
                ledger.merge(trial)
                return tables
    return [_table(sheet, choices, ledger)]


def _table(sheet: Sheet, choices: Choices, ledger: Ledger) -> Table:
    header, rows = split_header(sheet, choices, ledger)
    has_header = bool(header) and not sheet.header
    if choices.wants_topics:
        return Table(_by_topic(header, rows), Columns([ALL], 0), sheet, has_header)
    if choices.wants_pairs:
        return Table(_in_pairs(rows), Columns([PAIRS], 0, 1), sheet, has_header)
    return Table(rows, find_columns(sheet, header, rows, choices, ledger), sheet, has_header)


def _by_topic(header: Sequence[str], rows: list[Row]) -> list[Row]:
    """Read every column as words, with its heading as their category."""
    names, columns = dict(enumerate(header)), dict[int, list[Row]]()
    for place, cells, category in rows:
        for number, cell in enumerate(cells):
            if cell.strip():
                columns.setdefault(number, []).append(
                    (place, [cell], names.get(number) or category)
                )
    return [row for number in sorted(columns) for row in columns[number]]


def _in_pairs(rows: list[Row]) -> list[Row]:
    """Read every two columns as a word and its clue. A column that only parts them is skipped."""
    used = sorted({n for row in rows for n, cell in enumerate(row[1]) if cell.strip()})
    pairs = (
        (place, [cells[n] if n < len(cells) else "" for n in used[start : start + 2]], category)
        for start in range(0, len(used), 2)
        for place, cells, category in rows
    )
    return limited(row for row in pairs if "".join(row[1]).strip())


def _with_categories(table: Table, lines: list[int], names: list[str]) -> Table:
    """Give each row that lacks a category one of the names. The next begins at each line."""
    rows = [(at, cells, own or names[bisect(lines, at)]) for at, cells, own in table.rows]
    return table._replace(rows=rows)


def _under_headings(
    tables: list[Table], headings: Mapping[int, str], ledger: Ledger
) -> list[Table]:
    """Make categories of several headings that have entries. Others are only titles."""
    lines, names = list(headings), ["", *headings.values()]
    used = {bisect(lines, row[0]) for table in tables for row in table.rows}
    for number, (line, name) in enumerate(headings.items(), 1):
        if number in used and len(used) > 1:
            ledger.take(line, Use.CATEGORY)
        else:
            ledger.take_headings([(line, [name], "")])
    return [_with_categories(table, lines, names) for table in tables] if len(used) > 1 else tables
