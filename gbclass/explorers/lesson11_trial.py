"""A default model, tried on a learner's table with a quarter of the rows held out."""

import warnings
from collections.abc import Callable

import numpy as np
import pandas as pd

from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import cell_text, count, num
from gbclass.explorers.explorer import Control, Explorer
from gbclass.model.estimator import GradientBoost
from gbclass.model.unseen import UnseenValueWarning
from gbclass.tables.reading import Prepared
from gbclass.views import arithmetic, evaluation, trees
from gbclass.views.history import total_losses

MOST_LISTED = 100


def what_was_read(name: str, table: Prepared, positive: str) -> Frame:
    """The columns that the model will ask about, and what was changed or left out."""
    rows = []
    for column in table.X.columns[:MOST_LISTED]:
        cells = table.X[column]
        is_numbers = cells.dtype.kind in "iuf"
        kind = "numbers" if is_numbers else f"text, {count(cells.nunique(), 'value')}"
        first = ", ".join(cell_text(value)[:30] for value in cells.dropna().unique()[:3])
        rows.append((column, kind, f"{cells.isna().sum():,}", first))
    if (more := table.X.shape[1] - MOST_LISTED) > 0:
        rows.append((f"and {count(more, 'more column')}", "", "", ""))
    notes = " ".join(table.notes) or "Nothing was changed or left out."
    return Frame(
        f"Read {count(len(table.y), 'row')} from {name}. {table.y.name} is {positive} in "
        f"{table.y.sum():,} of them. {notes}",
        table=Table(("column", "read as", "missing", "first values"), rows),
    )


def hold_out(labels: pd.Series) -> np.ndarray:
    """True for a quarter of the rows of each label: the same rows, whichever label is positive."""
    held, random = np.zeros(len(labels), bool), np.random.RandomState(0)
    codes, distinct = pd.factorize(labels)
    for code in range(len(distinct)):
        rows = np.flatnonzero(codes == code)
        if len(rows) > 1:
            held[random.permutation(rows)[: max(1, len(rows) // 4)]] = True
    return held


def _quietly() -> warnings.catch_warnings:
    """A held-out row often has a rare value that the other rows lack. That is no mistake."""
    return warnings.catch_warnings(action="ignore", category=UnseenValueWarning)


def trial(table: Prepared, positive: str, report: Callable[[float], None]) -> Explorer:
    """Fit, calling `report` with the share that is done, and explore any tree and any row."""
    X, y = table.X, table.y.to_numpy()
    held, model = hold_out(table.labels), GradientBoost()
    if y[held].all() or not y[held].any():
        raise ValueError(
            f"Holding rows out needs two rows whose label is {positive}, and two that share "
            "another label."
        )
    for each in model.fit_rounds(X[~held], y[~held]):
        report(each.number / model.n_estimators)
    training = total_losses(model) / np.sum(~held)
    with _quietly():
        held_out = evaluation.mean_losses(model, X[held], y[held])
    best, positions = int(held_out.argmin()), pd.Index(table.rows)
    outcome = "no tree improves on it"
    if best:
        outcome = f"{count(best, 'tree does', 'trees do')} best, with {num(held_out[best])}"
    summary = (
        f"On {count(held.sum(), 'held-out row')}, the constant guess has a mean loss of "
        f"{num(held_out[0])}, and {outcome}."
    )

    def draw(number: int, M: int) -> Frame:
        learning = evaluation.learning_curves(training, held_out, M, top=1.5 * held_out[0])
        if number not in positions:
            return Frame(
                f"{summary} Row {number} of the file was left out.",
                [learning, trees.round_outline(model.rounds_[M - 1])],
                Table((), []),  # This holds the table's place, so that the pictures stay still.
                caption=f"Row {number} is not in the table.",
                scroll=True,
                table_after=0,
            )
        i = positions.get_loc(number)
        with _quietly():
            why = model.explain(X.iloc[[i]]).after(M)
        cells = "; ".join(f"{name} = {cell_text(value)}" for name, value in X.iloc[i].items())
        return Frame(
            f"{summary} After {count(M, 'tree')}, row {number} has log-odds {num(why.log_odds)}: "
            f"a probability of {num(why.probability)} that {table.y.name} is {positive}. "
            f"Its true label is {table.labels.iloc[i]}. The row was "
            f"{'held out' if held[i] else 'used for training'}.",
            [learning, trees.round_outline(why.rounds[-1], int(why.leaves[-1]))],
            arithmetic.ways(why),
            caption=f"Row {number}: {cells}",
            scroll=True,
            table_after=0,
        )

    first, last = int(table.rows[0]), int(table.rows[-1])
    return Explorer(
        [
            Control("row of the file", range(first, last + 1), first),
            Control("trees M", range(1, model.n_estimators + 1), max(best, 1)),
        ],
        draw,
    )
