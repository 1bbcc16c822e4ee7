"""What a cell means: a number however it is written, a missing value, or a piece of text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import islice

import numpy as np
import pandas as pd

# "None" is not here, because among words it is an answer: no pets, no symptoms.
MISSING = {"na", "n/a", "n.a.", "nan", "null", "<na>", "\\n", "?", "-", "--", "–", "—", ".", "#n/a"}
MISSING |= {"#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
NO_NUMBER = {"none", "missing", "unknown"}

UNIT = re.compile(r"[$€£¥₹%]")
OUTER_UNIT = re.compile(r"(^|(?<=^[-(]))[$€£¥₹] ?| ?[$€£¥₹%]$")
NUMERIC = re.compile(r"[-−+()\d.,'’ $€£¥₹%e]+|[-+]?inf(inity)?", re.IGNORECASE)  # A quick sieve.
NUMBER = {
    decimal: re.compile(
        rf"""[-+]? inf(inity)? | [-+]?
        (\d+ | [1-9]\d?\d? ([{group} '’]\d\d\d?)* [{group} '’]\d\d\d | (?=[{decimal}]\d))  # whole
        ([{decimal}]\d*)? (e[-+]?\d+)?  # fraction and exponent""",
        re.IGNORECASE | re.ASCII | re.VERBOSE,
    )
    for decimal, group in [(".", ","), (",", ".")]
}
PLAIN = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}


def tidy(cell: object) -> str:
    """The cell without what nobody can see: stray spaces, and two ways to encode one accent."""
    return " ".join(unicodedata.normalize("NFC", str(cell)).replace("\u200b", "").split())


def number(cell: str, decimal: str) -> float | None:
    """The value of 12, −1,234.5, $5, 12%, or an accountant's (300) or 300-. Otherwise None."""
    cell = OUTER_UNIT.sub("", cell.replace("−", "-"))
    if cell.endswith((")", "-")):
        cell = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", cell)
    if not NUMBER[decimal].fullmatch(cell):
        return None
    return float(cell.translate(PLAIN[decimal]))


def is_number(cell: str) -> bool:
    return bool(NUMERIC.fullmatch(cell)) and any(number(cell, mark) is not None for mark in ".,")


def decimal_mark(rows: Iterable[tuple[int, Iterable[str]]], point_is_usual: bool) -> str:
    """The mark that most of the file's numbers need. 1,5 tells, but 1,234 reads both ways."""
    marked = ((row, tidy(c)) for row, cells in rows for c in cells if "." in c or "," in c)
    votes: Counter[str] = Counter()
    doubt = None
    for row, cell in islice((pair for pair in marked if is_number(pair[1])), 200):
        fits = [decimal for decimal in ".," if number(cell, decimal) is not None]
        if len(fits) == 1:
            votes.update(fits)
        elif "," in cell or not point_is_usual:
            doubt = doubt or (row, cell)
    if doubt and not votes:
        row, cell = doubt
        mark = "," if "," in cell else "."
        raise ValueError(
            f"Row {row} has {cell!r}, which can be read in two ways. Pass decimal={mark!r} if the "
            f"{mark!r} starts a fraction, or thousands={mark!r} if it groups thousands."
        )
    return "," if votes[","] > votes["."] else "."


def clean(column: pd.Series, decimal: str | None, missing: Collection[str]) -> pd.Series:
    """The column as numbers or as text; always as text if there is no decimal mark to read by.

    A column of numbers with stray text in it keeps both, as objects. It is refused only later, and
    only if it is used.
    """
    if column.dtype.kind in "iuf":
        return column
    codes, distinct = pd.factorize(column, use_na_sentinel=False)
    cells = [tidy(cell) for cell in distinct.astype("str").fillna("").tolist()]
    counts = np.bincount(codes)
    absent = np.array([not cell or cell.casefold() in missing for cell in cells])
    no_number = absent | [cell.casefold() in NO_NUMBER for cell in cells]
    numbers = counts[[is_number(cell) for cell in cells] & ~absent].sum()
    others = counts[~no_number].sum() - numbers

    if decimal and numbers > others and others <= max(1, numbers / 9):
        cells = ["" if gone else cell for cell, gone in zip(cells, no_number, strict=True)]
        values = np.array(_numbers(cells, decimal), dtype=object)
        read = pd.Series(values[codes], column.index, dtype=object)
        return read if any(isinstance(value, str) for value in values) else read.infer_objects()

    if len({cell.casefold() for cell, gone in zip(cells, absent, strict=True) if not gone}) == 1:
        absent &= [cell != "NA" for cell in cells]  # Beside "EU" alone, it is the other answer.
    return pd.Series(cells, dtype="str").mask(absent).take(codes).set_axis(column.index)


def _numbers(cells: list[str], decimal: str) -> list[float | str]:
    """Each cell's value, or its text where the value is in doubt, as with €5 among dollars."""
    units = ["".join(UNIT.findall(cell)) for cell in cells]
    usual = Counter(unit for unit, cell in zip(units, cells, strict=True) if cell).most_common()
    signs = [unit for unit, _ in usual if unit]
    # A bare 5 among dollars is $5, but a bare 0.5 among percentages may be 50%.
    allowed = {usual[0][0]} if "%" in signs else {"", *signs[:1]}
    values: list[float | str] = []
    for cell, unit in zip(cells, units, strict=True):
        value = number(cell, decimal) if cell else np.nan
        if value is None or (cell and value and unit not in allowed):
            values.append(cell)
        else:
            values.append(int(value) if value.is_integer() and abs(value) < 2**53 else value)
    return values


def one_spelling(column: pd.Series) -> pd.Series:
    """Yes, yes and YES all become whichever is the most common."""
    counts = column.value_counts()
    usual: dict[str, str] = {}
    spelling = {cell: usual.setdefault(cell.casefold(), cell) for cell in counts.index.tolist()}
    return column if len(usual) == len(spelling) else column.map(spelling)
