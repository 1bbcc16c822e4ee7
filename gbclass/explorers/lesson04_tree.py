"""The explorer of lesson 04."""

from dataclasses import replace

import numpy as np

from gbclass.drawing.frame import Frame
from gbclass.drawing.words import count, num, persons
from gbclass.explorers import troll2
from gbclass.explorers.explorer import Control, Explorer
from gbclass.views import arithmetic, curves, trees


def splits() -> Explorer:
    """Every question that a stump could ask, and the squared error that it leaves."""
    model = troll2.model()

    def draw(number: int, m: int) -> Frame:
        tree = model.rounds_[m - 1].tree
        candidates = tree.candidates()
        this, best = candidates[number - 1], tree.questions[0]
        tied = tree.best_candidates()
        if this.split not in [each.split for each in tied]:
            outcome = f"“{best}” does better, with {num(tied[0].error)}."
        else:
            wins = f"{'It' if this.question == best else f'“{best}”'} comes first, and wins."
            outcome = f"That is the least, but {count(len(tied), 'question')} tie for it. {wins}"
        sides = [
            (persons(np.flatnonzero(side)), ", ".join(map(num, tree.residuals[side])))
            for side in (this.says_yes, ~this.says_yes)
        ]
        return Frame(
            f"In round {m}, “{this.question}” leaves a squared error of {num(this.error)}. "
            + outcome,
            [
                curves.sides(model.y_, tree.residuals, this.says_yes),
                trees.stump("The stump, with its residuals", this.question, sides),
            ],
            replace(arithmetic.splits(tree, candidates), marked=[number - 1]),
        )

    questions = range(1, len(model.rounds_[0].tree.candidates()) + 1)
    return Explorer([Control("question", questions, 1), Control("round m", range(1, 3), 1)], draw)
