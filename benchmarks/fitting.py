"""fit and predict_proba beside scikit-learn's, and how a fit grows."""

import tracemalloc
from contextlib import suppress
from functools import partial
from itertools import product
from random import Random
from typing import Any

import numpy as np
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.ensemble import GradientBoostingClassifier

import gbclass as gb
from benchmarks.report import heading, race, row


def table(rows: int, columns: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Made-up rows with noisy labels, so that trees grow to their full size."""
    useful = max(2, columns // 2)
    X, y = make_classification(
        rows, columns, n_informative=useful, n_redundant=0, flip_y=0.2, random_state=seed
    )
    y[:2] = 0, 1
    return X, y


def pair(M: int, nu: float, leaves: int) -> tuple[Any, Any]:
    settings = {"n_estimators": M, "learning_rate": nu, "max_leaf_nodes": leaves}
    return gb.GradientBoost(**settings), GradientBoostingClassifier(**settings, max_depth=None)


def libraries(X: np.ndarray, y: np.ndarray, M: int, leaves: int) -> str:
    """XGBoost's and LightGBM's times, for those of them that load."""
    models = {}
    with suppress(Exception):
        from xgboost import XGBClassifier

        size = {"max_leaves": leaves, "max_depth": 0, "grow_policy": "lossguide"}
        models["XGBoost"] = XGBClassifier(n_estimators=M, learning_rate=0.1, **size)
    with suppress(Exception):
        from lightgbm import LGBMClassifier

        models["LightGBM"] = LGBMClassifier(n_estimators=M, num_leaves=leaves, verbose=-1)
    times = (race(partial(model.fit, X, y), seconds=0)[0] for model in models.values())
    return ", ".join(f"{name} {time * 1e3:.0f}" for name, time in zip(models, times, strict=True))


def fit(seed: int) -> None:
    heading("fit", "GradientBoostingClassifier with the same settings")
    X, y = gb.load_troll2()
    coded = pd.get_dummies(X, drop_first=True, dtype=float)  # scikit-learn takes no text.
    ours, theirs = pair(2, 0.8, 2)
    row("Troll 2, as text", *race(partial(ours.fit, X, y), partial(theirs.fit, coded, y)), faster=2)
    arrays = coded.to_numpy(), y.to_numpy()
    row("Troll 2, as arrays", *race(*(partial(m.fit, *arrays) for m in (ours, theirs))), faster=2)
    numbers, y = table(5000, 16, seed)
    X = pd.DataFrame(numbers).add_prefix("c")
    X[X.columns[4:]] = X[X.columns[4:]].round().clip(-2, 2).astype(str)
    with_text = {"penguins": gb.load_penguins(), "5,000 × 16": (X, y)}
    for name, (X, y) in with_text.items():
        ours, theirs = pair(30, 0.1, 8)
        coded = pd.get_dummies(X, dtype=float)
        times = race(partial(ours.fit, X, y), partial(theirs.fit, coded, y))
        row(f"{name}, with text, 8 leaves, M = 30", *times, faster=2)

    random = Random(seed)
    fresh = [
        (round(3 * (20_000 / 3) ** random.random()), random.randint(3, 20), random.randint(2, 32))
        for _ in range(6)
    ]
    for rows, columns, leaves in [
        *product((3, 30, 300, 2000, 20_000), (3, 20), (2, 8, 32)),
        *fresh,
    ]:
        X, y = table(rows, columns, seed)
        M = 100 if rows < 1000 else 10
        times = race(*(partial(model.fit, X, y) for model in pair(M, 0.1, leaves)), seconds=0.5)
        shape = f"{rows:,} rows, {columns} columns, {leaves} leaves, M = {M}"
        row(shape, *times, faster=2, note=libraries(X, y, M, leaves))


def predict(seed: int) -> None:
    heading("predict_proba", "GradientBoostingClassifier, 100 trees on 10 columns")
    X, y = table(100_000, 10, seed)
    for leaves, wrap in product((2, 8, 32), (np.asarray, pd.DataFrame)):
        models = [model.fit(wrap(X[:1000]), y[:1000]) for model in pair(100, 0.1, leaves)]
        for rows in 1, 100_000:
            times = race(*(partial(m.predict_proba, wrap(X[:rows])) for m in models), seconds=0.3)
            kind = type(wrap(X[:1])).__name__
            target = 2 if rows > 1 else 0  # One row may take a few milliseconds.
            row(f"{rows:,} rows, {leaves} leaves, {kind}", *times, slower=target)


def growth(seed: int) -> None:
    heading("fit at ten times the size", "5,000 rows, 5 columns and 30 rounds")

    def cost(rows: int = 5000, columns: int = 5, M: int = 30) -> tuple[float, int]:
        call = partial(gb.GradientBoost(M).fit, *table(rows, columns, seed))
        tracemalloc.start()
        call()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return race(call)[0], peak

    small = cost()
    larger = {"rows": cost(rows=50_000), "columns": cost(columns=50), "rounds": cost(M=300)}
    for name, (time, peak) in larger.items():
        row(f"ten times the {name}", time, small[0], note=f"{peak / small[1]:.1f}x the memory")
