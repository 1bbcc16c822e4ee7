"""A target's two labels, as the ones and zeros that the math works on."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils import column_or_1d


def refuse_another_order(X: Any, y: Any) -> None:
    """Rows are paired by position, which is wrong where y's index is X's in another order."""
    if not isinstance(X, pd.DataFrame) or not isinstance(y, pd.Series | pd.DataFrame):
        return
    if len(X) != len(y) or X.index.equals(y.index):
        return
    if X.index.isin(y.index).all() and y.index.isin(X.index).all():
        raise ValueError(
            "y has the index of X in another order. Pass y.loc[X.index] to pair the rows by "
            "index, or y.to_numpy() to pair them by position."
        )


def two_classes(y: Any, rows: int) -> tuple[np.ndarray, np.ndarray]:
    """The two labels in sorted order, and for each row whether it has the second."""
    if y is None:
        raise ValueError("GradientBoost requires y to be passed, but the target y is None.")
    if isinstance(y, list | tuple) and np.ndim(y) == 1:
        y = pd.Series(y)  # NumPy would turn a NaN in a list of text into the label "nan".
    labels = np.asarray(y.array if isinstance(y, pd.Series) else y)
    if labels.ndim != 1:
        labels = column_or_1d(labels, warn=True)
    if len(labels) != rows:
        raise ValueError(f"X has {rows} rows, but y has {len(labels)} labels.")
    codes, classes = pd.factorize(labels, sort=True)
    found = ", ".join(map(repr, classes[:10].tolist())) + (", ..." if len(classes) > 10 else "")
    if codes.min() < 0:
        raise ValueError(
            f"y has a missing label, first at position {codes.argmin()}, beside {found or 'none'}. "
            "Leave out the rows that have no label."
        )
    if len(classes) == 1:
        raise ValueError(f"y has only one class, {found}. A classifier needs rows of two.")
    if len(classes) > 2:
        kind = "continuous values" if classes.dtype.kind == "f" else "labels"
        raise ValueError(
            f"Only binary classification is supported. y has {len(classes)} {kind}: {found}. "
            "For one against the rest, pass y == that label."
        )
    return np.asarray(classes), codes == 1
