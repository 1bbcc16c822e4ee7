"""The target column as y: two labels, or one label against the rest."""

import numpy as np
import pandas as pd

from gbclass.model.text import folded
from gbclass.tables.columns import Column, one_spelling
from gbclass.tables.numbers import number
from gbclass.tables.wording import some


def labels_in(name: str, column: Column, changes: list[str]) -> pd.Series:
    """The labels of the rows that have one. Missing labels must not turn 0 and 1 into floats."""
    values = column.values[pd.notna(column.values)]
    if column.words is not None:
        codes, words = pd.factorize(values)
        values = np.array(one_spelling(words.tolist(), codes, changes), dtype=object)[codes]
    labels = pd.Series(values, name=name).infer_objects()
    if labels.dtype.kind == "f" and ((labels % 1 == 0) & (labels.abs() < 2**53)).all():
        return labels.astype(int)
    return labels


def distinct(labels: pd.Series) -> list[str]:
    """The labels in order, each written as it can be given for `positive`."""
    return [str(label) for label in sorted(labels.unique())]


def two_classes(labels: pd.Series, positive: object, notes: list[str]) -> pd.Series:
    found = distinct(labels)
    has = f"{labels.name!r} has the labels {some(found)}"
    if len(found) < 2:
        only = f"only the label {some(found)}" if found else "no labels"
        raise ValueError(f"{labels.name!r} has {only}, and a classifier needs two.")
    if positive is None:
        if len(found) > 2:
            raise ValueError(
                f"{has}, and gbclass tells just two apart. Set one against the rest, as in "
                f"positive={found[-1]!r}, or name any that mean 'no label' in na_values=[...]."
            )
        return labels

    y = is_label(labels, positive)
    if not y.any():
        raise ValueError(f"positive={positive!r} matches no row: {has}.")
    if len(found) > 2:
        notes.append(f"Counted as not {positive!r}: {some(distinct(labels[~y]))}.")
    return y


def is_label(labels: pd.Series, label: object) -> pd.Series:
    """Which rows have this label, whatever its letter case, and whether it is 1, "1" or True."""
    wanted = folded(label)
    if labels.dtype.kind not in "biuf":
        return labels.isin([each for each in labels.unique() if each.casefold() == wanted])
    return labels == {"true": 1, "false": 0}.get(wanted, number(wanted, "."))
