"""Stage 3: a column as numbers, as True and False, or as text, judged by its own cells."""

import re
from dataclasses import dataclass, field, replace
from itertools import compress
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
DECIMAL_COMMA = "Read the comma as a decimal mark in {}."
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
    if isinstance(options.decimal, dict):
        options = replace(options, decimal=options.decimal.get(name))
    own_marks = {tidy(mark) for mark in listed(for_column(options.na_values, name))}
    dtype = for_column(options.dtype, name)
    as_text = dtype in TEXT_TYPES

    column = _read(cells, own_marks, options, as_text)
    if column.words is None and own_marks:  # As in pandas, na_values=[-1] takes -1.0 too.
        marks = [float(mark) for mark in own_marks if re.fullmatch(r"-?\d+(\.\d+)?", mark)]
        if (is_mark := np.isin(column.values, marks)).any():
            column.values = np.where(is_mark, np.nan, column.values)
    if dtype is not None and not as_text and not column.strays:
        try:
            column.values = pd.Series(column.values).astype(dtype).values
        except (TypeError, ValueError) as error:
            raise ValueError(f"dtype= does not fit the column {name!r}: {error}") from error
    return column


def _read(cells: np.ndarray, own_marks: set[str], options: Options, as_text: bool) -> Column:
    """Read each distinct cell once, and hand its value to the rows that have it."""
    codes, typed = _distinct(cells)
    column = None if as_text else _plain_numbers(typed, own_marks, options)
    if column is None:
        counts = np.bincount(codes)
        tidied = [tidy(cell) for cell in typed]
        distinct = ["" if cell in own_marks else cell for cell in tidied]
        column = Column() if as_text else _numbers(distinct, counts, options)
        if column.values is None:
            _text(column, distinct, counts, options, as_text)
            if any(cell and cell != raw for cell, raw in zip(tidied, typed, strict=True)):
                column.changes.append("Removed stray spaces in {}.")
    column.values = column.values[codes]
    if column.numbers is not None:
        column.numbers = column.numbers[codes]
    return column


def _distinct(cells: np.ndarray) -> tuple[np.ndarray, list[str]]:
    """For each row a place in a list of cells, and that list."""
    if len(set(cells[:500])) == 500 and numbers.is_number(cells[0]):
        return np.arange(len(cells)), cells.tolist()  # Repeats are too rare to repay the search.
    codes, distinct = pd.factorize(cells)
    return codes, distinct.tolist()


def _plain_numbers(cells: list[str], own_marks: set[str], options: Options) -> Column | None:
    """The usual column of numbers, read in bulk. `_numbers` would give the same, more slowly."""
    column = Column()
    read = numbers.plain_numbers(cells, options.decimal)
    if read is not None:
        column.values, shown = read
    else:
        usual = AMONG_WORDS.intersection(cells) if options.keep_default_na else set()
        marks = {"", " ", *usual, *own_marks}
        is_known = [cell not in marks for cell in cells]
        cells = list(compress(cells, is_known))
        read = numbers.plain_numbers(cells, options.decimal)
        if read is None:
            return None
        column.values = np.full(len(is_known), np.nan)
        column.values[is_known], shown = read
        _tell_missing(column, usual - own_marks)

    column.numbers = column.values
    if options.decimal is None:
        column.decimal = shown
        if shown == ",":
            column.changes.append(DECIMAL_COMMA)
        elif shown is None and column.values.dtype.kind == "f":
            pointed = (cell for cell in cells if "." in cell and not isinstance(cell, Stored))
            column.doubt = next(pointed, None)
    return column


def _numbers(distinct: list[str], counts: np.ndarray, options: Options) -> Column:
    """The cells as numbers. If some are not numbers, the column is left with no `values`."""
    if not any(map(numbers.is_number, distinct)):
        return Column()
    marks = AMONG_NUMBERS if options.keep_default_na else set()
    absent = np.array([not cell or cell.casefold() in marks for cell in distinct])
    shown, doubt = (None, None) if options.decimal else numbers.decimal_mark(distinct)
    mark = options.decimal or shown or "."

    values = np.array([numbers.number(cell, mark) for cell in distinct], dtype=float)
    unit, agrees = numbers.in_the_usual_unit(distinct, counts * np.isfinite(values))
    is_number = np.isfinite(values) & (agrees | (values == 0))
    values[~is_number] = np.nan
    is_other = ~is_number & ~absent
    others = [distinct[i] for i in np.flatnonzero(is_other)]
    how_many, how_many_others = counts[is_number].sum(), counts[is_other].sum()

    column = Column(numbers=values if how_many > how_many_others else None)
    if others:
        if how_many > how_many_others and how_many_others <= max(1, how_many / 9):
            column.strays = others
        else:
            column.changes.append(
                f"Read {{}} as text, whose values have no order, because of {some(others, 3)}."
            )
        return column

    is_whole = not absent.any() and (values % 1 == 0).all() and (np.abs(values) < 2**53).all()
    column.values = values.astype(int) if is_whole else values
    column.decimal, column.doubt = shown, doubt
    _tell_missing(column, {distinct[i] for i in np.flatnonzero(absent)})
    written = [distinct[i] for i in np.flatnonzero(is_number)]
    if unit:
        column.changes.append(f"Dropped the sign {unit} in {{}}.")
    if shown == ",":
        column.changes.append(DECIMAL_COMMA)
    if example := numbers.first_rewritten(written, mark):
        value = numbers.number(example, mark)
        column.changes.append(f"Read {example!r} as {value:.15g}, and so on, in {{}}.")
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
