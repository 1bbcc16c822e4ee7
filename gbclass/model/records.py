"""What a fit hands back: the math's records, with the columns' names added."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from gbclass import formulas
from gbclass.boosting import Round
from gbclass.model.columns import Columns
from gbclass.tree import TIE, Forest, Leaf, Region, Split, Tree


class Shown:
    """A result that shows itself in a notebook and as text. Its view is loaded when asked for."""

    def _repr_mimebundle_(self, **_: Any) -> Any:
        from gbclass.views.display import frame_of

        return frame_of(self)._repr_mimebundle_()

    def __repr__(self) -> str:
        from gbclass.views.display import frame_of

        return repr(frame_of(self))


@dataclass(frozen=True)
class Fork:
    """A question in a tree. Each side is another fork, or a leaf's number."""

    question: str
    yes: "Fork | int"
    no: "Fork | int"


@dataclass(frozen=True, eq=False)
class Candidate:
    """A first question that a tree could ask, and the squared error that it would leave."""

    question: str
    split: Split
    error: float
    yes_rows: np.ndarray
    residuals: np.ndarray  # Of all the rows.

    @property
    def says_yes(self) -> np.ndarray:
        return np.isin(np.arange(len(self.residuals)), self.yes_rows)

    @property
    def side_errors(self) -> list[float]:
        """The squared error of the yes side and of the no side."""
        return [self.residuals[side].var() * side.sum() for side in (self.says_yes, ~self.says_yes)]


@dataclass(frozen=True, eq=False, repr=False)
class NamedTree(Shown, Tree):
    """A regression tree. `leaves` holds the leaf of each training row, counted from 0."""

    columns: Columns
    everyone: Region
    residuals: np.ndarray

    @property
    def n_leaves(self) -> int:
        return len(self.splits) + 1

    @property
    def means(self) -> np.ndarray:
        """The mean residual in each leaf."""
        return np.bincount(self.leaves, self.residuals) / np.bincount(self.leaves)

    @property
    def questions(self) -> list[str]:
        """The questions in words, in the order they were chosen."""
        return [self._ask(split) for split in self.splits]

    def apply(self, X: Any) -> np.ndarray:
        """The leaf that each row of X reaches, counted from 0."""
        return Forest([self]).leaves(self.columns.encode(X))[0].astype(int)

    @property
    def root(self) -> Fork | int:
        """The tree as nested questions, built by undoing the splits, the last one first."""
        nodes: list[Fork | int] = list(range(self.n_leaves))
        for split in reversed(self.splits):
            pair = slice(split.leaf, split.leaf + 2)
            nodes[pair] = [Fork(self._ask(split), *nodes[pair])]
        return nodes[0]

    def path(self, leaf: int) -> list[tuple[str, bool]]:
        """The questions on the way to a leaf, each with its answer."""
        path = []
        for split in reversed(self.splits):
            if leaf - split.leaf in (0, 1):
                path.append((self._ask(split), leaf == split.leaf))
            leaf -= leaf > split.leaf
        return path[::-1]

    def candidates(self) -> list[Candidate]:
        """Every first question that the tree chose among, in the order that breaks ties."""
        region, found, seen = self.everyone, [], set()
        whole = Leaf(region.order[0], region, self.residuals)
        gains = region.gains(self.residuals, whole.mean)
        for column, i in np.argwhere(gains >= 0).tolist():
            low, high, yes = region.question(column, i)
            if yes.stop == len(self.leaves) and (column, 0, yes.start) in seen:
                continue  # With two values, "is it the second?" mirrors "is it the first?".
            seen.add((column, yes.start, yes.stop))
            rows = region.order[column, yes]
            split, error = Split(0, column, low, high), max(whole.error - gains[column, i], 0.0)
            found.append(Candidate(self._ask(split), split, float(error), rows, self.residuals))
        return found

    def best_candidates(self) -> list[Candidate]:
        """The candidates that leave the least squared error: more than one in a tie."""
        candidates = self.candidates()
        least = min((each.error for each in candidates), default=0.0)
        tolerance = TIE * self.residuals.var() * len(self.residuals)
        return [each for each in candidates if each.error <= least + tolerance]

    def _ask(self, split: Split) -> str:
        return self.columns.each[split.column].ask(split.high)


@dataclass(frozen=True, eq=False, repr=False)
class NamedRound(Shown, Round):
    """One round of a fitted model. `boosting.Round` lists what it holds."""

    tree: NamedTree
    number: int  # m, counted from 1.


@dataclass(frozen=True, eq=False, repr=False)
class Explanation(Shown):
    """One prediction, tree by tree: `initial_log_odds + steps.sum()` is `log_odds`."""

    rounds: tuple[NamedRound, ...]
    classes: tuple[Any, Any]
    initial_log_odds: float
    leaves: np.ndarray  # The leaf reached in each tree.

    @property
    def leaf_outputs(self) -> np.ndarray:
        """γ from each tree."""
        return np.array([r.leaf_outputs[j] for r, j in zip(self.rounds, self.leaves, strict=True)])

    @property
    def steps(self) -> np.ndarray:
        """ν·γ from each tree."""
        return np.array([r.steps[j] for r, j in zip(self.rounds, self.leaves, strict=True)])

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
        return self.classes[self.log_odds > 0]

    def after(self, M: int) -> "Explanation":
        """The same prediction, had the model stopped after M trees."""
        return Explanation(self.rounds[:M], self.classes, self.initial_log_odds, self.leaves[:M])
