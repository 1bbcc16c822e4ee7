"""GradientBoost: the math, with labels, column names and scikit-learn's conventions."""

from collections.abc import Iterator
from numbers import Real
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import NotFittedError
from sklearn.utils import Tags

from gbclass import boosting, formulas
from gbclass.model.columns import learn_columns
from gbclass.model.labels import refuse_another_order, two_classes
from gbclass.model.named_tree import check_count
from gbclass.model.records import Explanation, NamedRound
from gbclass.model.training_rows import RoundRows, word_for_a_row
from gbclass.splits import Table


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
    feature_importances_ : each column's share of the squared error that the trees removed.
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
        refuse_another_order(X, y)
        classes, y = two_classes(y, len(floats))
        table = Table(floats, columns.text, self.min_samples_leaf)
        word = word_for_a_row(X)
        F0 = formulas.initial_log_odds(y)
        boosted = boosting.boost(
            table,
            y,
            M=self.n_estimators,
            nu=float(self.learning_rate),
            max_leaf_nodes=self.max_leaf_nodes,
            backtrack=self.backtrack,
        )
        rounds, before = [], np.full(len(y), F0)
        for m, (after, plain) in enumerate(boosted, 1):
            rows = RoundRows(table, word, y, log_odds_before=before, log_odds=after)
            rounds.append(NamedRound(m, plain, columns, rows))
            yield rounds[-1]
            before = after

        self.classes_ = classes
        self.initial_log_odds_ = F0
        self.rounds_ = rounds
        self._columns = columns
        self.n_features_in_ = len(columns.each)
        self.__dict__.pop("feature_names_in_", None)
        if columns.named and all(isinstance(column.name, str) for column in columns.each):
            self.feature_names_in_ = np.array([column.name for column in columns.each], object)

    @property
    def y_(self) -> np.ndarray:
        """True for each training row that has the label `classes_[1]`."""
        return self.rounds_[0].rows.y

    @property
    def feature_importances_(self) -> np.ndarray:
        """Each column's share of the squared error that the trees' questions removed."""
        self._check_fitted()
        removed = np.zeros(self.n_features_in_)
        for each in self.rounds_:
            tree = each.plain.tree
            for way, question in tree.questions.items():
                removed[question.column] += tree.gains[way]
        return removed / removed.sum() if removed.any() else removed

    def decision_function(self, X: Any) -> np.ndarray:
        """The log-odds of `classes_[1]`, for each row."""
        floats = self._encode(X)
        rounds = [each.plain for each in self.rounds_]
        return boosting.predict_log_odds(floats, self.initial_log_odds_, rounds)

    def predict_proba(self, X: Any) -> np.ndarray:
        """The probability of each of `classes_`, for each row."""
        return _both_probabilities(self.decision_function(X))

    def predict(self, X: Any) -> np.ndarray:
        """The more probable label for each row. An even chance gives `classes_[0]`."""
        return self._labels(self.decision_function(X))

    def staged_decision_function(self, X: Any) -> Iterator[np.ndarray]:
        """F₁, F₂, ...: the log-odds after each tree."""
        floats = self._encode(X)
        F = np.full(len(floats), self.initial_log_odds_)
        for each in self.rounds_:
            F += each.plain.step_for(floats)
            yield F.copy()

    def staged_predict_proba(self, X: Any) -> Iterator[np.ndarray]:
        """`predict_proba` after each tree."""
        for F in self.staged_decision_function(X):
            yield _both_probabilities(F)

    def staged_predict(self, X: Any) -> Iterator[np.ndarray]:
        """`predict` after each tree."""
        for F in self.staged_decision_function(X):
            yield self._labels(F)

    def explain(self, row: Any) -> Explanation:
        """One prediction, tree by tree. The row is a dict, a Series, a list or a one-row table."""
        if isinstance(row, pd.Series):
            row = row.to_dict()
        floats = self._encode([list(row)] if np.ndim(row) == 1 else row)
        if len(floats) != 1:
            raise ValueError(f"explain takes one row, but got {len(floats)}. Try X.iloc[0].")
        return Explanation(
            rounds=tuple(self.rounds_),
            classes=tuple(self.classes_.tolist()),
            initial_log_odds=self.initial_log_odds_,
            leaves=np.array([each.plain.tree.leaves_reached(floats)[0] for each in self.rounds_]),
            has_missing_value=bool(np.isnan(floats).any()),
        )

    def _labels(self, F: np.ndarray) -> np.ndarray:
        return self.classes_[np.where(F > 0, 1, 0)]

    def _encode(self, X: Any) -> np.ndarray:
        self._check_fitted()
        return self._columns.encode(X)

    def _check_fitted(self) -> None:
        if not hasattr(self, "rounds_"):
            raise NotFittedError("This GradientBoost is not fitted yet. Call fit(X, y) first.")

    def _check_parameters(self) -> None:
        check_count("n_estimators", self.n_estimators, least=1)
        check_count("max_leaf_nodes", self.max_leaf_nodes, least=2)
        check_count("min_samples_leaf", self.min_samples_leaf, least=1)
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
        if not hasattr(self, "rounds_"):
            return super()._repr_mimebundle_(**options)
        from gbclass.views import display

        return display.model(self)._repr_mimebundle_()


def _both_probabilities(F: np.ndarray) -> np.ndarray:
    return np.column_stack([formulas.one_minus_p(F), formulas.probability(F)])
