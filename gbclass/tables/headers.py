"""Telling a header from the titles above it and from the data below it."""

import re
from collections import Counter
from statistics import median_high

from gbclass.model.text import folded, tidy
from gbclass.tables.columns import AMONG_NUMBERS
from gbclass.tables.grid import BETWEEN, filled
from gbclass.tables.numbers import is_number
from gbclass.tables.options import Options
from gbclass.tables.table import Table
from gbclass.tables.wording import KEEP, NO_DATA, some

NEAR = 60  # How many rows are looked at to learn what a row of this table is like.


def find_names(
    top: dict[int, str], options: Options, notes: list[str]
) -> tuple[list[str], str | None, int]:
    """The names, the header if there is one, and how many of the top rows precede the data."""
    typed = list(top.values())
    is_given = isinstance(options.header, int)
    has_header = is_given or (options.header == "infer" and options.names is None)
    if isinstance(options.header, int):
        at = options.header
    elif options.all_rows and not has_header:
        at = 0
    else:
        at = _count_titles(typed)
    start = at + 1 if has_header else at
    if start >= len(top):
        raise ValueError(NO_DATA)
    number = list(top)[at]
    first = [tidy(cell) for cell in typed[at].split(BETWEEN)]
    if at:
        remedy = "" if has_header else KEEP
        notes.append(f"Left out what stands above row {number}, where the table starts.{remedy}")
    if has_header and not is_given and not _is_header(typed[at], typed[start:]):
        raise ValueError(_about_no_header(first, number, titles=typed[:at]))

    own = first if has_header else range(len(first))
    names = [tidy(name) for name in (own if options.names is None else options.names)]
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        raise ValueError(
            f"More than one column is named {twice[0]!r}. Rename one in row {number}, or name "
            f"them all with names=[...], header={at}."
        )
    return names, typed[at] if has_header else None, start


def _about_no_header(first: list[str], number: int, titles: list[str]) -> str:
    joined = ",".join(first)
    if titles and len(filled(titles[-1])) == 1 and is_number(joined):
        return (
            f"Row {number} has {joined!r}. If that is one number, pass sep=';'. If it is two, the "
            "file has no header: pass header=None."
        )
    return (
        f"The file seems to have no header: row {number} starts with {some(first[:4])}, which "
        f"looks like data. Pass header=None to number its {len(first)} columns from 0, or "
        f"names=[...] to name them, or header={len(titles)} if those are their names."
    )


def _count_titles(top: list[str]) -> int:
    """How many rows stand above the table: half-empty ones, comments, and pairs as "Date,1 May"."""
    lower_half = top[(len(top) - 1) // 2 :]
    usual = median_high([len(filled(row)) for row in lower_half] or [0])
    for count, row in enumerate(top):
        first, *rest = [cell.strip() for cell in row.split(BETWEEN)]
        has_index = not first and len(rest) == usual - 1 and all(rest)  # As pandas and R write it.
        is_full = has_index or len(filled(row)) > usual / 2
        is_pair = usual > 2 and not any(rest[1:])
        is_comment = all(each.startswith("#") for each in top[count : count + 2])
        if is_full and not (is_pair or is_comment):
            return count
    return 0


def _is_header(first: str, below: list[str]) -> bool:
    """Names are words that do not come up again below. Years, or 0, 1, 2, can be names too."""
    data = below
    if len(below) >= 4:  # A longer file may have a second header row, or the header again.
        data = [row for row in below[1:] if row != first]
    again: set[str] = set()
    for row in data:
        pairs = zip(first.split(BETWEEN), row.split(BETWEEN), strict=False)
        again.update(a for a, b in pairs if a == b and a.strip())
    numbers = [cell for cell in filled(first) if is_number(cell)]
    if not numbers:
        is_above_numbers = any(map(is_number, filled(below[0])))
        return is_above_numbers or len(again) <= len(filled(first)) / 2
    are_years = all(re.fullmatch(r"(19|20)\d\d", cell) for cell in numbers)
    are_counting = len(numbers) > 2 and numbers == [str(n) for n in range(len(numbers))]
    return (are_years or are_counting) and all(map(is_number, again))


def repeats(header: str, rows: list[str], body: list[int]) -> set[int]:
    """Where the header stands again, as it does in files that were joined end to end."""
    first_name, between, _ = header.partition(BETWEEN)
    opening, names = first_name + between, filled(header)
    return {n for n in body if rows[n].startswith(opening) and filled(rows[n]) == names}


def count_subheads(table: Table) -> int:
    """How many rows under the header hold units, or a survey's questions, in place of data."""
    count = 0
    while count < 3 and len(table.rows) > count + 4 and _is_subhead(table, count):
        count += 1
    return count


def _is_subhead(table: Table, at: int) -> bool:
    """Whether none of the row's cells is like its column, and two or more are plainly unlike it."""
    unlike = 0
    for lines in table.lines.values():
        *top, rest = lines.split("\n", 3)
        cell = top[at]
        if not cell.strip() or folded(cell) in AMONG_NUMBERS:
            continue
        if is_number(cell) or f"\n{cell}\n" in f"\n{rest}\n":
            return False
        near = [each for each in rest.split("\n", NEAR)[:NEAR] if each.strip()]
        holds_numbers = sum(map(is_number, near)) > len(near) / 2
        holds_few_words = len(near) >= 5 and len(set(near)) <= len(near) / 3
        unlike += holds_numbers or holds_few_words
    return unlike >= 2
