"""From a learner's table to what a classifier needs: columns to ask about, and two labels."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from gbclass.tables.cells import is_number, number, one_spelling, tidy
from gbclass.tables.files import Source, read_cells

# id, _id, customer_id, PassengerId and "Case No.", but not paid or number_of_rooms.
ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|index|key|no|nr|number|row)\W*$|^id[\W_]|^unnamed)|[a-z]I[dD]$"
)
DATE = re.compile(r"(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\w{1,3}\3(\d\d){1,2})([ T]\d\d?:.*)?")


@dataclass(frozen=True)
class Prepared:
    """A table ready to fit, with what was left out, and each kept row's number in the file."""

    X: pd.DataFrame
    y: pd.Series
    notes: tuple[str, ...]
    rows: tuple[int, ...]


def read_table(
    source: Source,
    target: str,
    positive: object = None,
    columns: Sequence[str] | None = None,
    **pandas_options: Any,
) -> tuple[pd.DataFrame, pd.Series]:
    """Read a CSV, TSV or xlsx file as X and y, and print what was left out.

    `target` names the column to predict. With `positive`, y is true for that label and false for
    the rest. `columns` chooses X's columns by hand. Other keywords are those of `pandas.read_csv`,
    and `sheet_name`.
    """
    prepared = prepare(read_cells(source, **pandas_options), target, positive, columns)
    for note in prepared.notes:
        print(note)
    return prepared.X, prepared.y


def labels_of(cells: pd.DataFrame, target: str) -> list[str]:
    """The target's distinct labels in order, each of which will do for `positive`."""
    return _distinct(_labels(cells[find_column(cells, target)]))


def prepare(
    cells: pd.DataFrame, target: str, positive: object = None, columns: Sequence[str] | None = None
) -> Prepared:
    """Split the table from `read_cells` into X and y."""
    target = find_column(cells, target)
    notes = list(cells.attrs.get("notes", ()))
    labels = _labels(cells[target])
    if unlabelled := cells.index.difference(labels.index).tolist():
        count = "1 row" if len(unlabelled) == 1 else f"{len(unlabelled):,} rows"
        notes.append(f"Left out {count} with no label in {target!r}: row {_some(unlabelled)}.")
    y = _two_classes(labels, positive, notes)

    if columns is None:
        chosen = []
        for name in cells.columns.drop(target):
            if reason := _reason_to_leave_out(cells[name], y.index):
                notes.append(f"Left out the column {name!r}: {reason}.")
            else:
                chosen.append(name)
    else:
        chosen = [
            find_column(cells, name)
            for name in ([columns] if isinstance(columns, str) else columns)
        ]
    if target in chosen:
        raise ValueError(f"{target!r} is the target, so it would give the answer away in columns=.")
    if not chosen:
        raise ValueError(
            " ".join([f"No column is left to predict {target!r} from.", *notes, "Pass columns=."])
        )
    X = pd.DataFrame({name: _feature(cells[name].loc[y.index]) for name in chosen})
    rows = tuple(y.index.tolist())
    return Prepared(X.reset_index(drop=True), y.reset_index(drop=True), tuple(notes), rows)


def find_column(cells: pd.DataFrame, name: str) -> str:
    wanted = tidy(name)
    matches = [column for column in cells.columns if column.casefold() == wanted.casefold()]
    if wanted in matches or len(matches) == 1:
        return wanted if wanted in matches else matches[0]
    raise ValueError(
        f"There is no column {name!r}. The columns are {_some(cells.columns, 60)}. If those are "
        "not their names, pass skiprows= for rows above the header, names= if there is no header, "
        "or sep= for another separator."
    )


def _labels(column: pd.Series) -> pd.Series:
    """The labels of the rows that have one. Missing labels must not turn 0 and 1 into floats."""
    labels = column.dropna().infer_objects()
    if labels.dtype.kind not in "iuf":
        return one_spelling(labels.astype("str"))
    return labels.astype(int) if ((labels % 1 == 0) & (labels.abs() < 2**53)).all() else labels


def _distinct(labels: pd.Series) -> list[str]:
    return [str(label) for label in sorted(labels.unique())]


def _two_classes(labels: pd.Series, positive: object, notes: list[str]) -> pd.Series:
    found = _distinct(labels)
    has = f"{labels.name!r} has the labels {_some(found)}"
    if len(found) < 2:
        has = f"only the label {found[0]!r}" if found else "no labels"
        raise ValueError(f"{labels.name!r} has {has}, and a classifier needs two.")
    if positive is None:
        if len(found) > 2:
            raise ValueError(
                f"{has}, and gbclass tells just two apart. Set one against the rest, as in "
                f"positive={found[-1]!r}, or name any that mean 'no label' in na_values=[...]."
            )
        return labels
    wanted = tidy(positive).casefold()
    value = positive if isinstance(positive, bool) else number(wanted, ".")
    y = labels == value if labels.dtype.kind in "iuf" else labels.str.casefold() == wanted
    if not y.any():
        raise ValueError(f"positive={positive!r} matches no row: {has}.")
    if len(found) > 2:
        notes.append(f"Counted as not {positive!r}: {_some(_distinct(labels[~y]))}.")
    return y


def _reason_to_leave_out(column: pd.Series, labelled: pd.Index) -> str | None:
    values = column.loc[labelled].dropna()
    if values.empty:
        return "it is empty"
    if values.dtype == "str":
        distinct = values.unique()
        if all(DATE.fullmatch(value) for value in distinct):
            return "it holds dates; to use them, add a column of numbers such as the month"
        # In a handful of rows even colours are mostly different, as in Troll 2.
        if len(distinct) > max(10, len(values) / 2) or len(distinct) == len(values) > 4:
            words = [value for value in distinct[:100] if not is_number(value)]
            if 0 < len(words) < len(distinct[:100]) / 2:
                return f"it is mostly different in each row, and mixes numbers with {words[0]!r}"
            return "it looks like an identifier, with text that is mostly different in each row"
    # Rows with no label leave gaps in a row number, so the whole column is asked as well.
    elif len(values) == len(labelled) and (_numbers_rows(values) or _numbers_rows(column.dropna())):
        return "it looks like an identifier, with a different whole number in each row"
    return None


def _numbers_rows(values: pd.Series) -> bool:
    """Whether these are whole numbers, all different, and consecutive or named like an id."""
    values = values.infer_objects()
    if values.dtype.kind not in "iuf" or not (values == values.round()).all():
        return False
    consecutive = values.max() - values.min() == len(values) - 1
    return bool(consecutive or ID_NAME.search(str(values.name))) and values.is_unique


def _feature(column: pd.Series) -> pd.Series:
    if column.dtype == "str":
        # Case can be the whole meaning of a short code, such as the genotypes AA, Aa and aa.
        distinct = column.dropna().unique().tolist()
        is_code = all(len(value) < 3 and value.lower() not in ("y", "n") for value in distinct)
        return column if is_code else one_spelling(column)
    column = column.infer_objects()
    if column.dtype.kind not in "iuf":
        strays = column[[isinstance(value, str) for value in column]]
    else:
        strays = column[np.isinf(column)].astype("str")
    if len(strays):
        row, name = strays.index[0], column.name
        raise ValueError(
            f"Row {row} has {strays.iloc[0]!r} in {name!r}, a column of numbers, and it cannot be "
            "read as one of them. Correct it, count it as missing with "
            f"na_values={strays.unique().tolist()[:10]}, drop the row with skiprows=[{row - 1}], "
            f"read the column as text with dtype={{{name!r}: str}}, or do without it in columns=. "
            "If the file's decimal mark was mistaken, pass decimal=."
        )
    return column


def _some(items: Iterable[object], limit: int = 10) -> str:
    items = list(items)
    more = f" and {len(items) - limit:,} more" if len(items) > limit else ""
    return ", ".join(map(repr, items[:limit])) + more
