"""Lesson 03: a residual as a gap and as a slope, and the descent that follows the slopes."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import count, num, signed
from gbclass.example import troll2
from gbclass.explorers.explorer import Control, Explorer, spaced
from gbclass.views import gaps, loss_curves

MOST_STEPS = 10


def residuals() -> Explorer:
    """Each residual as a gap in probability, and as a slope of the loss."""
    example = troll2()
    y = example.y
    start = formulas.initial_log_odds(y)

    def draw(F: float) -> Frame:
        p, r = formulas.probability(F), formulas.residuals(y, F)
        rows = [
            (f"person {i + 1}", f"{y[i]:d} − {num(p)}", signed(r[i]), signed(-r[i]))
            for i in range(len(y))
        ]
        return Frame(
            f"At log-odds {num(F)}, p is {num(p)}. Each fan pulls the log-odds up with a residual "
            f"of {signed(r[0])}, and person 3 pulls them down with {signed(r[2])}. "
            "Each slope is the same number with its sign turned.",
            [gaps.residual_gaps(example, p), loss_curves.slopes(F)],
            Table(("", "y − p", "residual", "slope of the loss"), rows),
        )

    return Explorer([Control("log-odds F", spaced(-3, 3, 0.1, exact=start), start)], draw)


def descent() -> Explorer:
    """Persons 2 and 3 add their own residuals to their own log-odds, again and again."""
    names = "person 2", "person 3"
    y = troll2().y[1:]
    visited = [np.full(2, formulas.initial_log_odds(troll2().y))]
    for _ in range(MOST_STEPS):
        visited.append(visited[-1] + formulas.residuals(y, visited[-1]))

    def draw(taken: int) -> Frame:
        F, paths = visited[taken], np.array(visited[: taken + 1])
        r = formulas.residuals(y, F)
        return Frame(
            f"After {count(taken, 'move')}, persons 2 and 3 stand at log-odds {num(F[0])} and "
            f"{num(F[1])}, and their losses add up to {num(formulas.loss(y, F).sum())}. "
            f"The next move adds their residuals, {signed(r[0])} and {signed(r[1])}.",
            [loss_curves.rolling_down(paths, names), loss_curves.contour_map(paths, names)],
        )

    return Explorer([Control("moves", range(MOST_STEPS + 1), 2)], draw)
