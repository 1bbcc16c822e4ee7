"""The last rows of a file that are not data: remarks, and rows called a total or an average."""

import re

from gbclass.tables.columns import AMONG_WORDS
from gbclass.tables.grid import BETWEEN, filled
from gbclass.tables.numbers import is_number

SUMMARY = re.compile(r"(\w+ )?(totals?|sum|average|mean):?", re.IGNORECASE)
# These count only beside a summary, for Max may be a pupil.
STATISTIC = re.compile(
    r"(median|min|minimum|max|maximum|count|sd|std|st(d|andard)?\W*dev(iation)?)\W?", re.IGNORECASE
)


def count_footers(first_rows: list[str], last_rows: list[str], width: int) -> int:
    """How many of the last rows are footers. The first rows only help to show what data is like."""
    has_summary = any(SUMMARY.fullmatch(filled(row)[0]) for row in last_rows[-8:])
    end = len(last_rows)
    while end > 1:
        row, above = last_rows[end - 1], last_rows[: end - 1]
        first, *rest = filled(row)
        is_cut_short = row.count(BETWEEN) + 1 < width
        is_remark = not rest and (width > 2 or is_cut_short) and not is_number(first)
        is_summary = SUMMARY.fullmatch(first) or (has_summary and STATISTIC.fullmatch(first))
        if not (is_remark or is_summary) or _shares_a_word(row, first_rows + above):
            break
        end -= 1
    return len(last_rows) - end


def _shares_a_word(row: str, others: list[str]) -> bool:
    """A word that other rows have too is data, as "Average" is among ratings."""
    words = {cell for cell in filled(row) if not is_number(cell)} - AMONG_WORDS
    return any(words.intersection(filled(other)) for other in others)
