"""Lesson 07: a new row's way through the trees, to a verdict."""

from functools import lru_cache
from math import floor, log10
from numbers import Real
from typing import Any

import pandas as pd

from gbclass import formulas
from gbclass.drawing.frame import Frame
from gbclass.drawing.words import cell_text, count, num
from gbclass.example import Example, or_troll2
from gbclass.explorers.explorer import NU, THRESHOLD, TREES, Control, Explorer
from gbclass.model.records import Explanation
from gbclass.views import arithmetic
from gbclass.views.history import one_path


def predictions(example: Example | None = None) -> Explorer:
    """The controls are ν, M, one for each column of the new row, and the threshold."""
    worked = or_troll2(example)
    # For each column, the cell that each value of its control stands for.
    choices = [_choices(worked.X[name], worked.new_row[name]) for name in worked.X]

    @lru_cache(maxsize=32)
    def explain(nu: float, chosen: tuple[Any, ...]) -> Explanation:
        cells = [each[value] for each, value in zip(choices, chosen, strict=True)]
        return worked.model(nu).explain(cells)

    def draw(nu: float, M: int, *rest: Any) -> Frame:
        chosen, threshold = rest[:-1], rest[-1]
        all_trees = explain(nu, chosen)
        why = all_trees.after(M)
        is_yes = why.probability > threshold
        p = num(why.probability)
        if p == num(threshold):
            p = num(why.probability, 4)
        return Frame(
            f"For {', '.join(map(cell_text, chosen))}: the first guess and {count(M, 'tree')} "
            f"make log-odds of {num(why.log_odds)}, a probability of {p}. That is "
            f"{'above' if is_yes else 'not above'} the threshold {num(threshold)}, so we predict "
            f"“{worked.verdict(is_yes)}”.",
            [one_path(formulas.probability(all_trees.running_sum), M, threshold)],
            arithmetic.ways(why),
            scroll=True,
        )

    row_controls = []
    for column, each in zip(worked.model().rounds_[0].columns.each, choices, strict=True):
        new = worked.new_row[column.name]
        start = new if _is_number(new) and new in each else cell_text(new)
        row_controls.append(Control(column.phrase, list(each), start, write=cell_text))
    return Explorer([NU, TREES, *row_controls, THRESHOLD], draw)


def _choices(column: pd.Series, new: Any) -> dict[Any, Any]:
    """Numbers for a slider or, for any other column, each of its cells by name for a list."""
    cells = [*column.dropna().tolist(), new]
    if all(map(_is_number, cells)) and not isinstance(column.dtype, pd.CategoricalDtype):
        return {value: value for value in _round_values(cells)}
    return {cell_text(cell): cell for cell in cells}


def _round_values(cells: list[float]) -> list[float]:
    """The cells themselves, and about a hundred round values that reach a little past them."""
    span = max(cells) - min(cells) or abs(cells[0]) or 1
    digits = 1 - floor(log10(span / 1.5))
    if all(cell == round(cell) for cell in cells):
        digits = min(digits, 0)
    step = 10.0**-digits
    first, last = floor(min(cells) / step) - 10, floor(max(cells) / step) + 10
    if min(cells) >= 0:
        first = max(first, 0)
    return sorted({*cells, *(round(i * step, digits) for i in range(first, last + 1))})


def _is_number(cell: Any) -> bool:
    return isinstance(cell, Real) and not isinstance(cell, bool) and not pd.isna(cell)
