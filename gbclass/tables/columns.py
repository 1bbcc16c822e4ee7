"""Stage 3: a column as numbers, as True and False, or as text, judged by its own cells."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from gbclass.model.text import folded, tidy
from gbclass.tables import numbers
from gbclass.tables.options import Options, for_column, listed
from gbclass.tables.wording import some

MARKS = {"na", "n/a", "n.a.", "nan", "null", "<na>", "\\n", "?", "-", "--", "–", "—", ".", "#n/a"}
MARKS |= {"#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#spill!", "#calc!"}
# Among words, Na is sodium, and None is an answer: no pets, no symptoms.
AMONG_WORDS = MARKS | {mark.upper() for mark in MARKS} | {"NaN", "Null", "N/a"}
AMONG_NUMBERS = MARKS | {"none", "missing", "unknown"}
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


def type_column(name: str, lines: str, options: Options) -> Column:
    """Read the cells, which stand one to a line, and obey the keywords that concern them."""
    if name in options.converters:
        converted = map(options.converters[name], _as_typed(lines))
        lines = "\n".join("" if pd.isna(each) else tidy(each) for each in converted)
    own_marks = {tidy(mark) for mark in listed(for_column(options.na_values, name))}
    dtype = for_column(options.dtype, name)

    if name in listed(options.parse_dates):
        return _as_dates(name, _as_text(Column(), lines, own_marks, options), options)
    if dtype in TEXT_TYPES:
        return _as_text(Column(), lines, own_marks, options)

    column = _as_numbers(lines, own_marks, options) if numbers.may_be_in(lines) else Column()
    if column.values is None:
        column = _as_truths(_as_text(column, lines, own_marks, options), options)
    if dtype is not None and not column.strays:
        column.values = _cast(name, pd.Series(column.values), dtype).values
    return column


def _cast(name: str, values: pd.Series, dtype: Any) -> pd.Series:
    misfit = f"dtype= does not fit the column {name!r}"
    try:
        cast = values.astype(dtype)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{misfit}: {error}") from error
    if cast.dtype.kind in "biu":  # A cast would turn "no" into True, and 1.7 into 1.
        changed = values[cast.notna() & (cast != values)].tolist()
        if changed:
            raise ValueError(f"{misfit}, which has {some(changed[:1])}.")
    return cast


def _as_dates(name: str, text: Column, options: Options) -> Column:
    written, dayfirst = options.date_format, options.dayfirst
    dates = pd.to_datetime(text.values, format=written, dayfirst=dayfirst, errors="coerce")
    if others := text.values[dates.isna() & pd.notna(text.values)].tolist():
        raise ValueError(
            f"{name!r} has {some(others[:1])}, which is not a date like its first. If the day "
            "comes first, pass dayfirst=True, or else date_format=, such as '%d.%m.%Y' or 'mixed'."
        )
    return Column(dates.values, text.changes)


def _as_typed(lines: str) -> list[str]:
    cells = lines.split("\n")
    if numbers.STORED in lines:
        return [cell.removeprefix(numbers.STORED) for cell in cells]
    return cells


def _as_numbers(lines: str, own_marks: set[str], options: Options) -> Column:
    """The cells as numbers. If some are not, the column is left with no `values`."""
    shown, doubt = (None, None) if options.decimal else numbers.decimal_mark(lines)
    mark = options.decimal or shown or "."
    odd = numbers.odd_cells(lines)
    usual_marks = AMONG_NUMBERS if options.keep_default_na else set()
    marks = {tidy(cell) for cell in odd if folded(cell) in usual_marks} - own_marks
    absent = marks | own_marks | {""}
    changes = _told_as_missing(marks)
    if shown == ",":
        changes.append("Read the comma as a decimal mark in {}.")

    is_plain = all(tidy(cell) in absent for cell in odd)
    values = numbers.read_plain(lines, mark, absent | odd) if is_plain else None
    if values is None:
        cells = lines.split("\n")
        present = {cell: n for cell, n in Counter(cells).items() if tidy(cell) not in absent}
        read = numbers.read_each(present, mark)
        values = np.array([read.get(cell, np.nan) for cell in cells])
        # As in pandas, na_values=[-1] takes -1.0 too.
        values[np.isin(values, pd.to_numeric(list(own_marks), errors="coerce"))] = np.nan
        if others := {cell: n for cell, n in present.items() if cell not in read}:
            return _mixed(values, others)
        if (values % 1 == 0).all() and np.abs(values).max() < 2**53:
            values = values.astype(np.int64)
        if cell := numbers.first_rewritten(read, mark):
            changes.append(f"Read {tidy(cell)!r} as {read[cell]:.15g}, and so on, in {{}}.")
    return Column(values, changes, numbers=values, decimal=shown, doubt=doubt)


def _mixed(values: np.ndarray, others: dict[str, int]) -> Column:
    """A few other cells among numbers are strays. With more of them, the column is text."""
    how_many, how_many_others = np.count_nonzero(~np.isnan(values)), sum(others.values())
    column = Column(numbers=values if how_many > how_many_others else None)
    if how_many > how_many_others and how_many_others <= max(1, how_many / 9):
        column.strays = [tidy(cell) for cell in others]
    elif how_many:
        why = some(map(tidy, others), 3)
        column.changes.append(f"Read {{}} as text, whose values have no order, because of {why}.")
    return column


def _as_text(column: Column, lines: str, own_marks: set[str], options: Options) -> Column:
    # Each distinct cell is read once, and its value is handed to the rows that have it.
    codes, typed = pd.factorize(np.array(_as_typed(lines), dtype=object))
    distinct = [tidy(cell) for cell in typed]
    if any(new and new != old for new, old in zip(distinct, typed, strict=True)):
        column.changes.append("Removed stray spaces in {}.")

    marks = _marks_among(set(distinct) - own_marks) if options.keep_default_na else set()
    column.changes += _told_as_missing(marks, " keep_default_na=False keeps such cells.")
    distinct = ["" if cell in marks or cell in own_marks else cell for cell in distinct]

    # Case can be the whole meaning of a short code, such as the genotypes AA, Aa and aa.
    if any(len(cell) > 2 or cell.casefold() in ("y", "n") for cell in distinct):
        distinct = one_spelling(distinct, codes, column.changes)
    column.words = [word for word in dict.fromkeys(distinct) if word]
    column.values = np.array([cell or np.nan for cell in distinct], dtype=object)[codes]
    return column


def _marks_among(words: set[str]) -> set[str]:
    """The words that stand for a missing value."""
    marks = words & AMONG_WORDS
    answers = {word.casefold() for word in words if word and word not in marks}
    if len(answers) == 1 and not answers <= {"true", "false"}:
        marks -= {"NA", "-"}  # Beside "EU" alone, NA is the other answer.
    if answers & {"+", "++", "+++", "+/-"}:
        marks -= {"-", "--", "–"}
    return marks


def _as_truths(text: Column, options: Options) -> Column:
    """The column as True and False, if all its words are those."""
    truth = {folded(word): True for word in ["true", *options.true_values]}
    truth |= {folded(word): False for word in ["false", *options.false_values]}
    if not text.words or not all(word.casefold() in truth for word in text.words):
        return text
    meanings = {word: truth[word.casefold()] for word in text.words}
    return Column(pd.Series(text.values).map(meanings).values, text.changes)


def one_spelling(distinct: list[str], codes: np.ndarray, changes: list[str]) -> list[str]:
    """Yes, yes and YES all become whichever is the most common."""
    usual: dict[str, str] = {}
    for i in np.argsort(-np.bincount(codes), kind="stable"):
        usual.setdefault(distinct[i].casefold(), distinct[i])
    spelled = [usual[cell.casefold()] for cell in distinct]
    for cell, spelling in zip(distinct, spelled, strict=True):
        if cell != spelling:
            changes.append(f"Ignored letter case in {{}}, so {some([cell])} is {some([spelling])}.")
            break
    return spelled


def _told_as_missing(marks: set[str], remedy: str = "") -> list[str]:
    return [f"Read {some(sorted(marks))} as missing in {{}}.{remedy}"] if marks else []
