"""Lesson 06: what ν and M do to the rows of an example, and to people whom a model never saw."""

from functools import cache

import numpy as np

from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.svg import GREEN, GREY
from gbclass.drawing.words import count, listed, num, numbered, sub
from gbclass.example import Example, or_troll2
from gbclass.explorers.explorer import NU, TREES, Control, Explorer
from gbclass.model.estimator import GradientBoost
from gbclass.tables.shipped import chance_of_a_fan, made_up_people
from gbclass.views import ages, arithmetic, evaluation, trees
from gbclass.views.history import falling_loss, log_odds_by_round, paths, total_losses

SOME_NU = Control("learning rate ν", [0.05, 0.1, 0.2, 0.3, 0.5, 0.8, 1.0], 1.0)
MANY_TREES = Control("trees M", range(61), 30)
STRANGERS = 2000
NEARLY_AS_GOOD = 0.03  # In mean loss.


def updates(example: Example | None = None) -> Explorer:
    """Each row's path and the total loss, with the last round's tree and arithmetic."""
    worked = or_troll2(example)

    @cache
    def history(nu: float) -> tuple[np.ndarray, np.ndarray]:
        return log_odds_by_round(worked.model(nu)), total_losses(worked.model(nu))

    def draw(nu: float, M: int) -> Frame:
        model, (F, losses) = worked.model(nu), history(nu)
        now = f"F{sub(M)} is {listed(map(num, F[M]))}, and the total loss is {num(losses[M])}."
        if M == 0:
            sentence = f"With no tree yet, all have the first guess: {now}"
            tree = trees.stump("No tree yet", "", [("all together", f"F₀ = {num(F[0, 0])}")])
            rows = [(f"F₀(x{sub(i)})", "no update", num(each)) for i, each in enumerate(F[0], 1)]
            table = Table(("", "F + ν × γ", "log-odds"), rows)
        else:
            worse = _who_got_worse(worked, F[M] - F[M - 1])
            sentence = (
                f"After {count(M, 'tree')} at ν = {nu:g}, {now} Round {M} made {worse} worse."
            )
            tree, table = trees.round_tree(model.rounds_[M - 1]), arithmetic.updates(model, M)
        pictures = [tree, paths(worked, F, M), falling_loss(losses, M)]
        return Frame(sentence, pictures, table, table_after=1)

    return Explorer([NU, TREES], draw)


def _who_got_worse(example: Example, change: np.ndarray) -> str:
    towards_label = np.where(example.y, change, -change)
    rows = np.flatnonzero(towards_label < -1e-6)
    return numbered(example.word, rows) if len(rows) else f"no {example.word}"


def unseen() -> Explorer:
    """The thirty made-up people of lesson 00, and how their model does on many more like them."""
    X, fans = made_up_people()
    age, y = X["age"].to_numpy(), fans.to_numpy()
    strangers = made_up_people(STRANGERS, seed=1000)

    @cache
    def run(nu: float) -> tuple[ages.Staircase, np.ndarray, np.ndarray]:
        model = GradientBoost(MANY_TREES.values[-1], nu, max_leaf_nodes=2).fit(X, y)
        seen_losses = total_losses(model) / len(y)
        return ages.Staircase(model), seen_losses, evaluation.mean_losses(model, *strangers)

    def draw(nu: float, M: int) -> Frame:
        curve, seen, not_seen = run(nu)
        picture = ages.people_and_curve("The curve, beside the true rule", age, y, curve, M)
        picture.line(ages.AGE.sweep(), chance_of_a_fan(ages.AGE.sweep()), GREY, 2, "5 4")
        picture.label(29, 0.55, "true rule", GREY, "w")
        best = int(not_seen.argmin())
        good = np.flatnonzero(not_seen < not_seen[best] + NEARLY_AS_GOOD)
        losses = evaluation.learning_curves(seen, not_seen, M, top=1.6, names=("seen", "unseen"))
        losses.band(good[0] - 0.5, good[-1] + 0.5, GREEN)
        room = count(good[-1] - good[0] + 1, "tree")
        return Frame(
            f"After {count(M, 'tree')} at ν = {nu:g}, the mean loss is {num(seen[M])} on these "
            f"{len(y)} people, and {num(not_seen[M])} on {STRANGERS:,} unseen ones. "
            f"Theirs is least, {num(not_seen[best])}, after {count(best, 'tree')}. "
            f"The shaded room to stop is {room} wide.",
            [picture, losses],
        )

    return Explorer([SOME_NU, MANY_TREES], draw)
