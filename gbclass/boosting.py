"""Gradient boosting for two classes: Algorithm 1 of Friedman (2001), with the log loss."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gbclass import formulas
from gbclass.tree import Forest, Region, Tree, grow


@dataclass(frozen=True, eq=False)
class Round:
    """All that happened in one round. An array has a value for each row, or for each leaf."""

    log_odds_before: np.ndarray  # F, by row, as the round began.
    residuals: np.ndarray  # r, by row: what the tree was fitted to.
    tree: Tree
    residual_sums: np.ndarray  # Σr, by leaf.
    curvature_sums: np.ndarray  # Σp(1 − p), by leaf.
    halvings: np.ndarray  # By leaf: how often backtracking halved the ratio of those sums.
    leaf_outputs: np.ndarray  # γ, by leaf, before the learning rate.
    steps: np.ndarray  # ν·γ, by leaf.
    log_odds: np.ndarray  # F, by row, after the update.
    loss: float  # The total loss after the update.


def boost(
    everyone: Region, y: np.ndarray, M: int, nu: float, max_leaf_nodes: int, backtrack: bool
) -> Iterator[Round]:
    """Steps 1 and 2: make a first guess, then correct it with M trees."""
    F = np.full(len(y), formulas.initial_log_odds(y))  # Step 1
    losses = formulas.loss(y, F)
    for _ in range(M):
        residuals = formulas.residuals(y, F)  # Step 2A
        tree = grow(everyone, residuals, max_leaf_nodes)  # Step 2B
        leaf = tree.leaves
        sums = np.bincount(leaf, residuals), np.bincount(leaf, formulas.curvature(F))
        gamma = formulas.newton_step(*sums)  # Step 2C

        # A Newton step can overshoot without bound, so halve any that would raise its leaf's loss.
        limit = np.bincount(leaf, losses) * (1 + 1e-12)  # A rise of one rounding error is no rise.
        halvings = np.zeros(len(gamma), int)
        while True:
            steps = nu * gamma
            updated = F + steps[leaf]  # Step 2D
            losses = formulas.loss(y, updated)
            overshot = np.bincount(leaf, losses) > limit
            if not (backtrack and overshot.any()):
                break
            gamma[overshot] /= 2
            halvings += overshot

        yield Round(F, residuals, tree, *sums, halvings, gamma, steps, updated, float(losses.sum()))
        F = updated


class Ensemble:
    """Step 3: the model is F₀ plus the step ν·γ of one leaf in each tree."""

    def __init__(self, initial_log_odds: float, rounds: Sequence[Round]):
        self.initial_log_odds = initial_log_odds
        self.forest = Forest([each.tree for each in rounds])
        self.steps = np.concatenate([each.steps for each in rounds])
        self.first_leaf = np.cumsum([0] + [len(each.steps) for each in rounds[:-1]])[:, None]

    def log_odds(self, X: np.ndarray) -> np.ndarray:
        """F for each row of X."""
        F = np.full(len(X), self.initial_log_odds)
        size = 1 + 100_000 // len(self.first_leaf)  # A batch of rows that fits the CPU's cache.
        for start in range(0, len(X), size):
            leaves = self.forest.leaves(X[start : start + size])
            F[start : start + size] += self.steps.take(self.first_leaf + leaves).sum(axis=0)
        return F
