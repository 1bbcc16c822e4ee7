"""Columns that stay out of X unless they are asked for: empty ones, dates, and identifiers."""

import re

import numpy as np
import pandas as pd

from gbclass.tables.columns import Column
from gbclass.tables.numbers import is_number
from gbclass.tables.wording import some

ID_NAME = re.compile(
    r"""(?i: (^|[\W_]) (id|index|key|no|nr|number|row|row.?names?) \W*$  # "Case No.", but not paid
           | ^id[\W_] | ^unnamed )
      | [a-z] (Id|ID|No|Nr)$  # PassengerId""",
    re.VERBOSE,
)
DATE = re.compile(
    r"""([^\W\d]{3,9},?\ )?  # Tuesday,
    ( \d{4} ([-/.]) \d\d? \3 \d\d?  # 2021-01-05
    | \d\d? ([-/.]) \w{1,3} \4 (\d\d){1,2}  # 5/1/21 and 05-Jan-2021
    | \d\d?(st|nd|rd|th|\.)? [-\ ] [^\W\d]{3,9} \.?,? [-\ ] (19|20)?\d\d  # 5 January 2021
    | [^\W\d]{3,9} \.?\ \d\d?(st|nd|rd|th)? ,?\ (19|20)\d\d  # Jan 5, 2021
    | \d{4}年\d\d?月\d\d?日
    ) (,?[\ T]\d\d?:.*)?  # and a time""",
    re.VERBOSE,
)
HOLDS_DATES = "it holds dates; to use them, add a column of numbers such as the month"


def reason_to_leave_out(name: str, column: Column) -> str | None:
    if column.numbers is not None and (column.words is None or column.strays):
        if _numbers_the_rows(name, column.numbers):
            return "it looks like an identifier, with a different whole number in each row"
        if column.strays:
            return None
    if column.values.dtype.kind == "M":
        return HOLDS_DATES
    if column.words is None:
        return "it is empty" if pd.isna(column.values).all() else None

    words, known = column.words, np.count_nonzero(pd.notna(column.values))
    first = words[:100]
    if not words:
        return "it is empty"
    if sum(bool(DATE.fullmatch(word)) for word in first) > 0.7 * len(first):
        return HOLDS_DATES
    # In a handful of rows even colours are mostly different, as in Troll 2.
    if len(words) > max(10, known / 2) or len(words) == known > 4:
        others = [word for word in first if not is_number(word)]
        if 0 < len(others) < len(first) / 2:
            return f"it is mostly different in each row, and mixes numbers with {some(others[:1])}"
        return "it looks like an identifier, with text that is mostly different in each row"
    return None


def _numbers_the_rows(name: str, numbers: np.ndarray) -> bool:
    """Whether these are whole numbers that nearly all differ, and count up or are named like an id.

    A tenth may be blank or repeated, once there are rows enough to tell that from chance.
    """
    if (numbers[:10] % 1 > 0).any():  # This settles most columns at once.
        return False
    known = numbers[~np.isnan(numbers)]
    distinct = len(pd.unique(known))
    faults = max(1, len(numbers) // 10) if len(numbers) >= 8 else 0
    if distinct < max(2, len(numbers) - faults) or (known % 1 > 0).any():
        return False

    span = float(known.max()) - float(known.min()) + 1
    steps = np.diff(known)
    is_in_order = (steps >= 0).all() or (steps <= 0).all()
    if ID_NAME.search(name) or span == distinct == len(numbers):
        return True
    if is_in_order and len(numbers) >= 8:
        return span <= 2 * distinct
    return len(numbers) >= 20 and span <= 1.25 * distinct
