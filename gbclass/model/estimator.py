"""GradientBoost: the math, with labels, column names and scikit-learn's conventions."""

from collections.abc import Iterator
from numbers import Integral, Real
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import NotFittedError
from sklearn.utils import Tags, column_or_1d

from gbclass import formulas
from gbclass.boosting import Ensemble, boost
from gbclass.model.columns import learn_columns
from gbclass.model.records import Explanation, NamedRound, NamedTree, Shown
from gbclass.tree import Forest, Region, grow


class GradientBoost(ClassifierMixin, BaseEstimator):
    """Gradient boosting for two classes, which keeps a record of every round.

    Parameters
    ----------
    n_estimators : M, the number of trees.
    learning_rate : ν, the share of each leaf output that is added to the log-odds.
    max_leaf_nodes : the most leaves in a tree.
    min_samples_leaf : the fewest rows in a leaf.
    backtrack : halve a leaf's output while its step would raise that leaf's loss.
    verbose : show a progress bar.

    Attributes
    ----------
    classes_ : the two labels, sorted. The log-odds are those of the second.
    initial_log_odds_ : F₀.
    rounds_ : the record of each round.
    """

    def __init__(
        self,
        n_estimators: int = 100,
        learning_rate: float = 0.1,
        max_leaf_nodes: int = 8,
        min_samples_leaf: int = 1,
        backtrack: bool = True,
        verbose: bool = False,
    ):
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.max_leaf_nodes = max_leaf_nodes
        self.min_samples_leaf = min_samples_leaf
        self.backtrack = backtrack
        self.verbose = verbose

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from a table X, of numbers and text, and from a label y for each row."""
        rounds = self.fit_rounds(X, y)
        if self.verbose:
            from tqdm.auto import tqdm

            rounds = tqdm(rounds, total=self.n_estimators, unit="tree")
        for _ in rounds:
            pass
        return self

    def fit_rounds(self, X: Any, y: Any) -> Iterator[NamedRound]:
        """`fit`, yielding each round as it ends. The model changes only after the last."""
        self._check_parameters()
        columns, floats = learn_columns(X)
        classes, y = _two_classes(y, len(floats))
        everyone = Region.of(floats, columns.text, self.min_samples_leaf)
        M, nu, rounds = self.n_estimators, float(self.learning_rate), []
        for m, each in enumerate(boost(everyone, y, M, nu, self.max_leaf_nodes, self.backtrack), 1):
            tree = NamedTree(each.tree.splits, each.tree.leaves, columns, everyone, each.residuals)
            named: dict[str, Any] = {"tree": tree, "number": m}
            rounds.append(NamedRound(**vars(each) | named))
            yield rounds[-1]

        self.classes_, self.y_, self.rounds_ = classes, y, rounds
        self.initial_log_odds_ = float(rounds[0].log_odds_before[0])
        self._columns, self._ensemble = columns, Ensemble(self.initial_log_odds_, rounds)
        self.n_features_in_ = len(columns.each)
        self.__dict__.pop("feature_names_in_", None)
        if columns.named and all(isinstance(column.name, str) for column in columns.each):
            self.feature_names_in_ = np.array([column.name for column in columns.each], object)

    def decision_function(self, X: Any) -> np.ndarray:
        """The log-odds of `classes_[1]`, for each row."""
        floats = self._encode(X)
        return self._ensemble.log_odds(floats)

    def staged_decision_function(self, X: Any) -> Iterator[np.ndarray]:
        """F₁, F₂, ...: the log-odds after each tree."""
        floats = np.asfortranarray(self._encode(X))
        F = np.full(len(floats), self.initial_log_odds_)
        for each in self.rounds_:
            F = F + each.steps[Forest([each.tree]).leaves(floats)[0]]
            yield F.copy()

    def predict_proba(self, X: Any) -> np.ndarray:
        """The probability of each of `classes_`, for each row."""
        return formulas.probability(self.decision_function(X)[:, None] * [-1, 1])

    def predict(self, X: Any) -> np.ndarray:
        """The more probable label for each row. An even chance gives `classes_[0]`."""
        second = self.decision_function(X) > 0
        return self.classes_[second.astype(int)]

    def explain(self, row: Any) -> Explanation:
        """One prediction, tree by tree. The row is a dict, a Series, a list or a one-row table."""
        if isinstance(row, pd.Series):
            row = row.to_dict()
        floats = self._encode([list(row)] if np.ndim(row) == 1 else row)
        if len(floats) != 1:
            raise ValueError(f"explain takes one row, but got {len(floats)}. Try X.iloc[0].")
        leaves = self._ensemble.forest.leaves(floats)[:, 0].astype(int)
        classes = tuple(self.classes_.tolist())
        return Explanation(tuple(self.rounds_), classes, self.initial_log_odds_, leaves)

    def _encode(self, X: Any) -> np.ndarray:
        if not hasattr(self, "rounds_"):
            raise NotFittedError("This GradientBoost is not fitted yet. Call fit(X, y) first.")
        return self._columns.encode(X)

    def _check_parameters(self) -> None:
        _check_count("n_estimators", self.n_estimators, 1)
        _check_count("max_leaf_nodes", self.max_leaf_nodes, 2)
        _check_count("min_samples_leaf", self.min_samples_leaf, 1)
        nu: Any = self.learning_rate
        if isinstance(nu, bool) or not isinstance(nu, Real) or not 0 < float(nu) <= 1e6:
            raise ValueError(f"learning_rate must be above 0 and at most 1e6, but is {nu!r}.")
        for name in "backtrack", "verbose":
            if getattr(self, name) not in (True, False):
                raise ValueError(f"{name} must be True or False, but is {getattr(self, name)!r}.")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        tags.input_tags.allow_nan = True
        return tags

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if hasattr(self, "rounds_"):
            return Shown._repr_mimebundle_(self, **options)  # type: ignore[arg-type]
        return super()._repr_mimebundle_(**options)


def fit_tree(X: Any, residuals: Any, max_leaf_nodes: int = 2) -> NamedTree:
    """Step 2B by itself: the regression tree that best fits the residuals."""
    _check_count("max_leaf_nodes", max_leaf_nodes, 2)
    columns, floats = learn_columns(X)
    residuals = np.array(residuals, dtype=float)
    if residuals.shape != (len(floats),) or not np.isfinite(residuals).all():
        raise ValueError(
            f"residuals must be one finite number for each of the {len(floats)} rows, "
            f"but got {np.isfinite(residuals).sum()} in an array of shape {residuals.shape}."
        )
    everyone = Region.of(floats, columns.text)
    # A power of two changes no digit, and keeps tiny residuals from being taken for equal ones.
    scaled = np.ldexp(residuals, -np.frexp(np.abs(residuals).max())[1])
    tree = grow(everyone, scaled, max_leaf_nodes)
    return NamedTree(tree.splits, tree.leaves, columns, everyone, residuals)


def _check_count(name: str, value: Any, least: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, but is {value!r}.")


def _two_classes(y: Any, rows: int) -> tuple[np.ndarray, np.ndarray]:
    """The two labels in sorted order, and for each row whether it has the second."""
    if y is None:
        raise ValueError("GradientBoost requires y to be passed, but the target y is None.")
    if isinstance(y, list | tuple) and np.ndim(y) == 1:
        y = pd.Series(y)  # NumPy would turn a NaN in a list of text into the label "nan".
    labels = np.asarray(y.array if isinstance(y, pd.Series) else y)
    if labels.ndim != 1:
        labels = column_or_1d(labels, warn=True)
    if len(labels) != rows:
        raise ValueError(f"X has {rows} rows, but y has {len(labels)} labels.")
    codes, classes = pd.factorize(labels, sort=True)
    found = ", ".join(map(repr, classes[:10].tolist())) + (", ..." if len(classes) > 10 else "")
    if codes.min() < 0:
        raise ValueError(
            f"y has a missing label, first at position {codes.argmin()}, beside {found or 'none'}. "
            "Leave out the rows that have no label."
        )
    if len(classes) == 1:
        raise ValueError(f"y has only one class, {found}. A classifier needs rows of two.")
    if len(classes) > 2:
        kind = "continuous values" if classes.dtype.kind == "f" else "labels"
        raise ValueError(
            f"Only binary classification is supported. y has {len(classes)} {kind}: {found}. "
            "For one against the rest, pass y == that label."
        )
    return np.asarray(classes), codes == 1
