"""Keywords that point at columns, by number, or by name in any letter case."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gbclass.tables.options import listed
from gbclass.tables.table import Table
from gbclass.tables.wording import some


def choose_columns(table: Table) -> Table:
    """Obey usecols= and index_col=, and give every other keyword the columns' exact names."""
    options, notes = table.options, list(table.notes)
    exact: dict[str, Any] = {"parse_dates": _named(table, "parse_dates")}
    for keyword in "dtype", "na_values", "converters":
        given = getattr(options, keyword)
        if isinstance(given, Mapping):
            exact[keyword] = {table.meant(column): given[column] for column in given}
            # This is no error, for the same keywords may serve a file that has more columns.
            if unknown := [column for column in given if table.meant(column) is None]:
                notes.append(f"{keyword}= has {some(unknown)}, which is no column of this file.")

    kept = set(table.lines) - _named(table, "index_col")
    if callable(options.usecols):
        kept = set(filter(options.usecols, kept))
    elif options.usecols is not None:
        kept &= _named(table, "usecols")
    lines = {name: table.lines[name] for name in table.lines if name in kept}
    return replace(table, lines=lines, notes=notes, options=replace(options, **exact))


def _named(table: Table, keyword: str) -> set[str | None]:
    given = listed(getattr(table.options, keyword))
    if unknown := [column for column in given if table.meant(column) is None]:
        columns = some(table.lines, 60)
        raise ValueError(f"{keyword}= has {some(unknown)}, but the columns are {columns}.")
    return {table.meant(column) for column in given}
