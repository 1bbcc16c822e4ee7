"""The explorer of lesson 00."""

from gbclass import formulas
from gbclass.drawing.frame import Frame
from gbclass.drawing.words import num
from gbclass.explorers.explorer import Control, Explorer, spaced
from gbclass.views import curves


def odds() -> Explorer:
    """A probability, as odds and as log-odds."""

    def draw(p: float) -> Frame:
        F = float(formulas.log_odds(p))
        chance = "exactly as likely as not" if F == 0 else "likely" if F > 0 else "unlikely"
        return Frame(
            f"A probability of {num(p)} is odds of {num(p / (1 - p))}, and log-odds of {num(F)}. "
            f"All three say that loving Troll 2 is {chance}.",
            [curves.three_scales(p), curves.s_curve(F)],
        )

    return Explorer([Control("probability p", spaced(0.05, 0.95, 0.01, exact=2 / 3), 2 / 3)], draw)
