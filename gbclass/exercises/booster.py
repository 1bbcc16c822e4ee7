"""The exercises of lesson 12. The functions at the top are its solutions."""

from typing import Any

import numpy as np
import pandas as pd

import gbclass as gb
from gbclass.exercises.groundwork import BASE_10, CLUB
from gbclass.exercises.kinds import Function, exercise
from gbclass.exercises.rounds import NO_NU
from gbclass.tables.shipped import NEW_PERSON


def probability(F: np.ndarray) -> np.ndarray:
    return np.exp(F) / (1 + np.exp(F))


def initial_log_odds(y: np.ndarray) -> float:
    return np.log(np.sum(y) / np.sum(1 - y))


def residuals(y: np.ndarray, F: np.ndarray) -> np.ndarray:
    return y - probability(F)


def leaf_outputs(y: np.ndarray, F: np.ndarray, leaves: np.ndarray) -> np.ndarray:
    gammas = []
    for j in range(leaves.max() + 1):
        inside = leaves == j
        p = probability(F[inside])
        gammas.append(np.sum(residuals(y[inside], F[inside])) / np.sum(p * (1 - p)))
    return np.array(gammas)


def update(F: np.ndarray, leaves: np.ndarray, gammas: np.ndarray, nu: float) -> np.ndarray:
    return F + nu * gammas[leaves]


def fit(X: Any, y: np.ndarray, M: int, nu: float, max_leaf_nodes: int) -> list[Any]:
    F = np.full(len(y), initial_log_odds(y))
    rounds = []
    for _ in range(M):
        tree = gb.fit_tree(X, residuals(y, F), max_leaf_nodes)
        leaves = tree.apply(X)
        gammas = leaf_outputs(y, F, leaves)
        F = update(F, leaves, gammas, nu)
        rounds.append((tree, gammas))
    return rounds


def predict_log_odds(X: Any, F0: float, rounds: list[Any], nu: float) -> np.ndarray:
    F = np.full(len(X), F0)
    for tree, gammas in rounds:
        F = update(F, tree.apply(X), gammas, nu)
    return F


SOME_F = np.array([0.5, -1.0, 2.0, 0.0, -0.5])
SOME_LEAVES = np.array([0, 1, 1, 2, 0]), np.array([1, 0, 0, 0, 0])


def _tables() -> list[tuple[Any, ...]]:
    X, loves = gb.load_troll2()
    club = pd.DataFrame({"age": [15, 25, 35, 45, 55]})
    return [(X, np.array(loves == "Yes", int), 2, 0.8, 2), (club, CLUB, 3, 0.5, 3)]


@exercise("my-probability")
def _() -> Function:
    mistakes = {
        "That is 1 − p. Check the sign in the exponent.": lambda F: probability(-F),
        "Those are the odds.": lambda F: np.exp(F),
    }
    hint = "Lesson 00: p = e^F / (1 + e^F). np.exp works on a whole array."
    return Function(probability, [(SOME_F,), (np.array([-6.0, 6.0]),)], mistakes, hint)


@exercise("my-initial-log-odds")
def _() -> Function:
    mistakes = {
        "That is the probability, not its log-odds.": lambda y: y.mean(),
        "That divides by everyone. Divide by the rows with y = 0.": lambda y: np.log(y.mean()),
        BASE_10: lambda y: initial_log_odds(y) / np.log(10),
    }
    hint = "Lesson 02: np.sum(y) counts the ones, and np.sum(1 - y) counts the zeros."
    return Function(initial_log_odds, [(CLUB,), (np.array([0, 0, 0, 1]),)], mistakes, hint)


@exercise("my-residuals")
def _() -> Function:
    mistakes = {
        "The sign is turned. It is y − p.": lambda y, F: -residuals(y, F),
        "That subtracts log-odds. Turn them into probabilities first.": lambda y, F: y - F,
    }
    hint = "Lesson 03: observed minus predicted. Call your own probability."
    return Function(residuals, [(CLUB, SOME_F), (1 - CLUB, 2 * SOME_F)], mistakes, hint)


@exercise("my-leaf-outputs")
def _() -> Function:
    def sums(values: np.ndarray, leaves: np.ndarray) -> np.ndarray:
        return np.bincount(leaves, values)

    mistakes = {
        "Those are the mean residuals.": lambda y, F, at: (
            sums(residuals(y, F), at) / np.bincount(at)
        ),
        "Those are sums of ratios. Add up first, then divide.": lambda y, F, at: sums(
            residuals(y, F) / (probability(F) * probability(-F)), at
        ),
        "The sign is turned.": lambda y, F, at: -leaf_outputs(y, F, at),
    }
    hint = "Lesson 05. Loop over j, and pick out the rows of leaf j with the mask leaves == j."
    return Function(leaf_outputs, [(CLUB, SOME_F, at) for at in SOME_LEAVES], mistakes, hint)


@exercise("my-update")
def _() -> Function:
    mistakes = {
        NO_NU: lambda F, at, gammas, nu: F + gammas[at],
        "That shrinks F too. ν multiplies γ alone.": lambda F, at, gammas, nu: (
            nu * (F + gammas[at])
        ),
    }
    cases = [(SOME_F, at, np.array([1.5, -0.75, 0.2])[: at.max() + 1], 0.3) for at in SOME_LEAVES]
    return Function(update, cases, mistakes, "Lesson 06. gammas[leaves] gives each row its γ.")


def _gammas(rounds: list[Any]) -> np.ndarray:
    return np.concatenate([gammas for _tree, gammas in rounds])


@exercise("my-fit")
def _() -> Function:
    mistakes = {
        "Every round repeats the first. Update F in the loop.": lambda X, y, M, *rest: (
            fit(X, y, 1, *rest) * M
        ),
        NO_NU: lambda X, y, M, nu, size: fit(X, y, M, 1.0, size),
        "Store each γ as it is, before ν.": lambda X, y, M, nu, size: [
            (tree, nu * gammas) for tree, gammas in fit(X, y, M, nu, size)
        ],
    }
    hint = "Start F with np.full. In the loop: residuals, gb.fit_tree, leaf_outputs, update."
    return Function(fit, _tables(), mistakes, hint, _gammas, "a list of (tree, gammas) pairs")


@exercise("my-predict")
def _() -> Function:
    people, y, M, nu, size = _tables()[0]
    rounds = fit(people, y, M, nu, size)
    cases = [(X, initial_log_odds(y), rounds, nu) for X in (people, pd.DataFrame([NEW_PERSON]))]
    mistakes = {
        "Those are probabilities. Give the log-odds.": lambda *a: probability(predict_log_odds(*a)),
        "F₀ is missing.": lambda X, F0, rounds, nu: predict_log_odds(X, 0.0, rounds, nu),
        NO_NU: lambda X, F0, rounds, nu: predict_log_odds(X, F0, rounds, 1.0),
    }
    hint = "Lesson 07. Start every row at F0, and call your update once for each round."
    return Function(predict_log_odds, cases, mistakes, hint)
