"""Gradient boosting for classification, with every step on show."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gbclass import boosting
from gbclass.exercises import check, hint, solution
from gbclass.formulas import initial_log_odds, leaf_output, log_odds, loss, probability, residuals
from gbclass.model.named_tree import fit_tree

# The names above need only NumPy, so they also run in a web page. These need pandas or
# scikit-learn, and are loaded from their modules when they are first used.
_LOADED_ON_USE = {
    "Example": "gbclass.example",
    "GradientBoost": "gbclass.model.estimator",
    "load_penguins": "gbclass.tables.shipped",
    "load_troll2": "gbclass.tables.shipped",
    "made_up_people": "gbclass.tables.shipped",
    "read_rows": "gbclass.tables.reading",
    "read_table": "gbclass.tables.reading",
}

if TYPE_CHECKING:
    from gbclass.example import Example
    from gbclass.model.estimator import GradientBoost
    from gbclass.tables.reading import read_rows, read_table
    from gbclass.tables.shipped import load_penguins, load_troll2, made_up_people

__all__ = [
    "Example",
    "GradientBoost",
    "boosting",
    "check",
    "fit_tree",
    "hint",
    "initial_log_odds",
    "leaf_output",
    "load_penguins",
    "load_troll2",
    "log_odds",
    "loss",
    "made_up_people",
    "probability",
    "read_rows",
    "read_table",
    "residuals",
    "solution",
]


def __getattr__(name: str) -> Any:
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module 'gbclass' has no attribute {name!r}", name=name)
    return getattr(import_module(_LOADED_ON_USE[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
