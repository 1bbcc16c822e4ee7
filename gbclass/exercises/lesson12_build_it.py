"""The exercises of lesson 12: a booster of one's own. Their solutions are in booster.py."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

import gbclass as gb
from gbclass import formulas
from gbclass.exercises import booster
from gbclass.exercises.bank import exercise
from gbclass.exercises.common import (
    BASE_10,
    CLUB,
    CLUB_AGES,
    NO_NU,
    THREE_PEOPLE,
    TURNED_RESIDUAL,
    error_left,
)
from gbclass.exercises.function import Function
from gbclass.tree import squared_error

SOME_F = np.array([0.5, -1.0, 2.0, 0.0, -0.5])
OTHER_F = np.array([-0.3, 1.2, 0.4, -2.0, 0.9])
THREE_LEAVES = np.array([0, 1, 1, 2, 0])
TWO_LEAVES = np.array([1, 0, 0, 0, 0])

# Likes popcorn, age, and likes blue best.
PEOPLE = np.array([[1.0, 12, 1], [0, 87, 0], [0, 44, 1]])
# X, y, M, ν and max_leaf_nodes.
FITS: list[tuple[Any, ...]] = [
    (PEOPLE, THREE_PEOPLE, 2, 0.8, 2),
    (CLUB_AGES.reshape(-1, 1).astype(float), CLUB, 3, 0.5, 3),
]


@exercise("my-probability")
def my_probability() -> Function:
    return Function(
        question="**Exercise: log-odds to probabilities.** Return an array with the probability "
        "for each value of `F`.",
        right=booster.probability,
        cases=[(SOME_F,), (np.array([-6.0, 6.0]),)],
        mistakes={
            "That is 1 − p. Check the sign in the exponent.": lambda F: booster.probability(-F),
            "Those are the odds.": np.exp,
        },
        hint="Lesson 00: p = e^F / (1 + e^F). np.exp works on a whole array.",
    )


@exercise("my-initial-log-odds")
def my_initial_log_odds() -> Function:
    right = booster.initial_log_odds
    return Function(
        question="**Exercise: Step 1.** Return $F_0$, a single number.",
        right=right,
        cases=[(CLUB,), (np.array([0, 0, 0, 1]),)],
        mistakes={
            "That is the probability, not its log-odds.": np.mean,
            "Those are the odds. Take their logarithm.": lambda y: np.exp(right(y)),
            "The odds are upside down. The ones go on top.": lambda y: -right(y),
            "That divides by everyone. Divide by the rows with y = 0.": lambda y: np.log(y.mean()),
            BASE_10: lambda y: right(y) / np.log(10),
        },
        hint="Lesson 02: np.sum(y) counts the ones, and np.sum(1 - y) counts the zeros.",
    )


@exercise("my-residuals")
def my_residuals() -> Function:
    return Function(
        question="**Exercise: Step 2A.** Return an array with the residual of each row.",
        right=booster.residuals,
        cases=[(CLUB, SOME_F), (1 - CLUB, OTHER_F)],
        mistakes={
            TURNED_RESIDUAL: lambda y, F: -booster.residuals(y, F),
            "That subtracts log-odds. Turn them into probabilities first.": lambda y, F: y - F,
        },
        hint="Lesson 03: observed minus predicted. Call your own probability.",
    )


@exercise("my-best-stump")
def my_best_stump() -> Function:
    def search(X: np.ndarray, r: np.ndarray, score: Callable[..., float]) -> tuple[int, float]:
        """The search, with another score in place of the squared error."""
        scores = {}
        for column in range(X.shape[1]):
            values = np.unique(X[:, column])
            for threshold in (values[:-1] + values[1:]) / 2:
                scores[column, threshold] = score(r, X[:, column] <= threshold)
        return min(scores, key=lambda question: scores[question])

    def worst(X: np.ndarray, r: np.ndarray) -> tuple[int, float]:
        return search(X, r, lambda r, yes: -error_left(r, yes))

    def yes_side(X: np.ndarray, r: np.ndarray) -> tuple[int, float]:
        return search(X, r, lambda r, yes: squared_error(r[yes]))

    def averaged(X: np.ndarray, r: np.ndarray) -> tuple[int, float]:
        return search(X, r, lambda r, yes: r[yes].var() + r[~yes].var())

    def first_column(X: np.ndarray, r: np.ndarray) -> tuple[int, float]:
        return search(X[:, :1], r, error_left)

    def last_column(X: np.ndarray, r: np.ndarray) -> tuple[int, float]:
        _, threshold = search(X[:, -1:], r, error_left)
        return X.shape[1] - 1, threshold

    def last_question(X: np.ndarray, r: np.ndarray) -> tuple[int, float]:
        return X.shape[1] - 1, np.unique(X[:, -1])[-2:].mean()

    def on_a_value(X: np.ndarray, r: np.ndarray) -> tuple[int, float]:
        column, threshold = search(X, r, error_left)
        values = X[:, column]
        return column, values[values <= threshold].max()

    def swapped(X: np.ndarray, r: np.ndarray) -> tuple[float, int]:
        column, threshold = search(X, r, error_left)
        return threshold, column

    def pair(result: Any) -> list[float]:
        column, threshold = result
        return [column, threshold]

    return Function(
        question="**Exercise: Step 2B.** `X` has a row for each person and a column for each "
        "measurement, and `r` holds the residuals. Try every question of the form "
        "`X[:, column] <= threshold`, with each threshold midway between two neighboring values "
        "of its column. Return the pair `(column, threshold)` that leaves the least squared error.",
        right=booster.best_stump,
        # Each has one clear winner: in the middle column, in the first, and in the last.
        cases=[
            (
                np.array([[1.0, 40, 6], [0, 20, 2], [1, 70, 8], [0, 50, 3]]),
                np.array([0.4, 0.6, -0.5, -0.3]),
            ),
            (
                np.array([[30.0, 1], [10, 0], [60, 0], [20, 1], [50, 1], [40, 0]]),
                np.array([0.7, 0.3, 0.0, -0.4, -0.4, -0.9]),
            ),
            (
                np.array([[1.0, 5], [2, 9], [3, 5], [4, 1], [5, 7]]),
                np.array([-0.2, 0.8, -0.3, -0.4, -0.1]),
            ),
        ],
        mistakes={
            "That is the worst question. Keep the one with the least error.": worst,
            "That scores the yes side alone. Add the errors of both sides.": yes_side,
            "That averages each side's squares. Add them up instead.": averaged,
            "That searches only the first column. Is the return inside a loop?": first_column,
            "That is the best in the last column. Keep the best so far across all of them.": (
                last_column
            ),
            "That is the last question tried. Remember the least error so far.": last_question,
            "That threshold is one of the values. Put it midway to the next one up.": on_a_value,
            "The pair is the wrong way round. The column comes first.": swapped,
        },
        hint="Two loops, one inside the other: over the columns, and over a column's thresholds. "
        "np.unique gives its values in order. Score each question as in lesson 04, and remember "
        "the best so far.",
        form="a pair (column, threshold)",
        numbers=pair,
    )


@exercise("my-leaf-outputs")
def my_leaf_outputs() -> Function:
    # np.bincount(leaves, values) adds up the values of each leaf.
    def means(y: np.ndarray, F: np.ndarray, leaves: np.ndarray) -> np.ndarray:
        return np.bincount(leaves, booster.residuals(y, F)) / np.bincount(leaves)

    def sums_of_ratios(y: np.ndarray, F: np.ndarray, leaves: np.ndarray) -> np.ndarray:
        return np.bincount(leaves, booster.residuals(y, F) / formulas.curvature(F))

    def bottom_of_all(y: np.ndarray, F: np.ndarray, leaves: np.ndarray) -> np.ndarray:
        return np.bincount(leaves, booster.residuals(y, F)) / formulas.curvature(F).sum()

    def top_of_all(y: np.ndarray, F: np.ndarray, leaves: np.ndarray) -> np.ndarray:
        return booster.residuals(y, F).sum() / np.bincount(leaves, formulas.curvature(F))

    def by_row(y: np.ndarray, F: np.ndarray, leaves: np.ndarray) -> np.ndarray:
        return booster.leaf_outputs(y, F, leaves)[leaves]

    def one_short(y: np.ndarray, F: np.ndarray, leaves: np.ndarray) -> np.ndarray:
        return booster.leaf_outputs(y, F, leaves)[:-1]

    return Function(
        question="**Exercise: Step 2C.** The array `leaves` holds the leaf of each row. Return an "
        "array with one output $\\gamma$ for each leaf, starting with leaf 0. The rows of leaf `j` "
        "have the labels `y[leaves == j]`.",
        right=booster.leaf_outputs,
        cases=[(CLUB, SOME_F, THREE_LEAVES), (1 - CLUB, OTHER_F, TWO_LEAVES)],
        mistakes={
            "Those are the mean residuals. Divide by Σp(1 − p).": means,
            "Those are sums of ratios. Add up first, then divide.": sums_of_ratios,
            "The bottom adds p(1 − p) over all the rows. Use only the leaf's own.": bottom_of_all,
            "The top adds the residuals of all the rows. Use only the leaf's own.": top_of_all,
            "That is one output for each row. Give one for each leaf.": by_row,
            "The last leaf is missing. There are leaves.max() + 1 of them.": one_short,
            TURNED_RESIDUAL: lambda y, F, leaves: -booster.leaf_outputs(y, F, leaves),
        },
        hint="Lesson 05. Loop over j, and pick out the rows of leaf j with the mask leaves == j.",
    )


@exercise("my-update")
def my_update() -> Function:
    def subtracted(F: np.ndarray, leaves: np.ndarray, gammas: np.ndarray, nu: float) -> np.ndarray:
        return F - nu * gammas[leaves]

    def step_alone(F: np.ndarray, leaves: np.ndarray, gammas: np.ndarray, nu: float) -> np.ndarray:
        return nu * gammas[leaves]

    def all_shrunk(F: np.ndarray, leaves: np.ndarray, gammas: np.ndarray, nu: float) -> np.ndarray:
        return nu * (F + gammas[leaves])

    return Function(
        question="**Exercise: Step 2D.** `gammas` holds those outputs. Return an array with the "
        "new log-odds of each row.",
        right=booster.update,
        cases=[
            (SOME_F, THREE_LEAVES, np.array([1.5, -0.75, 0.2]), 0.3),
            (OTHER_F, TWO_LEAVES, np.array([-0.4, 2.0]), 0.8),
        ],
        mistakes={
            NO_NU: lambda F, leaves, gammas, nu: F + gammas[leaves],
            "That subtracts the step. Add it: γ carries its own sign.": subtracted,
            "That is the step alone. Add it to F.": step_alone,
            "That shrinks F too. ν multiplies γ alone.": all_shrunk,
        },
        hint="Lesson 06. gammas[leaves] gives each row its γ.",
    )


@exercise("my-fit")
def my_fit() -> Function:
    def faulty_fit(
        X: np.ndarray, y: np.ndarray, M: int, nu: float, max_leaf_nodes: int, *, fault: str
    ) -> list[Any]:
        F = np.full(len(y), booster.initial_log_odds(y))
        if fault == "starts at 0":
            F = np.zeros(len(y))
        rounds = []
        for _ in range(M):
            target = y if fault == "fits y" else booster.residuals(y, F)
            tree = gb.fit_tree(X, target, 2 if fault == "only stumps" else max_leaf_nodes)
            gammas = booster.leaf_outputs(y, F, tree.leaves)
            if fault != "never updates":
                F = booster.update(F, tree.leaves, gammas, 1 if fault == "no nu" else nu)
            rounds.append((tree, nu * gammas if fault == "stores steps" else gammas))
            if fault == "returns early":
                break
        return rounds

    faults = {
        "F starts at 0. Start every row at F₀.": "starts at 0",
        "Each tree is fitted to y. Fit it to the residuals.": "fits y",
        "Every tree is a stump. Pass max_leaf_nodes on to gb.fit_tree.": "only stumps",
        "Every round repeats the first. Update F in the loop.": "never updates",
        NO_NU: "no nu",
        "Store each γ as it is, before ν.": "stores steps",
        "That is only the first round. Is the return inside the loop?": "returns early",
    }

    def all_gammas(rounds: list[Any]) -> np.ndarray:
        if not all(hasattr(tree, "apply") for tree, _ in rounds):
            raise TypeError("Each pair must begin with a tree.")
        return np.concatenate([gammas for _, gammas in rounds])

    return Function(
        question="**Exercise: Steps 1 and 2.** Give every row $F_0$, and run `M` rounds. Return a "
        "list with one pair `(tree, gammas)` for each round.",
        right=booster.fit,
        cases=FITS,
        mistakes={message: partial(faulty_fit, fault=fault) for message, fault in faults.items()},
        hint="Start F with np.full. In the loop: residuals, gb.fit_tree, leaf_outputs, update.",
        form="a list of (tree, gammas) pairs",
        numbers=all_gammas,
    )


@exercise("my-predict")
def my_predict() -> Function:
    right = booster.predict_log_odds

    def probabilities(X: np.ndarray, F0: float, rounds: list[Any], nu: float) -> np.ndarray:
        return booster.probability(right(X, F0, rounds, nu))

    def first_tree(X: np.ndarray, F0: float, rounds: list[Any], nu: float) -> np.ndarray:
        return right(X, F0, rounds[:1], nu)

    def last_tree(X: np.ndarray, F0: float, rounds: list[Any], nu: float) -> np.ndarray:
        return right(X, F0, rounds[-1:], nu)

    cases = []
    for X, y, M, nu, max_leaf_nodes in FITS:
        rounds = booster.fit(X, y, M, nu, max_leaf_nodes)
        two_rows_in_another_order = X[[2, 0]]
        cases.append((X, booster.initial_log_odds(y), rounds, nu))
        cases.append((two_rows_in_another_order, booster.initial_log_odds(y), rounds, nu))

    return Function(
        question="**Exercise: Step 3.** `rounds` is the list that `fit` returns. Return an array "
        "with the log-odds of each row of `X`, which may hold people that the model has never "
        "seen.",
        right=right,
        cases=cases,
        mistakes={
            "Those are probabilities. Give the log-odds.": probabilities,
            "F₀ is missing.": lambda X, F0, rounds, nu: right(X, 0.0, rounds, nu),
            NO_NU: lambda X, F0, rounds, nu: right(X, F0, rounds, 1.0),
            "That uses only the first tree. Is the return inside the loop?": first_tree,
            "That uses only the last tree. Add each step to the sum so far.": last_tree,
        },
        hint="Lesson 07. Start every row at F0, and call your update once for each round.",
    )
