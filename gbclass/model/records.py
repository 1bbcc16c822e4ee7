"""The record of one round of a fit, and the record of one prediction."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gbclass import formulas
from gbclass.boosting import Round, sum_by_leaf
from gbclass.model.columns import Columns
from gbclass.model.named_tree import NamedTree
from gbclass.model.shown import Shown
from gbclass.model.training_rows import RoundRows


@dataclass(frozen=True, eq=False, repr=False)
class NamedRound(Shown):
    """One round of a fitted model."""

    number: int  # m, counted from 1.
    plain: Round  # As boosting.py made it.
    columns: Columns
    rows: RoundRows
    view = "one_round"

    @property
    def tree(self) -> NamedTree:
        return NamedTree(self.plain.tree, self.columns, self.rows)

    @property
    def leaf_outputs(self) -> np.ndarray:
        """γ for each leaf, before the learning rate."""
        return self.plain.leaf_outputs

    @property
    def steps(self) -> np.ndarray:
        """ν × γ for each leaf."""
        return self.plain.steps

    @property
    def halvings(self) -> np.ndarray:
        """How often backtracking halved each leaf's output."""
        return self.plain.halvings

    @property
    def log_odds_before(self) -> np.ndarray:
        """F for each training row, as the round began."""
        return self.rows.log_odds_before

    @property
    def residuals(self) -> np.ndarray:
        """r for each training row: what the tree was fitted to."""
        return self.rows.residuals

    @property
    def residual_sums(self) -> np.ndarray:
        """Σr for each leaf."""
        return sum_by_leaf(self.residuals, self.tree.leaves)

    @property
    def curvature_sums(self) -> np.ndarray:
        """Σp(1 − p) for each leaf."""
        return sum_by_leaf(formulas.curvature(self.log_odds_before), self.tree.leaves)

    @property
    def log_odds(self) -> np.ndarray:
        """F for each training row, after the update."""
        return self.rows.log_odds

    @property
    def loss(self) -> float:
        """The total training loss after the update."""
        return float(formulas.loss(self.rows.y, self.log_odds).sum())


@dataclass(frozen=True, eq=False, repr=False)
class Explanation(Shown):
    """One prediction, tree by tree: `initial_log_odds + steps.sum()` is `log_odds`."""

    rounds: tuple[NamedRound, ...]
    classes: tuple[Any, Any]
    initial_log_odds: float
    leaves: np.ndarray  # The leaf reached in each tree.
    has_missing_value: bool
    view = "explanation"

    @property
    def visits(self) -> list[tuple[NamedRound, int]]:
        """Each round, with the leaf that was reached in its tree."""
        return list(zip(self.rounds, self.leaves.tolist(), strict=True))

    @property
    def leaf_outputs(self) -> np.ndarray:
        """γ from each tree."""
        return np.array([this.leaf_outputs[j] for this, j in self.visits])

    @property
    def steps(self) -> np.ndarray:
        """ν × γ from each tree."""
        return np.array([this.steps[j] for this, j in self.visits])

    @property
    def running_sum(self) -> np.ndarray:
        """F₀, F₁, F₂, ..."""
        return np.cumsum([self.initial_log_odds, *self.steps])

    @property
    def log_odds(self) -> float:
        return float(self.running_sum[-1])

    @property
    def probability(self) -> float:
        return float(formulas.probability(self.log_odds))

    @property
    def prediction(self) -> Any:
        return self.classes[1] if self.log_odds > 0 else self.classes[0]

    def after(self, M: int) -> "Explanation":
        """The same prediction, had the model stopped after M trees."""
        return replace(self, rounds=self.rounds[:M], leaves=self.leaves[:M])
