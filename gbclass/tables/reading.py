"""From a learner's file to what a classifier needs: columns to ask about, and two labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from gbclass.tables.choosing import choose_columns
from gbclass.tables.doubts import refuse_unclear
from gbclass.tables.files import Source, read_grid
from gbclass.tables.labels import labels_in, two_classes
from gbclass.tables.layout import find_table
from gbclass.tables.options import Options, listed
from gbclass.tables.table import Table
from gbclass.tables.totals import find_totals
from gbclass.tables.unhelpful import reason_to_leave_out
from gbclass.tables.wording import KEEP, some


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
    table = read_file(source, **options)
    names = list(table.columns if columns is None else map(table.find, listed(columns)))
    # A stray word in an id, which `read_table` leaves out, must not stop the read.
    with_strays = [name for name in names if table.columns[name].strays]
    spared = [name for name in with_strays if reason_to_leave_out(name, table.columns[name])]
    refuse_unclear(table, [name for name in names if name not in spared])
    for note in table.notes + _notes({name: table.columns[name].changes for name in names}):
        print(note)
    return table.frame(names)


def read_file(source: Source, **keywords: Any) -> Table:
    options = Options.of(keywords)
    notes: list[str] = []
    table = find_table(*read_grid(source, options, notes), options, notes)
    table = choose_columns(table)
    totals = [] if options.all_rows else find_totals(list(table.columns.values()))
    return table.without(totals, "totals of the rows above", KEEP)


@dataclass(frozen=True)
class Prepared:
    """A table ready to fit, with each row's label as it was read and its number in the file."""

    X: pd.DataFrame
    y: pd.Series
    labels: pd.Series
    rows: np.ndarray
    notes: list[str]


def prepare(
    whole: Table, target: str, positive: object = None, columns: Sequence[str] | None = None
) -> Prepared:
    """Split a file's table into X and y."""
    target = whole.find(target)
    changes = {target: list(whole.columns[target].changes)}
    labels = labels_in(target, whole.columns[target], changes[target])
    notes: list[str] = []
    y = two_classes(labels, positive, notes)
    unlabelled = np.flatnonzero(pd.isna(whole.columns[target].values))
    table = whole.without(unlabelled, f"no label in {target!r}")

    if columns is None:
        chosen = [name for name in table.columns if name != target]
        chosen = [name for name in chosen if _can_help(name, table, whole, notes)]
    else:
        chosen = [table.find(name) for name in listed(columns)]
    notes = table.notes + notes
    if target in chosen:
        raise ValueError(f"{target!r} is the target, so it would give the answer away in columns=.")
    if not chosen:
        raise ValueError(" ".join([f"No column is left to predict {target!r} from.", *notes]))

    refuse_unclear(table, chosen)
    changes |= {name: table.columns[name].changes for name in chosen}
    return Prepared(table.frame(chosen), y, labels, table.rows, notes + _notes(changes))


def _can_help(name: str, labelled: Table, whole: Table, notes: list[str]) -> bool:
    reason = reason_to_leave_out(name, labelled.columns[name])
    if reason is None and labelled is not whole:  # Rows with no label leave gaps in a count.
        reason = reason_to_leave_out(name, whole.columns[name])
    if reason:
        notes.append(f"Left out the column {name!r}: {reason}.")
    return reason is None


def _notes(changes: dict[str, list[str]]) -> list[str]:
    """One note for each change, naming every column that it was made in."""
    where: dict[str, list[str]] = {}
    for name, own in changes.items():
        for change in own:
            where.setdefault(change, []).append(name)
    return [change.replace("{}", some(names), 1) for change, names in where.items()]
