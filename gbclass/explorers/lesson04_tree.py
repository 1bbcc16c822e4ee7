"""Lesson 04: the questions that a stump chooses among."""

from dataclasses import replace

import numpy as np

from gbclass.drawing.frame import Frame
from gbclass.drawing.words import count, num, numbered
from gbclass.example import troll2
from gbclass.explorers.explorer import Control, Explorer
from gbclass.model.named_tree import Candidate
from gbclass.views import arithmetic, gaps, trees


def splits() -> Explorer:
    """Every question that a stump could ask, and the squared error that it leaves."""
    example = troll2()
    rounds = example.model().rounds_

    def draw(number: int, m: int) -> Frame:
        tree = rounds[m - 1].tree
        candidates = tree.candidates()
        this = candidates[number - 1]
        leaves = [
            (
                numbered(example.word, np.flatnonzero(side)),
                ", ".join(map(num, tree.residuals[side])),
            )
            for side in (this.says_yes, ~this.says_yes)
        ]
        return Frame(
            f"In round {m}, “{this.question}” leaves a squared error of {num(this.error)}. "
            + _outcome(this, tree.best_candidates()),
            [
                gaps.sides(example, tree.residuals, this.says_yes),
                trees.stump("The stump, with its residuals", this.question, leaves),
            ],
            replace(arithmetic.splits(tree, candidates), marked=[number - 1]),
        )

    questions = range(1, len(rounds[0].tree.candidates()) + 1)
    return Explorer([Control("question", questions, 1), Control("round m", range(1, 3), 1)], draw)


def _outcome(this: Candidate, best: list[Candidate]) -> str:
    if this not in best:
        return f"“{best[0].question}” does better, with {num(best[0].error)}."
    winner = "It" if this.is_chosen else f"“{best[0].question}”"
    tie = count(len(best), "question")
    return f"That is the least, but {tie} tie for it. {winner} comes first, and wins."
