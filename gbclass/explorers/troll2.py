"""The worked example, as the explorers share it."""

from functools import cache
from typing import Any

from gbclass.explorers.explorer import Control, spaced
from gbclass.model.estimator import GradientBoost
from gbclass.tables.shipped import load_troll2

MOST_TREES = 20
NU = Control("learning rate ν", spaced(0.05, 1, 0.05), 0.8)
TREES = Control("trees M", range(MOST_TREES + 1), 2)
_table = cache(load_troll2)


def fit_stumps(X: Any, y: Any, nu: float) -> GradientBoost:
    """Fit every round at once, so that moving M only reads the record."""
    return GradientBoost(MOST_TREES, nu, max_leaf_nodes=2).fit(X, y)


@cache
def model(nu: float = NU.start) -> GradientBoost:
    return fit_stumps(*_table(), nu)
