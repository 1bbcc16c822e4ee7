"""What stops a column from being used, and the remedies, with the likeliest first."""

from collections.abc import Iterable

from gbclass.model.text import tidy
from gbclass.tables.numbers import OTHER_MARK
from gbclass.tables.table import Table
from gbclass.tables.wording import some


def refuse_unclear(table: Table, names: Iterable[str]) -> None:
    """Other columns can raise a doubt about a decimal mark, but they never change a value."""
    usual = "," if table.separator == ";" else "."
    shown = {column.decimal for column in table.columns.values() if column.decimal}
    point_is_usual = table.separator in (",", None) or (usual == "." and "." in shown)
    for name in names:
        column = table.columns[name]
        if column.decimal == OTHER_MARK[usual] and usual in shown:
            cell = next(cell for cell in table.cells(name) if column.decimal in cell)
            raise ValueError(
                f"{_where(table, name, cell)}, but other columns have {usual!r} for a decimal "
                f"mark. Correct it, or pass dtype={{{name!r}: str}} if it is text, such as a list "
                "of ticked boxes."
            )
        if column.doubt and ("," in column.doubt or "," in shown or not point_is_usual):
            likely = min(shown) if len(shown) == 1 and table.separator != "," else usual
            raise ValueError(_two_ways(table, name, column.doubt, likely))
        if column.strays:
            raise ValueError(_stray(table, name))


def _two_ways(table: Table, name: str, cell: str, likely_decimal: str) -> str:
    mark = "," if "," in cell else "."
    # 3 stands beside 3.125, and 950 beside 1.250. With no such clue, go by the rest of the file.
    digits = max((len(each) for each in table.cells(name) if each.isdigit()), default=0)
    is_decimal = digits < 3 if digits else mark == likely_decimal
    remedies = [
        f"decimal={mark!r} if the {mark!r} starts a fraction",
        f"thousands={mark!r} if the {mark!r} groups thousands",
    ]
    first, second = remedies if is_decimal else reversed(remedies)
    return f"{_where(table, name, cell)}, which can be read in two ways. Pass {first}, or {second}."


def _stray(table: Table, name: str) -> str:
    """Text among numbers. Read as text, the column would lose their order."""
    column = table.columns[name]
    remedies = [
        "correct the cell",
        f"count it as missing with na_values={{{name!r}: {column.strays[:10]}}}",
    ]
    # A few values that repeat, such as 0, 1, 2 and 3+, lose nothing as text. Measurements would.
    is_few = len(column.words or ()) <= min(10, len(table.rows) / 2)
    place = 0 if is_few else len(remedies)
    remedies.insert(place, f"read the column as text with dtype={{{name!r}: str}}")
    row = _row_of(table, name, column.strays[0])
    return (
        f"{_where(table, name, column.strays[0])}, a column of numbers, and it cannot be read as "
        f"one of them. You can {', '.join(remedies)}, drop the row with skiprows=[{row - 1}], or "
        "do without the column in columns=."
    )


def _where(table: Table, name: str, cell: str) -> str:
    return f"Row {_row_of(table, name, cell)} has {some([cell])} in {name!r}"


def _row_of(table: Table, name: str, cell: str) -> int:
    return table.rows[list(map(tidy, table.cells(name))).index(tidy(cell))]
