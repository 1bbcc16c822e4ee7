"""The warning that a prediction met values that training never saw."""

import sys
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from gbclass.model.columns import Column
from gbclass.model.text import ReadByValue, folded


class UnseenValueWarning(UserWarning):
    """Such a value answers no to every question, as a missing one does."""


def warn_of_unseen(columns: Sequence[Column], all_cells: Any, floats: np.ndarray) -> None:
    """One warning for the whole table. `floats` has NaN for unseen and missing values alike."""
    found = []
    for column, cells, unknown in zip(columns, all_cells, np.isnan(floats).T, strict=True):
        if isinstance(column, ReadByValue) and unknown.any():
            values = pd.factorize(np.asarray(cells, dtype=object)[unknown])[1]
            unseen = [repr(value) for value in values if folded(value) not in ("", "nan")]
            if unseen:
                more = f" and {len(unseen) - 5:,} more" if len(unseen) > 5 else ""
                found.append(f"{', '.join(unseen[:5])}{more} in {column.name!r}")
    if found:
        message = f"Training never saw {'; '.join(found)}. Such a value answers no."
        warnings.warn(message, UnseenValueWarning, stacklevel=_callers_level())


def _callers_level() -> int:
    """How far up the caller's own line is, so that the warning points at it."""
    level, frame = 1, sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("gbclass."):
        level, frame = level + 1, frame.f_back
    return level
