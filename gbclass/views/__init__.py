"""Pictures, tables and sentences, made from the record of a fitted model."""

from gbclass.views.arithmetic import (
    initial_log_odds,
    leaf_outputs,
    losses,
    prediction,
    residuals,
    splits,
    updates,
)
from gbclass.views.display import the_way
from gbclass.views.reference import symbols
from gbclass.views.three_forms import algorithm, algorithm_line

__all__ = [
    "algorithm",
    "algorithm_line",
    "initial_log_odds",
    "leaf_outputs",
    "losses",
    "prediction",
    "residuals",
    "splits",
    "symbols",
    "the_way",
    "updates",
]
