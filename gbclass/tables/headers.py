"""Telling a header from the titles above it and from the data below it."""

import re
from collections.abc import Iterable
from statistics import median_high

import numpy as np

from gbclass.tables.columns import is_missing
from gbclass.tables.numbers import is_number
from gbclass.tables.wording import tidy

NEAR = 60  # How many rows are looked at to learn what a row of this table is like.


def filled(row: Iterable[str]) -> list[str]:
    return list(filter(None, map(str.strip, row)))


def count_titles(top: list[list[str]]) -> int:
    """How many rows stand above the table: half-empty ones, and pairs such as "Date,1 May"."""
    lower_half = top[(len(top) - 1) // 2 :]
    usual = median_high([len(filled(row)) for row in lower_half] or [0])
    for count, row in enumerate(top):
        is_pair = usual > 2 and not filled(row[2:])
        if len(filled(row)) > usual / 2 and not is_pair:
            return count
    return 0


def is_header(first: list[str], below: list[list[str]]) -> bool:
    """Names are words that do not come up again below. Years, or 0, 1, 2, can be names too."""
    again: set[str] = set()
    for row in below:
        if row != first or len(below) < 4:  # In a longer file, that is the header again.
            again.update(a for a, b in zip(first, row, strict=False) if a == b and a.strip())
    numbers = [cell for cell in filled(first) if is_number(cell)]
    if not numbers:
        return len(again) <= len(filled(first)) / 2 or any(map(is_number, filled(below[0])))
    are_years = all(re.fullmatch(r"(19|20)\d\d", cell) for cell in numbers)
    are_counting = len(numbers) > 2 and numbers == [str(n) for n in range(len(numbers))]
    return (are_years or are_counting) and all(map(is_number, again))


def repeats(header: list[str], cells: np.ndarray) -> list[int]:
    """Where the header stands again, as it does in files that were joined end to end."""
    suspects = np.flatnonzero(cells[:, 0] == header[0]).tolist()
    return [i for i in suspects if filled(cells[i]) == filled(header)]


def count_subheads(cells: np.ndarray) -> int:
    """How many rows under the header hold units, or a survey's questions, in place of data."""
    count = 0
    while count < 3 and len(cells) > count + 4 and _is_subhead(cells[count], cells[3:]):
        count += 1
    return count


def _is_subhead(row: np.ndarray, below: np.ndarray) -> bool:
    """Whether none of the row's cells is like its column, and two or more are plainly unlike it."""
    unlike = 0
    for cell, column in zip(row, below.T, strict=True):
        if is_missing(tidy(cell)):
            continue
        if is_number(tidy(cell)) or cell in column:
            return False
        near = [tidy(each) for each in filled(column[:NEAR])]
        holds_numbers = sum(map(is_number, near)) > len(near) / 2
        holds_few_words = 0 < len(set(near)) <= len(near) / 5
        unlike += holds_numbers or holds_few_words
    return unlike >= 2
