"""Gradient boosting for two classes: Algorithm 1 of Friedman (2001), with the log loss.

`boost` is Steps 1 and 2, and `log_odds` is Step 3.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gbclass import formulas
from gbclass.splits import Table
from gbclass.tree import Tree, grow


@dataclass(frozen=True, eq=False)
class Round:
    """What one round adds to the model. Each array has one value for each leaf."""

    tree: Tree
    leaf_outputs: np.ndarray  # γ
    steps: np.ndarray  # ν × γ
    halvings: np.ndarray  # How often backtracking halved γ. Nearly always 0.

    def step_for(self, X: np.ndarray) -> np.ndarray:
        """ν × γ of the leaf that each row reaches."""
        return self.steps.take(self.tree.leaves_reached(X))


def boost(
    table: Table, y: np.ndarray, M: int, nu: float, max_leaf_nodes: int, backtrack: bool
) -> Iterator[tuple[Round, np.ndarray]]:
    """Make a first guess, and correct it M times. Hand over each round, and the new F."""
    F = np.full(len(y), formulas.initial_log_odds(y))  # Step 1, lesson 02
    for _ in range(M):
        residuals = formulas.residuals(y, F)  # Step 2A, lesson 03

        tree = grow(table, residuals, max_leaf_nodes)  # Step 2B, lesson 04
        leaves = tree.leaves_reached(table.X)

        gammas = leaf_outputs(residuals, F, leaves)  # Step 2C, lesson 05
        halvings = np.zeros(len(gammas), dtype=int)
        if backtrack:
            halvings = halvings_needed(y, F, leaves, nu * gammas)
            gammas = gammas / 2.0**halvings

        F = F + nu * gammas[leaves]  # Step 2D, lesson 06
        yield Round(tree, leaf_outputs=gammas, steps=nu * gammas, halvings=halvings), F


def log_odds(F0: float, rounds: Sequence[Round], X: np.ndarray) -> np.ndarray:
    """Step 3, lesson 07: for each row, the first guess plus one step from each tree."""
    F = np.full(len(X), F0)
    for each in rounds:
        F += each.step_for(X)
    return F


def leaf_outputs(residuals: np.ndarray, F: np.ndarray, leaves: np.ndarray) -> np.ndarray:
    """γ = Σr / Σp(1 − p), for each leaf. `leaves` holds the leaf that each row is in."""
    residual_sums = sum_by_leaf(residuals, leaves)
    curvature_sums = sum_by_leaf(formulas.curvature(F), leaves)
    return formulas.newton_step(residual_sums, curvature_sums)


def sum_by_leaf(values: np.ndarray, leaves: np.ndarray) -> np.ndarray:
    """The total of the values of the rows in leaf 0, of those in leaf 1, and so on."""
    return np.bincount(leaves, weights=values)


def halvings_needed(
    y: np.ndarray, F: np.ndarray, leaves: np.ndarray, steps: np.ndarray
) -> np.ndarray:
    """Backtracking, from the optional lesson 09. On Troll 2 it changes nothing.

    The bottom of a nearly flat parabola can lie far past that of the true loss. So count how
    often each leaf's step must be halved until it no longer raises that leaf's loss.
    """
    loss_before = sum_by_leaf(formulas.loss(y, F), leaves)
    allowed = loss_before * (1 + 1e-12)  # A rise of one rounding error is no rise.
    halvings = np.zeros(len(steps), dtype=int)
    while True:
        loss_after = sum_by_leaf(formulas.loss(y, F + steps[leaves]), leaves)
        overshoots = loss_after > allowed
        if np.count_nonzero(overshoots) == 0:
            return halvings
        steps = np.where(overshoots, steps / 2, steps)
        halvings[overshoots] += 1
