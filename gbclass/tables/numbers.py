"""Numbers, however they are written: 12, −1,234.5, 1.234,5, $5, 12%, and (300) or 300- for −300."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from statistics import mode
from typing import Any

import numpy as np
import pandas as pd

from gbclass.model.text import tidy

# This starts a fraction that a workbook holds as a number, whose point is never in doubt. Python
# counts it as a space, so `tidy` removes it.
STORED = "\x1f"
OTHER_MARK = {".": ",", ",": "."}
IN_NO_NUMBER = re.compile(r"[^-−+()\d\s\u200b.,'’$€£¥₹%eE]")  # A quick sieve.
UNIT = re.compile(r"[$€£¥₹%]")
OUTER_UNIT = re.compile(r"(^|(?<=^[-(]))[$€£¥₹] ?| ?[$€£¥₹%]$")
NUMBER = {
    decimal: re.compile(
        rf"""[-+]?
        (\d+ | [1-9]\d?\d? ([{group} '’]\d\d\d?)* [{group} '’]\d\d\d | (?=[{decimal}]\d))  # whole
        ([{decimal}]\d*)? ([eE][-+]?\d+)?  # fraction and exponent""",
        re.ASCII | re.VERBOSE,
    )
    for decimal, group in OTHER_MARK.items()
}
TO_PYTHON = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}
# A unit, a group of thousands, a minus at the end, or a leading zero.
REWRITTEN = {mark: re.compile(rf"[^-−+\d\s\u200b{mark}eE]|\d\s+\d|-\s*$|^0\d") for mark in ".,"}

# These search a whole column, in which each cell follows a line break.
TWO_WAYS = rf"[^\n\d.,{STORED}]*+[1-9]\d?\d?[.,]\d\d\d[^\n\d]*+(?![^\n])"  # As 1,234 or $1.250.
TELLING = re.compile(rf"\n(?!{TWO_WAYS})([^\n.,{STORED}]*+[.,]\d.*)")

# Before 3.1, pandas reads only a number's first 17 digits, leading zeros too, unless it is asked.
PANDAS = [int(part) for part in pd.__version__.split(".")[:2]]
EVERY_DIGIT: dict[str, Any] = {"float_precision": "round_trip"} if PANDAS < [3, 1] else {}


def number(cell: str, decimal: str) -> float | None:
    """The cell's value if `decimal` starts a fraction, or None if it is then no number."""
    if IN_NO_NUMBER.search(cell):
        return None
    if cell.startswith(STORED):
        decimal = "."
    cell, units = OUTER_UNIT.subn("", tidy(cell).replace("−", "-"))
    if units and cell == "-":  # A spreadsheet's accounting format writes 0 as $-.
        return 0.0
    if cell.endswith((")", "-")):
        cell = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", cell)
    if not NUMBER[decimal].fullmatch(cell):
        return None
    value = float(cell.translate(TO_PYTHON[decimal]))
    return value if math.isfinite(value) else None


def is_number(cell: str) -> bool:
    return number(cell, ".") is not None or number(cell, ",") is not None


def decimal_mark(lines: str) -> tuple[str | None, str | None]:
    """The mark that a column's cells need. If none tells, a cell such as 1,234 that fits both."""
    if "." not in lines and "," not in lines:
        return None, None
    telling = (found[1] for found in TELLING.finditer("\n" + lines))
    votes = (mark for cell in telling for mark in ".," if number(cell, mark) is not None)
    if first := list(islice(votes, 3)):
        return mode(first), None
    mark = "," if "," in lines else "."
    doubt = re.search(rf"\n(?=.*[{mark}])({TWO_WAYS})", "\n" + lines)
    return None, doubt[1] if doubt else None


def may_be_in(lines: str) -> bool:
    """Whether any cell has a digit before its first letter."""
    return bool(re.search(r"\n[^\n\w]*+\d", "\n" + lines))


def odd_cells(lines: str) -> set[str]:
    """The cells that do not start as a plain number does, such as NA, $5 and 007."""
    return set(re.findall(r"\n([^-0-9\n].*|0[0-9].*|-(?![0-9]).*)", "\n" + lines))


def read_plain(lines: str, decimal: str, absent: set[str]) -> np.ndarray | None:
    """The values, if every cell is absent or is like -12.5. pandas reads those much faster."""
    column = pd.read_csv(
        io.BytesIO(f"{lines}\n".encode()),
        names=[0],
        sep="\0",
        quoting=csv.QUOTE_NONE,
        decimal=decimal,
        na_values=absent,
        keep_default_na=False,
        skip_blank_lines=False,
        low_memory=False,
        **EVERY_DIGIT,
    )
    values = column.to_numpy().flatten()
    return values if values.dtype.kind in "if" and not np.isinf(values).any() else None


def read_each(counts: dict[str, int], decimal: str) -> dict[str, float]:
    """The value of each counted cell that is a number in the column's usual unit."""
    read = {cell: value for cell in counts if (value := number(cell, decimal)) is not None}
    unit = {cell: "".join(UNIT.findall(cell)) for cell in read}
    units: Counter[str] = Counter()
    for cell in read:
        units[unit[cell]] += counts[cell]
    usual = [sign for sign, _ in units.most_common()]
    # A bare 5 among dollars is $5, but a bare 0.5 among percentages may be 50%.
    allowed = usual[:1] if "%" in usual else ["", next(filter(None, usual), "")]
    return {cell: value for cell, value in read.items() if value == 0 or unit[cell] in allowed}


def first_rewritten(cells: Iterable[str], decimal: str) -> str | None:
    typed = (cell for cell in cells if "%" in cell or not cell.startswith(STORED))
    return next(filter(REWRITTEN[decimal].search, typed), None)
