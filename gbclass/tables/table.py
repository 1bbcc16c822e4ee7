"""A file's table: its cells as they were typed, and each column as it is read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from numbers import Integral

import numpy as np
import pandas as pd

from gbclass.model.text import folded, tidy
from gbclass.tables.columns import Column, type_column
from gbclass.tables.grid import filled
from gbclass.tables.numbers import is_number
from gbclass.tables.options import Options
from gbclass.tables.wording import left_out, some


@dataclass(frozen=True)
class Table:
    lines: dict[str, str]  # Each column by name, with a cell on each line.
    places: list[str]  # The names in the file's order, those of dropped columns too.
    rows: np.ndarray  # Each row's number in the file.
    notes: list[str]
    options: Options
    separator: str | None
    top: list[str]  # The file's first rows, in case the names are in another of them.

    @cached_property
    def columns(self) -> dict[str, Column]:
        return {name: type_column(name, self.lines[name], self.options) for name in self.lines}

    def cells(self, name: str) -> list[str]:
        return self.lines[name].split("\n")

    def without(
        self, positions: Sequence[int] | np.ndarray, reason: str, remedy: str = ""
    ) -> "Table":
        """The table less these rows, with a note. Their cells then have no say in any type."""
        if len(positions) == 0:
            return self
        is_kept = [True] * len(self.rows)
        for position in positions:
            is_kept[position] = False
        lines = {name: "\n".join(compress(self.cells(name), is_kept)) for name in self.lines}
        note = left_out(self.rows[positions].tolist(), reason, remedy)
        return replace(self, lines=lines, rows=self.rows[is_kept], notes=[*self.notes, note])

    def meant(self, column: object) -> str | None:
        """The column at this place in the file, or with this name, whatever its letter case."""
        if isinstance(column, Integral) and 0 <= int(column) < len(self.places):
            return self.places[int(column)]
        if tidy(column) in self.lines:
            return tidy(column)
        matches = self._by_folded_name.get(folded(column), [])
        return matches[0] if len(matches) == 1 else None

    @cached_property
    def _by_folded_name(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.lines:
            names.setdefault(folded(name), []).append(name)
        return names

    def find(self, name: object) -> str:
        """The column with this name, or else a message about where the names may be."""
        if found := self.meant(str(name)):
            return found
        rows = [at for at, row in enumerate(self.top) if folded(name) in map(folded, filled(row))]
        if rows:
            advice = f"Another row has {name!r}. If the names are there, pass header={rows[0]}."
        elif len(self.lines) == 1:
            advice = "That is only one column. If there are more, pass sep=, such as sep=' '."
        else:
            advice = (
                "If those are not their names, pass skiprows= for rows above the header, "
                "header=None if there is no header, or sep= for another separator."
            )
        absent = f"There is no column {name!r}. The columns are {some(self.lines, 60)}."
        raise ValueError(" ".join([absent, advice, *self.notes]))

    def frame(self, names: Iterable[str]) -> pd.DataFrame:
        values = {}
        for name in names:
            column = self.columns[name]
            # `fit` takes plain text such as "7" for a number, so text with numbers is marked.
            has_numbers = any(map(is_number, column.words or ()))
            values[name] = pd.Categorical(column.values) if has_numbers else column.values
        return pd.DataFrame(values)
