"""Gradient boosting for classification, with every step on show."""

from gbclass.estimator import GradientBoost, fit_tree
from gbclass.formulas import initial_log_odds, leaf_output, log_odds, loss, probability, residuals
from gbclass.tables.shipped import load_penguins, load_troll2
