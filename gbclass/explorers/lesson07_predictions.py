"""The explorer of lesson 07."""

from dataclasses import replace

from gbclass import formulas
from gbclass.drawing.frame import Frame
from gbclass.drawing.words import count, num, signed, verdict
from gbclass.explorers import troll2
from gbclass.explorers.explorer import THRESHOLD, Control, Explorer
from gbclass.tables.shipped import NEW_PERSON
from gbclass.views import arithmetic, curves
from gbclass.views.history import one_path


def predictions() -> Explorer:
    """A new person's way through the trees, to a verdict."""

    def draw(nu: float, M: int, popcorn: str, age: int, color: str, threshold: float) -> Frame:
        everything = troll2.model(nu).explain([popcorn, age, color])
        why = everything.after(M)
        loves, p = why.probability > threshold, num(why.probability)
        if p == num(threshold):
            p = num(why.probability, 4)
        return Frame(
            f"Popcorn: {popcorn.lower()}, age: {age}, color: {color.lower()}. "
            f"The first guess {num(why.initial_log_odds)} and {signed(why.steps.sum())} from "
            f"{count(M, 'tree')} make log-odds of {num(why.log_odds)}, a probability of "
            f"{p}. That is {'above' if loves else 'not above'} the threshold "
            f"{num(threshold)}, so we predict that this person {verdict(loves)}.",
            [
                one_path(formulas.probability(everything.running_sum), M, threshold),
                curves.s_curve(why.log_odds, 8, threshold),
            ],
            arithmetic.ways(why),
            scroll=True,
        )

    popcorn, age, color = NEW_PERSON.values()
    person = [
        Control("likes popcorn", ["Yes", "No"], popcorn, on_site=False),
        Control("age", range(1, 101), age, on_site=False),
        Control("favorite color", ["Blue", "Green", "Red"], color, on_site=False),
        replace(THRESHOLD, on_site=False),
    ]
    return Explorer([troll2.NU, troll2.TREES, *person], draw)
