"""The explorer of lesson 01."""

from gbclass import formulas
from gbclass.drawing.frame import Frame
from gbclass.drawing.words import num
from gbclass.explorers import troll2
from gbclass.explorers.explorer import Control, Explorer, spaced
from gbclass.views import arithmetic, curves


def loss() -> Explorer:
    """Each person's loss, and the total, for one probability."""
    y = troll2.model().y_

    def draw(p: float) -> Frame:
        each = formulas.loss(y, formulas.log_odds(p))
        advice = "A higher p would lower it." if p < y.mean() else "A lower p would lower it."
        return Frame(
            f"At p = {num(p)}, each fan's loss is {num(each[y][0])} and person 3's is "
            f"{num(each[~y][0])}. The total is {num(each.sum())}. "
            + ("No other p does better." if p == y.mean() else advice),
            [
                curves.dots("A wider gap costs more loss", y, p, [f"loss {num(L)}" for L in each]),
                curves.loss_by_probability(y, p),
            ],
            arithmetic.losses(y, p),
        )

    return Explorer([Control("probability p", spaced(0.05, 0.95, 0.01, exact=2 / 3), 0.5)], draw)
