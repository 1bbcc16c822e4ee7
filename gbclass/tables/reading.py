"""From a learner's file to what a classifier needs: columns to ask about, and two labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from gbclass.tables.columns import Column, type_column
from gbclass.tables.doubts import refuse_doubt, refuse_strays
from gbclass.tables.files import Source, read_grid
from gbclass.tables.labels import labels_in, two_classes
from gbclass.tables.layout import Table, find_table
from gbclass.tables.numbers import is_number
from gbclass.tables.options import Options, listed
from gbclass.tables.totals import find_totals
from gbclass.tables.unhelpful import reason_to_leave_out
from gbclass.tables.wording import some, tidy


def read_table(
    source: Source,
    target: str,
    positive: object = None,
    columns: Sequence[str] | None = None,
    **options: Any,
) -> tuple[pd.DataFrame, pd.Series]:
    """Read a CSV, TSV or xlsx file as X and y, and print what was changed or left out.

    `target` names the column to predict. With `positive`, y is true for that label and false for
    the rest. `columns` chooses X's columns by hand. Other keywords are named as in pandas, and a
    message about an unclear file gives the one that settles it.
    """
    prepared = prepare(read_file(source, **options), target, positive, columns)
    for note in prepared.notes:
        print(note)
    return prepared.X, prepared.y


def read_rows(source: Source, columns: Sequence[str] | None = None, **options: Any) -> pd.DataFrame:
    """Read a file of rows to predict, as `read_table` reads, and print what was changed.

    It needs no target, and keeps every column, or those in `columns`.
    """
    file = read_file(source, **options)
    names = file.table.names if columns is None else [file.find(each) for each in listed(columns)]
    # A stray word in an id, which `read_table` leaves out, must not stop the read.
    spared = [
        n for n in names if file.columns[n].strays and reason_to_leave_out(n, file.columns[n])
    ]
    file.refuse_unclear(name for name in names if name not in spared)
    for note in [*file.table.notes, *_notes({name: file.columns[name].changes for name in names})]:
        print(note)
    return file.frame(names)


@dataclass(frozen=True)
class File:
    """A file's table, and each of its columns typed."""

    table: Table
    columns: dict[str, Column]
    options: Options

    @classmethod
    def of(cls, table: Table, options: Options) -> "File":
        pairs = zip(table.names, table.cells.T, strict=True)
        return cls(table, {name: type_column(name, c, options) for name, c in pairs}, options)

    def without(self, rows: Any, reason: str) -> "File":
        """Cells in rows that are left out have no say in a type, so the rest are typed again."""
        return File.of(self.table.without(rows, reason), self.options) if len(rows) else self

    def find(self, name: object) -> str:
        """The column that is meant, whatever its letter case."""
        wanted = tidy(name)
        if wanted in self.columns:
            return wanted
        matches = [each for each in self.columns if each.casefold() == wanted.casefold()]
        if len(matches) == 1:
            return matches[0]
        advice = (
            "If those are not their names, pass skiprows= for rows above the header, header=None "
            "if there is no header, or sep= for another separator."
        )
        if len(self.columns) == 1:
            advice = "That is only one column. If there are more, pass sep=, such as sep=' '."
        for at, row in enumerate(self.table.top):
            if wanted.casefold() in [tidy(cell).casefold() for cell in row]:
                advice = f"Another row has {name!r}. If the names are there, pass header={at}."
                break
        found = f"There is no column {name!r}. The columns are {some(self.columns, 60)}."
        raise ValueError(" ".join([found, *self.table.notes, advice]))

    def refuse_unclear(self, names: Iterable[str]) -> None:
        shown = {column.decimal for column in self.columns.values() if column.decimal}
        for name in names:
            refuse_doubt(name, self.columns[name], self.table, shown)
            refuse_strays(name, self.columns[name], self.table)

    def frame(self, names: Iterable[str]) -> pd.DataFrame:
        values = {}
        for name in names:
            column = self.columns[name]
            # `fit` takes plain text such as "7" for a number, so text with numbers is marked.
            has_numbers = any(map(is_number, column.words or ()))
            values[name] = pd.Categorical(column.values) if has_numbers else column.values
        return pd.DataFrame(values)


@dataclass(frozen=True)
class Prepared:
    """A table ready to fit, with each row's label as it was read and its number in the file."""

    X: pd.DataFrame
    y: pd.Series
    labels: pd.Series
    rows: np.ndarray
    notes: list[str]


def read_file(source: Source, **keywords: Any) -> File:
    """The three stages."""
    options = Options.of(keywords)
    table = find_table(read_grid(source, options), options)
    file = File.of(table, options)
    totals = find_totals(table.cells, list(file.columns.values()))
    return file.without(totals, "totals of the rows above")


def prepare(
    file: File, target: str, positive: object = None, columns: Sequence[str] | None = None
) -> Prepared:
    """Split a file's table into X and y."""
    target = file.find(target)
    whole = file
    is_unlabelled = pd.isna(file.columns[target].values)
    if not is_unlabelled.all():
        file = file.without(np.flatnonzero(is_unlabelled), f"no label in {target!r}")
    notes = list(file.table.notes)
    changes = {target: list(whole.columns[target].changes)}
    labels = labels_in(target, whole.columns[target], changes[target])
    y = two_classes(labels, positive, notes)

    if columns is None:
        chosen = []
        for name in file.table.names:
            if name == target:
                continue
            reason = reason_to_leave_out(name, file.columns[name])
            if reason is None and file is not whole:  # Rows with no label leave gaps in a count.
                reason = reason_to_leave_out(name, whole.columns[name])
            if reason:
                notes.append(f"Left out the column {name!r}: {reason}.")
            else:
                chosen.append(name)
    else:
        chosen = [file.find(name) for name in listed(columns)]
    if target in chosen:
        raise ValueError(f"{target!r} is the target, so it would give the answer away in columns=.")
    if not chosen:
        raise ValueError(" ".join([f"No column is left to predict {target!r} from.", *notes]))

    file.refuse_unclear(chosen)
    changes |= {name: file.columns[name].changes for name in chosen}
    return Prepared(file.frame(chosen), y, labels, file.table.numbers, notes + _notes(changes))


def _notes(changes: dict[str, list[str]]) -> list[str]:
    """One note for each change, naming every column that it was made in."""
    where: dict[str, list[str]] = {}
    for name, own in changes.items():
        for change in own:
            where.setdefault(change, []).append(name)
    return [change.replace("{}", some(names), 1) for change, names in where.items()]
