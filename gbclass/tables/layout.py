"""Which rows of a file are its header and its data, and which are titles, totals or mistakes."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import median_high, mode
from typing import Any, NamedTuple

from gbclass.tables.cells import is_number, tidy

TOTAL = re.compile(r"((grand )?totals?|sum|average|mean):?", re.IGNORECASE)


class Row(NamedTuple):
    number: int  # As a spreadsheet counts: from 1, empty rows included.
    cells: list[str]
    text: str

    @property
    def filled(self) -> list[str]:
        return [tidy(cell) for cell in self.cells if cell.strip()]


def rows_of(lines: list[str], options: dict[str, Any]) -> Iterator[Row]:
    """The rows that hold something. pandas would lose their numbers, and pad the short ones."""
    skip = options.get("skiprows") or 0
    if not callable(skip):
        skip = (range(skip) if isinstance(skip, int) else set(skip)).__contains__
    dialect = {
        key: options[key] for key in ("quotechar", "quoting", "escapechar") if key in options
    }
    reader = csv.reader(lines, delimiter=options["sep"], skipinitialspace=True, **dialect)
    start = 0
    try:
        for index, cells in enumerate(reader):
            text, start = "".join(lines[start : reader.line_num]), reader.line_num
            is_comment = text.startswith(options.get("comment") or ())
            if any(map(str.strip, cells)) and not skip(index) and not is_comment:
                yield Row(index + 1, cells, text)
    except csv.Error as error:
        raise ValueError(f"Line {start + 1} opens a quotation mark and never closes it.") from error


def find_header(
    head: list[Row], options: dict[str, Any], notes: list[str]
) -> tuple[int, list[str], int]:
    """Where the data starts in `head`, the names, and the width with any unnamed last columns."""
    given, header = options.get("names"), options.get("header", "infer")
    at = header if isinstance(header, int) else _count_titles(head)
    if len(head) < at + 2:
        raise ValueError("The file has no rows of data below its first row.")
    first = head[at]
    if at:
        notes.append(f"Left out what stands above row {first.number}, where the table starts.")
    if header == "infer" and given is None and not _is_header(first, head[at + 1 :]):
        raise ValueError(
            f"The file seems to have no header: row {first.number} starts with {first.filled[:4]}, "
            f"which looks like data. Name its {len(first.cells)} columns with names=[...], or "
            f"pass header={at} if those are their names."
        )
    if given is None and header is None:
        given = range(len(first.cells))
    names = [tidy(name) for name in (first.cells if given is None else given)]
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        raise ValueError(
            f"More than one column is named {twice[0]!r}. Rename one in row {first.number}, or "
            f"name them all with names=[...], header={at}."
        )
    width = len(names)
    while names and not names[-1]:
        names.pop()
    return at + (given is None or isinstance(header, int)), names, width


def _count_titles(head: list[Row]) -> int:
    """How many rows stand above the table: half-empty ones, and pairs such as "Date,1 May"."""
    usual = median_high([len(row.filled) for row in head[(len(head) - 1) // 2 :]] or [0])
    for count, row in enumerate(head):
        is_pair = usual > 2 and not any(map(str.strip, row.cells[2:]))
        if len(row.filled) > usual / 2 and not is_pair:
            return count
    return 0


def _is_header(first: Row, below: list[Row]) -> bool:
    """Names are words that do not come up again below. Years, or 0, 1, 2, can be names too."""
    again = {
        cell for row in below for cell, other in zip(first.cells, row.cells, strict=False)
        if cell == other and cell.strip()
    }  # fmt: skip
    numbers = [cell for cell in first.filled if is_number(cell)]
    if not numbers:
        return len(again) <= len(first.filled) / 2 or any(map(is_number, below[0].filled))
    years = all(re.fullmatch(r"(19|20)\d\d", cell) for cell in numbers)
    counting = len(numbers) > 2 and numbers == [str(n) for n in range(len(numbers))]
    return (years or counting) and all(map(is_number, again))


def data_rows(
    rows: Iterable[Row],
    head: list[Row],
    least: int,
    most: int,
    options: dict[str, Any],
    notes: list[str],
) -> dict[int, str]:
    """The text of each row of data by its number, without a total or a footnote at the end.

    A row has from `least` to `most` cells, the difference being columns with no name.
    """
    lengths = {most, max(least, mode(len(row.cells) for row in head))}
    kept: dict[int, str] = {}
    odd: list[Row] = []
    last: list[Row] = []
    for row in islice(rows, options.get("nrows")):
        kept[row.number] = row.text
        last = [*last[-9:], row]
        if len(row.cells) not in lengths or any(map(str.strip, row.cells[most:])):
            odd.append(row)
    for _ in range(min(options.get("skipfooter", 0), len(kept) - 1)):
        kept.popitem()
    last = [row for row in last if row.number in kept]
    while len(last) > 1 and _is_footer(last[-1], head, least):
        footer = last.pop()
        del kept[footer.number]
        notes.append(f"Left out row {footer.number}, {footer.filled[0]!r}: a total or a footnote.")
    if odd := [row for row in odd if row.number in kept]:
        raise ValueError(
            f"Row {odd[0].number} has {len(odd[0].cells)} cells, but there are {least} column "
            "names. Look for a separator or a quotation mark too many or too few, or leave the "
            f"row out with skiprows={[row.number - 1 for row in odd[:20]]}. If every row is like "
            "that, pass sep= for another separator, or skiprows=N for N rows above the header."
        )
    return kept


def _is_footer(row: Row, head: list[Row], width: int) -> bool:
    first = row.filled[0]
    if any(first in other.filled for other in head if other.number != row.number):
        return False
    # Several lines in one cell are the rest of the file, swallowed by an open quotation mark.
    is_note = len(row.filled) == 1 and width > 2 and "\n" not in row.text.strip()
    return is_note or bool(TOTAL.fullmatch(first))
