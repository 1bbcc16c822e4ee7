"""The explorer of lesson 06."""

import numpy as np

from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import count, listed, num, persons, sub
from gbclass.explorers import troll2
from gbclass.explorers.explorer import Explorer
from gbclass.views import arithmetic, trees
from gbclass.views.history import falling_loss, log_odds_by_round, paths, total_losses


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
