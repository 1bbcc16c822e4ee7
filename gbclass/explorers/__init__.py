"""Controls wired to views. Each function here returns an explorer that shows itself."""

from gbclass.explorers.lesson00_start import odds, stumps
from gbclass.explorers.lesson01_loss import loss
from gbclass.explorers.lesson02_first_guess import initial_log_odds
from gbclass.explorers.lesson03_residuals import descent, residuals
from gbclass.explorers.lesson04_tree import splits
from gbclass.explorers.lesson05_leaf_outputs import exchange_rate, leaf_outputs
from gbclass.explorers.lesson06_updates import unseen, updates
from gbclass.explorers.lesson07_practice import Practice as practice
from gbclass.explorers.lesson07_predictions import predictions
from gbclass.explorers.lesson08_real_data import overfitting, rare_males, threshold
from gbclass.explorers.lesson09_overshoot import overshoot
from gbclass.explorers.lesson11_own_data import OwnData as own_data
from gbclass.explorers.walkthrough.stage import Walkthrough as walkthrough

__all__ = [
    "descent",
    "exchange_rate",
    "initial_log_odds",
    "leaf_outputs",
    "loss",
    "odds",
    "overfitting",
    "overshoot",
    "own_data",
    "practice",
    "predictions",
    "rare_males",
    "residuals",
    "splits",
    "stumps",
    "threshold",
    "unseen",
    "updates",
    "walkthrough",
]
