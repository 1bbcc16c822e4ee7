"""A default model, tried on a learner's table with a quarter of the rows held out."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import count, num
from gbclass.explorers.explorer import Control, Explorer
from gbclass.model.estimator import GradientBoost
from gbclass.tables.reading import Prepared
from gbclass.views import arithmetic, evaluation, scales, trees
from gbclass.views.history import total_losses


def what_was_read(name: str, table: Prepared, positive: str) -> Frame:
    """The columns that the model will ask about, and what was left out."""
    rows = [
        (
            column,
            "numbers" if cells.dtype.kind in "iuf" else f"text, {count(cells.nunique(), 'value')}",
            f"{cells.isna().sum():,}",
            ", ".join(map(_cell, cells.dropna().unique()[:3])),
        )
        for column, cells in table.X.items()
    ]
    return Frame(
        f"Read {count(len(table.y), 'row')} from {name}. {table.y.name} is {positive} in "
        f"{table.y.sum():,} of them. {' '.join(table.notes) or 'Nothing was left out.'}",
        table=Table(("column", "read as", "missing", "first values"), rows),
        scroll=True,
    )


def _cell(value: object) -> str:
    return (
        "missing" if pd.isna(value) else f"{value:.12g}" if isinstance(value, float) else str(value)
    )


def hold_out(y: np.ndarray) -> np.ndarray:
    """True for a quarter of each class, chosen at random, but alike each time."""
    held, random = np.zeros(len(y), bool), np.random.RandomState(0)
    for rows in np.flatnonzero(y), np.flatnonzero(~y):
        if len(rows) < 2:
            raise ValueError("One class has a single row. Holding rows out needs two of each.")
        held[random.permutation(rows)[: max(1, len(rows) // 4)]] = True
    return held


def trial(table: Prepared, positive: str, report: Callable[[float], None]) -> Explorer:
    """Fit, calling `report` with the share that is done, and explore any tree and any row."""
    X, y = table.X, table.y.to_numpy()
    held, model = hold_out(y), GradientBoost()
    for each in model.fit_rounds(X[~held], y[~held]):
        report(each.number / model.n_estimators)
    training = total_losses(model) / np.sum(~held)
    held_out = evaluation.mean_losses(model, X[held], y[held])
    best, positions = int(held_out.argmin()), pd.Index(table.rows)
    summary = (
        f"On {count(held.sum(), 'held-out row')}, the constant guess has a mean loss of "
        f"{num(held_out[0])}"
    ) + (
        f", and {count(best, 'tree does', 'trees do')} best, with {num(held_out[best])}."
        if best
        else ", and no tree improves on it."
    )

    def draw(M: int, number: int) -> Frame:
        learning = evaluation.learning_curves(training, held_out, M, top=1.5 * held_out[0])
        if number not in positions:
            tree = trees.round_outline(model.rounds_[M - 1])
            return Frame(f"{summary} Row {number} of the file was left out.", [learning, tree])
        i = positions.get_loc(number)
        why = model.explain(X.iloc[[i]]).after(M)
        cells = "; ".join(f"{name} = {_cell(value)}" for name, value in X.iloc[i].items())
        return Frame(
            f"{summary} After {count(M, 'tree')}, row {number} has log-odds {num(why.log_odds)}: "
            f"a probability of {num(why.probability)} that {table.y.name} is {positive}. "
            f"Its true label is {'' if y[i] else 'not '}{positive}. The row was "
            f"{'held out' if held[i] else 'used for training'}.",
            [
                learning,
                scales.s_curve(why.log_odds, 8),
                trees.round_outline(why.rounds[-1], int(why.leaves[-1])),
            ],
            arithmetic.ways(why),
            caption=f"Row {number}: {cells}",
            scroll=True,
        )

    first, last = table.rows[0], table.rows[-1]
    return Explorer(
        [
            Control("trees M", range(1, model.n_estimators + 1), max(best, 1)),
            Control("row of the file", range(first, last + 1), first),
        ],
        draw,
    )
