"""Gradient boosting for two classes: Algorithm 1 of Friedman (2001), with the log loss.

`model.fit` calls `boost`, and keeps the rounds. `model.predict_proba` passes them to
`predict_log_odds`, and converts the sum with `formulas.probability`. `model.predict` says yes where
that is above one half.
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
    halvings: np.ndarray  # For backtracking, at the end of this file.

    def step_for(self, X: np.ndarray) -> np.ndarray:
        """ν × γ of the leaf that each row reaches."""
        return self.steps[self.tree.leaves_reached(X)]


def boost(
    table: Table, y: np.ndarray, M: int, nu: float, max_leaf_nodes: int, backtrack: bool
) -> Iterator[tuple[np.ndarray, Round]]:
    """Steps 1 and 2: make a first guess, and correct it M times."""
    F = np.full(len(y), formulas.initial_log_odds(y))  # Step 1, lesson 02
    for _ in range(M):
        residuals = formulas.residuals(y, F)  # Step 2A, lesson 03

        tree = grow(table, residuals, max_leaf_nodes)  # Step 2B, lesson 04
        leaf_of_row = tree.leaves_reached(table.X)

        gammas = leaf_outputs(residuals, F, leaf_of_row)  # Step 2C, lesson 05

        halvings = np.zeros(len(gammas), dtype=int)  # Skip these four lines until lesson 09.
        if backtrack:
            halvings = halvings_needed(y, F, leaf_of_row, gammas, nu)
            gammas = gammas / 2.0**halvings

        F = F + nu * gammas[leaf_of_row]  # Step 2D, lesson 06. Each row gets its own leaf's γ.

        # yield hands this round to model.fit, and then the loop carries on with the next.
        yield F, Round(tree, leaf_outputs=gammas, steps=nu * gammas, halvings=halvings)


def leaf_outputs(residuals: np.ndarray, F: np.ndarray, leaf_of_row: np.ndarray) -> np.ndarray:
    """Step 2C: γ = Σr / Σp(1 − p), for all of the leaves at once."""
    residual_sums = sum_by_leaf(residuals, leaf_of_row)
    curvature_sums = sum_by_leaf(formulas.curvature(F), leaf_of_row)
    return formulas.newton_step(residual_sums, curvature_sums)


def sum_by_leaf(values: np.ndarray, leaf_of_row: np.ndarray) -> np.ndarray:
    """One total for each leaf. The values [1, 2, 4] in the leaves [0, 1, 1] give [1, 6]."""
    return np.bincount(leaf_of_row, weights=values)


def predict_log_odds(X: np.ndarray, F0: float, rounds: Sequence[Round]) -> np.ndarray:
    """Step 3, lesson 07: for each row, the first guess plus one step from each tree."""
    F = np.full(len(X), F0)
    for each in rounds:
        F += each.step_for(X)
    return F


# That is all of lessons 00 to 07. The rest is lesson 09, and changes nothing on Troll 2.


def halvings_needed(
    y: np.ndarray, F: np.ndarray, leaf_of_row: np.ndarray, gammas: np.ndarray, nu: float
) -> np.ndarray:
    """Backtracking: how often to halve each leaf's step, until it no longer raises the leaf's loss.

    It is needed because the bottom of a nearly flat parabola can lie far past the true one.
    """
    steps = nu * gammas
    halvings = np.zeros(len(steps), dtype=int)
    # Within one unit of log-odds the curvature grows at most e-fold, which is too little to undo
    # a Newton step. So most rounds need no check.
    if nu <= 1 and np.abs(steps).max() <= 1:
        return halvings

    loss_before = sum_by_leaf(formulas.loss(y, F), leaf_of_row)
    allowed = loss_before * (1 + 1e-12)  # A rise of one rounding error is no rise.
    while True:
        loss_after = sum_by_leaf(formulas.loss(y, F + steps[leaf_of_row]), leaf_of_row)
        overshoots = loss_after > allowed
        if np.count_nonzero(overshoots) == 0:
            return halvings
        steps = np.where(overshoots, steps / 2, steps)
        halvings[overshoots] += 1
