"""The explorer of lesson 03."""

from gbclass import formulas
from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import num, signed
from gbclass.explorers import troll2
from gbclass.explorers.explorer import Control, Explorer, spaced
from gbclass.views import curves


def residuals() -> Explorer:
    """Each residual as a gap in probability, and as a slope of the loss."""
    y, start = troll2.model().y_, troll2.model().initial_log_odds_

    def draw(F: float) -> Frame:
        p, r = formulas.probability(F), formulas.residuals(y, F)
        rows = [
            (f"person {i + 1}", f"{y[i]:d} − {num(p)}", signed(r[i]), signed(-r[i]))
            for i in range(len(y))
        ]
        return Frame(
            f"At log-odds {num(F)}, p is {num(p)}. Each fan pulls the log-odds up with a residual "
            f"of {signed(r[y][0])}, and person 3 pulls them down with {signed(r[~y][0])}. "
            "Each slope is the same number with its sign turned.",
            [
                curves.dots("A residual is the gap from p to y", y, p, list(map(signed, r))),
                curves.slopes(F),
            ],
            Table(("", "y − p", "residual", "slope of the loss"), rows),
        )

    return Explorer([Control("log-odds F", spaced(-3, 3, 0.1, exact=start), start)], draw)
