"""Numbers, however they are written: 12, −1,234.5, 1.234,5, $5, 12%, and (300) or 300- for −300."""

import re
from collections.abc import Iterable
from statistics import mode

from gbclass.tables.wording import Stored, tidy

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
NOT_PLAIN = {
    mark: re.compile(rf"\0(?!-?+(?:0|[1-9][0-9]*+)(?:[{mark}][0-9]++)?+\0)([^\0]*)(?=\0)")
    for mark in ".,"
}


def not_plain(cells: list[str], decimal: str) -> list[str]:
    """All but the cells like -12.5, which Python reads as they stand. One search finds them."""
    found = set(NOT_PLAIN[decimal].findall("\0".join(["", *cells, ""])))
    return list(filter(found.__contains__, cells)) if found else []  # A Stored cell stays one.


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
    """The mark that the cells need. If none tells, a cell such as 1,234 that fits both."""
    votes: list[str] = []
    doubt = None
    for cell in cells:
        if ("." in cell or "," in cell) and not isinstance(cell, Stored):
            cell = tidy(cell)
            fits = [mark for mark in ".," if number(cell, mark) is not None]
            if len(fits) == 1:
                votes += fits
            elif len(fits) == 2 and (doubt is None or ("," in cell and "," not in doubt)):
                doubt = cell
            if len(votes) == 3:
                break
    return (mode(votes), None) if votes else (None, doubt)


def unit(cell: str) -> str:
    return "".join(UNIT.findall(cell))
