"""The booster that a learner builds in lesson 12. Each function is an exercise's solution."""

from typing import Any

import numpy as np

import gbclass as gb


def probability(F: np.ndarray) -> np.ndarray:
    return np.exp(F) / (1 + np.exp(F))


def initial_log_odds(y: np.ndarray) -> float:
    return np.log(np.sum(y) / np.sum(1 - y))


def residuals(y: np.ndarray, F: np.ndarray) -> np.ndarray:
    return y - probability(F)


def best_stump(X: np.ndarray, r: np.ndarray) -> tuple[int, float] | None:
    best, least = None, np.inf
    for column in range(X.shape[1]):
        values = np.unique(X[:, column])
        for threshold in (values[:-1] + values[1:]) / 2:
            says_yes = X[:, column] <= threshold
            yes, no = r[says_yes], r[~says_yes]
            error = np.sum((yes - yes.mean()) ** 2) + np.sum((no - no.mean()) ** 2)
            if error < least:
                best, least = (column, threshold), error
    return best


def leaf_outputs(y: np.ndarray, F: np.ndarray, leaves: np.ndarray) -> np.ndarray:
    gammas = []
    for j in range(leaves.max() + 1):
        inside = leaves == j
        p = probability(F[inside])
        gammas.append(np.sum(residuals(y[inside], F[inside])) / np.sum(p * (1 - p)))
    return np.array(gammas)


def update(F: np.ndarray, leaves: np.ndarray, gammas: np.ndarray, nu: float) -> np.ndarray:
    return F + nu * gammas[leaves]


def fit(X: np.ndarray, y: np.ndarray, M: int, nu: float, max_leaf_nodes: int) -> list[Any]:
    F = np.full(len(y), initial_log_odds(y))
    rounds = []
    for _ in range(M):
        tree = gb.fit_tree(X, residuals(y, F), max_leaf_nodes)
        leaves = tree.apply(X)
        gammas = leaf_outputs(y, F, leaves)
        F = update(F, leaves, gammas, nu)
        rounds.append((tree, gammas))
    return rounds


def predict_log_odds(X: np.ndarray, F0: float, rounds: list[Any], nu: float) -> np.ndarray:
    F = np.full(len(X), F0)
    for tree, gammas in rounds:
        F = update(F, tree.apply(X), gammas, nu)
    return F
