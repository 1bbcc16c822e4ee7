"""Numbers, however they are written: 12, −1,234.5, 1.234,5, $5, 12%, and (300) or 300- for −300."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np

from gbclass.tables.wording import Stored

OTHER_MARK = {".": ",", ",": "."}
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
    for decimal, group in OTHER_MARK.items()
}
TO_PYTHON = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}
# What `plain_numbers` looks for, in a column's cells with a line break round each.
PLAIN = {mark: str.maketrans("", "", f"0123456789{mark}eE+- \n") for mark in OTHER_MARK}
LEADING_ZERO = re.compile(r"\n0\d")
SHOWS_ITS_MARK = re.compile(r"\n(?![-+]?[1-9]\d?\d?[.,]\d\d\d *\n)[^\n]*[.,]")


def number(cell: str, decimal: str) -> float | None:
    """The cell's value if `decimal` starts a fraction, or None if it is then no number."""
    if isinstance(cell, Stored):
        return float(cell)
    cell = OUTER_UNIT.sub("", cell.replace("−", "-"))
    if cell.endswith((")", "-")):
        cell = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", cell)
    if not NUMBER[decimal].fullmatch(cell):
        return None
    return float(cell.translate(TO_PYTHON[decimal]))


def is_number(cell: str) -> bool:
    if not NUMERIC.fullmatch(cell):
        return False
    return number(cell, ".") is not None or number(cell, ",") is not None


def decimal_mark(cells: Iterable[str]) -> tuple[str | None, str | None]:
    """The mark that most of the cells need. If none tells, a cell such as 1,234 that fits both."""
    votes: Counter[str] = Counter()
    doubts = []
    for cell in cells:
        if ("." in cell or "," in cell) and not isinstance(cell, Stored):
            fits = [mark for mark in ".," if number(cell, mark) is not None]
            if len(fits) == 1:
                votes[fits[0]] += 1
            elif len(fits) == 2:
                doubts.append(cell)
            if votes.total() == 100:
                break
    if votes:
        return votes.most_common(1)[0][0], None
    with_commas = [cell for cell in doubts if "," in cell]
    return None, next(iter(with_commas or doubts), None)


def plain_numbers(cells: list[str], decimal: str | None) -> tuple[np.ndarray, str | None] | None:
    """A shortcut for cells that Python reads as they stand: their values, and the mark they show.

    None if any cell needs a closer look. Where each is like 1.250, the mark shown is None.
    """
    text, count = "\n".join(["", *cells, ""]), len(cells)
    mark = "," if "," in text else "."
    if text.translate(PLAIN[mark]) or LEADING_ZERO.search(text) or "\n\n" in text:
        return None
    shown = mark if mark in text and SHOWS_ITS_MARK.search(text) else None
    if mark in text and decimal not in (None, mark):
        return None
    if mark == ",":
        if not shown and not decimal:
            return None
        cells = text[1:-1].replace(",", ".").split("\n")
    is_whole = not any(sign in text for sign in ".,eE")
    try:
        values = np.array(cells, dtype=np.int64 if is_whole else float)
    except (ValueError, OverflowError):
        return None
    return (values, shown) if len(values) == count and np.isfinite(values).all() else None


def in_the_usual_unit(cells: list[str], counts: np.ndarray) -> tuple[str, np.ndarray]:
    """The sign, such as $ or %, that most of the cells have, and which cells agree with it."""
    units = ["".join(UNIT.findall(cell)) for cell in cells]
    tally: Counter[str] = Counter()
    for unit, count in zip(units, counts.tolist(), strict=True):
        if count:
            tally[unit] += count
    if "%" in tally:  # A bare 5 among dollars is $5, but a bare 0.5 among percentages may be 50%.
        usual = tally.most_common(1)[0][0]
        return usual, np.array([unit == usual for unit in units])
    usual = next((unit for unit, _ in tally.most_common() if unit), "")
    return usual, np.array([unit in (usual, "") for unit in units])


def first_rewritten(cells: list[str], decimal: str) -> str | None:
    """A cell whose value differs from it by more than a unit or a decimal comma."""
    # Thousands in groups, a leading zero, a minus at the end, or more digits than a float holds.
    pattern = re.compile(rf"\d[{OTHER_MARK[decimal]} '’]\d|^0\d|[-)]$|^\d{{17}}")
    typed = (cell for cell in cells if not isinstance(cell, Stored))
    return next(filter(pattern.search, typed), None)
