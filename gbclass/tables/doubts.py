"""What stops a column from being used, and the remedies, with the likeliest first."""

from collections.abc import Collection
from typing import Any

import numpy as np

from gbclass.tables.columns import Column
from gbclass.tables.layout import Table
from gbclass.tables.numbers import OTHER_MARK, number
from gbclass.tables.wording import some, tidy


def refuse_strays(name: str, column: Column, table: Table) -> None:
    """Stop at text among numbers. Read as text, the column would lose their order."""
    if not column.strays:
        return
    row = _row_of(column.strays[0], name, table)
    as_text = f"read the column as text with dtype={{{name!r}: str}}"
    as_missing = f"count it as missing with na_values={{{name!r}: {column.strays[:10]}}}"
    # A few values, such as 0, 1, 2 and 3+, lose nothing as text. Measurements would.
    if len(column.words or ()) <= 10:
        remedies = [as_text, "correct the cell", as_missing]
    else:
        remedies = ["correct the cell", as_missing, as_text]
    raise ValueError(
        f"Row {row} has {some(column.strays[:1])} in {name!r}, a column of numbers, and it cannot "
        f"be read as one of them. You can {', '.join(remedies)}, drop the row with "
        f"skiprows=[{row - 1}], or do without the column in columns=."
    )


def refuse_other_mark(name: str, column: Column, table: Table, shown: Collection[Any]) -> None:
    """Stop at 1,2 in a file of decimal points, where it may be a list of ticked boxes."""
    unusual = "." if table.separator == ";" else ","
    if column.decimal == unusual and OTHER_MARK[unusual] in shown:
        cell = next(cell for cell in table.column(name) if unusual in cell)
        raise ValueError(
            f"Row {_row_of(cell, name, table)} has {cell!r} in {name!r}, but other columns have "
            f"{OTHER_MARK[unusual]!r} for a decimal mark. Pass dtype={{{name!r}: str}} if it is "
            f"text, such as a list, or decimal={{{name!r}: {unusual!r}}} if it is a number."
        )


def refuse_doubt(name: str, column: Column, table: Table, shown: Collection[Any]) -> None:
    """Stop at 1,234, and at 1.250 where it may be 1250. Other columns show the marks in `shown`.

    Those can raise a doubt, but they never change a value.
    """
    if column.doubt is None:
        return
    mark = "," if "," in column.doubt else "."
    point_is_usual = table.separator in (",", None) or (table.separator != ";" and "." in shown)
    if mark == "." and point_is_usual and "," not in shown:
        return

    unmarked = [tidy(cell) for cell in table.column(name)[:1000] if mark not in cell]
    largest = max((abs(number(cell, ".") or 0) for cell in unmarked), default=0)
    if largest:
        is_decimal = largest < 100  # 3 stands beside 3.125, and 950 beside 1.250.
    elif "." in shown or table.separator == ",":
        is_decimal = mark == "."
    else:
        is_decimal = mark == ("," if "," in shown or table.separator == ";" else ".")
    remedies = [
        f"decimal={mark!r} if the {mark!r} starts a fraction",
        f"thousands={mark!r} if the {mark!r} groups thousands",
    ]
    first, second = remedies if is_decimal else reversed(remedies)
    raise ValueError(
        f"Row {_row_of(column.doubt, name, table)} has {tidy(column.doubt)!r} in {name!r}, which "
        f"can be read in two ways. Pass {first}, or {second}."
    )


def _row_of(cell: str, name: str, table: Table) -> np.integer:
    rows = zip(table.numbers, table.column(name), strict=True)
    return next(row for row, each in rows if tidy(each) == tidy(cell))
