"""What stops a column from being used, and the remedies, with the likeliest first."""

from collections.abc import Collection
from typing import Any

import numpy as np

from gbclass.tables.columns import Column
from gbclass.tables.layout import Table
from gbclass.tables.numbers import OTHER_MARK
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


def refuse_doubt(name: str, column: Column, table: Table, shown: Collection[Any]) -> None:
    """Stop where a column's decimal mark is unclear. The file's columns show those in `shown`.

    Other columns can raise a doubt, but they never change a value.
    """
    usual = "," if table.separator == ";" else "."
    if column.decimal == OTHER_MARK[usual] and usual in shown:
        cell = next(cell for cell in table.column(name) if column.decimal in cell)
        raise ValueError(
            f"Row {_row_of(cell, name, table)} has {cell!r} in {name!r}, but other columns have "
            f"{usual!r} for a decimal mark. Correct it, or pass dtype={{{name!r}: str}} if it is "
            "text, such as a list of ticked boxes."
        )
    if column.doubt is None:
        return
    mark = "," if "," in column.doubt else "."
    point_is_usual = table.separator in (",", None) or (usual == "." and "." in shown)
    if mark == "." and point_is_usual and "," not in shown:
        return

    # 3 stands beside 3.125, and 950 beside 1.250. With no such clue, go by the rest of the file.
    largest = max((len(cell) for cell in table.column(name) if cell.isdigit()), default=0)
    likely = next(iter(shown)) if len(shown) == 1 and table.separator != "," else usual
    is_decimal = largest < 3 if largest else mark == likely
    remedies = [
        f"decimal={mark!r} if the {mark!r} starts a fraction",
        f"thousands={mark!r} if the {mark!r} groups thousands",
    ]
    first, second = remedies if is_decimal else reversed(remedies)
    raise ValueError(
        f"Row {_row_of(column.doubt, name, table)} has {column.doubt!r} in {name!r}, which can be "
        f"read in two ways. Pass {first}, or {second}."
    )


def _row_of(cell: str, name: str, table: Table) -> np.integer:
    rows = zip(table.numbers, table.column(name), strict=True)
    return next(row for row, each in rows if tidy(each) == tidy(cell))
