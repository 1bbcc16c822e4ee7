"""Gradient boosting for classification, with every step on show."""

from gbclass.exercises import check, hint, solution
from gbclass.formulas import initial_log_odds, leaf_output, log_odds, loss, probability, residuals
from gbclass.model.estimator import GradientBoost, fit_tree
from gbclass.tables.reading import read_table
from gbclass.tables.shipped import load_penguins, load_troll2

__all__ = [
    "GradientBoost",
    "check",
    "fit_tree",
    "hint",
    "initial_log_odds",
    "leaf_output",
    "load_penguins",
    "load_troll2",
    "log_odds",
    "loss",
    "probability",
    "read_table",
    "residuals",
    "solution",
]
