"""Stage 3: a column as numbers, as True and False, or as text, judged by its own cells."""

import re
from dataclasses import dataclass, field
from statistics import mode
from typing import Any

import numpy as np
import pandas as pd

from gbclass.tables import numbers
from gbclass.tables.options import Options, for_column, listed
from gbclass.tables.wording import Stored, some, tidy

MARKS = {"na", "n/a", "n.a.", "nan", "null", "<na>", "\\n", "?", "-", "--", "–", "—", ".", "#n/a"}
MARKS |= {"#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#spill!", "#calc!"}
# Among words, Na is sodium, and None is an answer: no pets, no symptoms.
AMONG_WORDS = MARKS | {mark.upper() for mark in MARKS} | {"NaN", "Null", "N/a"}
AMONG_NUMBERS = MARKS | {"none", "missing", "unknown"}
# A unit, a group of thousands, a minus at the end, or a leading zero.
REWRITTEN = {mark: re.compile(rf"[^-−+\d{mark}eE]|-$|^0\d") for mark in ".,"}
TEXT_TYPES = (str, object, "str", "string", "object", "category")


@dataclass
class Column:
    values: Any = None
    changes: list[str] = field(default_factory=list)  # Each is a note, with {} for the column.
    words: list[str] | None = None  # The distinct values, if it is text.
    numbers: np.ndarray | None = None  # If most cells are numbers: those, and NaN for the rest.
    strays: list[str] = field(default_factory=list)  # The few cells among them that are not.
    decimal: str | None = None  # The decimal mark, if it was learned from the cells.
    doubt: str | None = None  # If none was, a cell such as 1.250 that fits either mark.


def is_missing(cell: str) -> bool:
    return not cell or cell in AMONG_WORDS


def type_column(name: str, cells: np.ndarray, options: Options) -> Column:
    """Read the cells, obeying the keywords that concern this column."""
    if name in options.converters:
        converted = map(options.converters[name], cells)
        cells = np.array(["" if pd.isna(each) else str(each) for each in converted], dtype=object)
    if name in listed(options.parse_dates):
        known = [None if is_missing(cell) else cell for cell in map(tidy, cells)]
        dates = pd.to_datetime(known, format=options.date_format, dayfirst=options.dayfirst)
        return Column(dates.values)
    own_marks = {tidy(mark) for mark in listed(for_column(options.na_values, name))}
    dtype = for_column(options.dtype, name)
    as_text = dtype in TEXT_TYPES

    # Each distinct cell is read once, and its value is handed to the rows that have it.
    if len(set(cells[:500])) == 500 and numbers.is_number(cells[0]):
        codes, found = np.arange(len(cells)), cells  # Repeats are too rare to repay the search.
    else:
        codes, found = pd.factorize(cells)
    distinct, counts = found.tolist(), np.bincount(codes)
    is_text = as_text or not any(numbers.is_number(tidy(cell)) for cell in distinct)
    column = Column() if is_text else _numbers(distinct, counts, own_marks, options)
    if column.values is None:
        tidied = [tidy(cell) for cell in distinct]
        _text(column, ["" if t in own_marks else t for t in tidied], counts, options, as_text)
        if any(t and t != cell for t, cell in zip(tidied, distinct, strict=True)):
            column.changes.append("Removed stray spaces in {}.")
    column.values = column.values[codes]
    if column.numbers is not None:
        column.numbers = column.numbers[codes]

    if dtype is not None and not as_text and not column.strays:
        try:
            column.values = pd.Series(column.values).astype(dtype).values
        except (TypeError, ValueError) as error:
            raise ValueError(f"dtype= does not fit the column {name!r}: {error}") from error
    return column


def _numbers(cells: list[str], counts: np.ndarray, own_marks: set[str], options: Options) -> Column:
    """The distinct cells as numbers. If some are not, the column is left with no `values`."""
    shown, doubt = (None, None) if options.decimal else numbers.decimal_mark(cells)
    mark = options.decimal or shown or "."
    marks = AMONG_NUMBERS if options.keep_default_na else set()

    # Only the cells that are not plain need a closer look.
    odd = {cell: tidy(cell) for cell in numbers.not_plain(cells, mark)}
    absent = {t for t in odd.values() if not t or t in own_marks or t.casefold() in marks}
    read = {cell: None if t in absent else numbers.number(t, mark) for cell, t in odd.items()}
    pointed = cells if mark == "." else "\0".join(cells).replace(",", ".").split("\0")
    values = np.array(list(map(read.get, cells, pointed)) if read else pointed, dtype=float)

    # As in pandas, na_values=[-1] takes -1.0 too.
    for code in own_marks:
        if not numbers.not_plain([code], "."):
            absent |= {tidy(cells[i]) for i in np.flatnonzero(values == float(code))}
            values[values == float(code)] = np.nan

    # A bare 5 among dollars is $5, but a bare 0.5 among percentages may be 50%.
    signs = [numbers.unit(cell) for cell, value in read.items() if value]
    if any(signs):
        units = np.array([numbers.unit(cell) for cell in cells])
        of_each_row = np.repeat(units, counts * ~np.isnan(values)).tolist()
        allowed = (
            [mode(of_each_row)] if "%" in signs else [mode(filter(None, of_each_row + signs)), ""]
        )
        values[~np.isin(units, allowed) & (values != 0)] = np.nan
    values[np.isinf(values)] = np.nan

    is_number = ~np.isnan(values)
    unread = [i for i in np.flatnonzero(~is_number) if tidy(cells[i]) not in absent]
    others = [tidy(cells[i]) for i in unread]
    how_many, how_many_others = counts[is_number].sum(), counts[unread].sum()
    column = Column(numbers=values if how_many > how_many_others else None)
    if how_many > how_many_others and how_many_others <= max(1, how_many / 9):
        column.strays = others
    elif how_many:
        because = some(others, 3)
        column.changes.append(
            f"Read {{}} as text, whose values have no order, because of {because}."
        )
    if others or not how_many:
        return column

    column.values, column.decimal, column.doubt = values, shown, doubt
    if is_number.all() and (values == values.round()).all() and (np.abs(values) < 2**63).all():
        is_exact = not odd and mark not in "".join(cells)  # A float holds only 16 digits.
        column.values = np.array(cells if is_exact else values, dtype=np.int64)
    _tell_missing(column, absent - own_marks)
    if shown == ",":
        column.changes.append("Read the comma as a decimal mark in {}.")
    for cell, value in read.items():
        if value is not None and REWRITTEN[mark].search(odd[cell]) and not isinstance(cell, Stored):
            column.changes.append(f"Read {odd[cell]!r} as {value:.15g}, and so on, in {{}}.")
            break
    return column


def _text(
    column: Column, distinct: list[str], counts: np.ndarray, options: Options, as_text: bool
) -> None:
    """Give the column its values as text, or as True and False."""
    marks = AMONG_WORDS.intersection(distinct) if options.keep_default_na else set()
    answers = {cell.casefold() for cell in distinct if cell and cell not in marks}
    if len(answers) == 1 and not answers <= {"true", "false"}:
        marks -= {"NA", "-"}  # Beside "EU" alone, NA is the other answer.
    if any(answer.startswith("+") and not answer[1:].strip("+-/") for answer in answers):
        marks -= {"-", "--", "–"}
    _tell_missing(column, marks, " keep_default_na=False keeps such cells.")
    distinct = ["" if cell in marks else str(cell) for cell in distinct]

    truth = {"true": True, "false": False}
    truth |= {tidy(word).casefold(): True for word in options.true_values}
    truth |= {tidy(word).casefold(): False for word in options.false_values}
    if not as_text and all(cell.casefold() in truth for cell in distinct if cell):
        values = [truth[cell.casefold()] if cell else np.nan for cell in distinct]
        column.values = np.array(values, dtype=bool if all(distinct) else object)
        return

    # Case can be the whole meaning of a short code, such as the genotypes AA, Aa and aa.
    if any(len(cell) > 2 or cell.lower() in ("y", "n") for cell in distinct):
        distinct = one_spelling(distinct, counts, column.changes)
    column.words = [word for word in dict.fromkeys(distinct) if word]
    column.values = np.array([cell or np.nan for cell in distinct], dtype=object)


def one_spelling(distinct: list[str], counts: np.ndarray, changes: list[str]) -> list[str]:
    """Yes, yes and YES all become whichever is the most common."""
    if len(set(map(str.casefold, distinct))) == len(distinct):
        return distinct
    usual: dict[str, str] = {}
    for i in np.argsort(-counts, kind="stable").tolist():
        usual.setdefault(distinct[i].casefold(), distinct[i])
    spelled = [usual[cell.casefold()] for cell in distinct]
    for cell, spelling in zip(distinct, spelled, strict=True):
        if cell != spelling:
            changes.append(f"Ignored letter case in {{}}, so {some([cell])} is {some([spelling])}.")
            break
    return spelled


def _tell_missing(column: Column, marks: set[str], remedy: str = "") -> None:
    if marks := marks - {""}:
        column.changes.append(f"Read {some(sorted(marks))} as missing in {{}}.{remedy}")
