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
from gbclass.views.friedman import Algorithm as algorithm
from gbclass.views.reference import symbols

__all__ = [
    "algorithm",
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
