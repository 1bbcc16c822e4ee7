"""The explorers of lessons 04, 06 and 07: growing the trees, adding them up, and using them."""

from dataclasses import replace

import numpy as np

from gbclass import formulas
from gbclass.explorers import troll2
from gbclass.explorers.explorer import THRESHOLD, Control, Explorer
from gbclass.tables.shipped import NEW_PERSON
from gbclass.views import arithmetic, curves, trees
from gbclass.views.frame import Frame, Table
from gbclass.views.history import falling_loss, log_odds_by_round, one_path, paths, total_losses
from gbclass.views.words import count, listed, num, persons, signed, sub, verdict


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


def updates() -> Explorer:
    """Each person's path and the total loss, with the last round's tree and arithmetic."""

    def draw(nu: float, M: int) -> Frame:
        model = troll2.model(nu)
        F, losses = log_odds_by_round(model), total_losses(model)
        now = f"F{sub(M)} is {listed(map(num, F[M]))}, and the total loss is {num(losses[M])}."
        if M == 0:
            sentence = f"With no tree yet, everyone has the first guess: {now}"
            tree = trees.stump("No tree yet", "", [("everyone", f"F₀ = {num(F[0, 0])}")])
            rows = [(f"F₀(x{sub(i)})", "no update", num(each)) for i, each in enumerate(F[0], 1)]
            table = Table(("", "F + ν × γ", "log-odds"), rows)
        else:
            worse = np.flatnonzero((F[M] - F[M - 1]) * (2 * model.y_ - 1) < -1e-12)
            change = f"made {persons(worse)} worse" if worse.size else "made nobody worse"
            sentence = f"After {count(M, 'tree')} at ν = {nu:g}, {now} Round {M} {change}."
            tree, table = trees.round_tree(model.rounds_[M - 1]), arithmetic.updates(model, M)
        pictures = [paths(model.y_, F, M), falling_loss(losses, M), tree]
        return Frame(sentence, pictures, table)

    return Explorer([troll2.NU, troll2.TREES], draw)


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
