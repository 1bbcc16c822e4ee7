"""Controls wired to views. Each function here returns an explorer that shows itself."""

from gbclass.explorers.groundwork import initial_log_odds, loss, odds, residuals
from gbclass.explorers.newton import leaf_outputs, overshoot
from gbclass.explorers.own_file import OwnData as own_data
from gbclass.explorers.penguins import overfitting, rare_males, threshold
from gbclass.explorers.projector import Walkthrough as walkthrough
from gbclass.explorers.rounds import predictions, splits, updates

__all__ = [
    "initial_log_odds",
    "leaf_outputs",
    "loss",
    "odds",
    "overfitting",
    "overshoot",
    "own_data",
    "predictions",
    "rare_males",
    "residuals",
    "splits",
    "threshold",
    "updates",
    "walkthrough",
]
