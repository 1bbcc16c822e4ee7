"""The explorers of lesson 08: a penguin's sex, from its bill depth and body mass."""

from functools import cache
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import StratifiedKFold, train_test_split

from gbclass import formulas
from gbclass.drawing.frame import Frame
from gbclass.drawing.plot import Axis
from gbclass.drawing.svg import BLUE, RED
from gbclass.drawing.words import count, num
from gbclass.explorers.explorer import THRESHOLD, Control, Explorer
from gbclass.model.estimator import GradientBoost
from gbclass.tables.shipped import load_penguins
from gbclass.views import evaluation
from gbclass.views.history import total_losses

NAMES = "female", "male"
DEPTH = Axis("bill depth, mm", 12.5, 22, range(14, 23, 2))
MASS = Axis("body mass, g", 2500, 6500, range(3000, 6001, 1000))
CELLS = 64  # Along each side of the probability surface.
NU = Control("learning rate ν", [0.02, 0.05, 0.1, 0.3, 1.0], 0.1)
TREES = Control("trees M", [0, 1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200], 10)
LEAVES = Control("leaves", [2, 4, 8, 16, 32], 8)


class Run(NamedTuple):
    """One fit, kept as its mean losses by round, and its surface for each M on the slider."""

    training: np.ndarray
    held_out: np.ndarray
    surfaces: dict[int, np.ndarray]


@cache
def _birds() -> tuple[np.ndarray, np.ndarray]:
    X, sex = load_penguins()
    return X[["bill_depth_mm", "body_mass_g"]].to_numpy(), (sex == "male").to_numpy()


@cache
def _split() -> list[np.ndarray]:
    """X to train on, X held out, and the two y. Lesson 08 makes the same split in view."""
    X, y = _birds()
    return train_test_split(X, y, test_size=1 / 3, stratify=y, random_state=0)


def _cell_centers(axis: Axis) -> np.ndarray:
    edges = axis.sweep(CELLS + 1)
    return (edges[:-1] + edges[1:]) / 2


@cache
def run(nu: float, leaves: int) -> Run:
    """Fit every round at once, so that moving M only reads the record."""
    X, X_held, y, y_held = _split()
    model = GradientBoost(TREES.values[-1], nu, leaves).fit(X, y)
    depths, masses = np.meshgrid(_cell_centers(DEPTH), _cell_centers(MASS))
    grid = np.column_stack([depths.ravel(), masses.ravel()])
    stages = [np.full(len(grid), model.initial_log_odds_), *model.staged_decision_function(grid)]
    surfaces = {M: formulas.probability(stages[M]).reshape(CELLS, CELLS) for M in TREES.values}
    return Run(
        training=total_losses(model) / len(y),
        held_out=evaluation.mean_losses(model, X_held, y_held),
        surfaces=surfaces,
    )


def overfitting() -> Explorer:
    """The probability surface, beside the training and held-out loss."""
    X, _, y, _ = _split()

    def draw(nu: float, M: int, leaves: int) -> Frame:
        training, held_out, surfaces = run(nu, leaves)
        picture = evaluation.surface(
            "Circles are males, and squares females", DEPTH, MASS, surfaces[M]
        )
        for birds, color in (X[y], BLUE), (X[~y], RED):
            picture.dots(birds[:, 0], birds[:, 1], color, 2.5)
        best = int(held_out.argmin())
        if held_out[M] <= held_out[best] + 0.02:
            state = "This is about as good as these settings get."
        elif best < M:
            state = "The trees since then have learned these birds, not penguins: overfitting."
        else:
            state = "More trees would still help."
        return Frame(
            f"After {count(M, 'tree')}, the mean loss is {num(training[M])} on the training birds "
            f"and {num(held_out[M])} on the held-out ones. The held-out loss is least, "
            f"{num(held_out[best])}, after {count(best, 'tree')}. {state}",
            [picture, evaluation.learning_curves(training, held_out, M, top=1.25)],
        )

    return Explorer([NU, TREES, LEAVES], draw)


def threshold() -> Explorer:
    """The held-out birds, and the two kinds of mistake that a threshold trades."""
    X, X_held, y, y_held = _split()
    best = int(run(NU.start, LEAVES.start).held_out.argmin())
    p = GradientBoost(best, NU.start, LEAVES.start).fit(X, y).predict_proba(X_held)[:, 1]

    def draw(cut: float) -> Frame:
        table = evaluation.confusion(y_held, p > cut, NAMES)
        (_, found, missed), (_, mistaken, _) = table.rows
        return Frame(
            f"With the threshold at {num(cut)}, the model finds {found} of the {found + missed} "
            f"held-out males, and calls {count(mistaken, 'female')} male.",
            [evaluation.strips("Right of the line is called male", y_held, p, NAMES, cut)],
            table,
        )

    return Explorer([THRESHOLD], draw)


@cache
def rare(copies: int) -> tuple[np.ndarray, np.ndarray]:
    """With males thinned to 5%: each bird's sex, and its probability from a model that was
    trained without it, on rows where every male stands `copies` times."""
    X, y = _birds()
    males, females = np.flatnonzero(y), np.flatnonzero(~y)
    few = np.random.RandomState(0).permutation(males)[: round(len(females) * 5 / 95)]
    kept = np.concatenate([females, few])
    X, y = X[kept], y[kept]
    p = np.empty(len(y))
    for train, held in StratifiedKFold(len(few)).split(X, y):
        train = np.repeat(train, np.where(y[train], copies, 1))
        p[held] = GradientBoost(30, 0.1, 2).fit(X[train], y[train]).predict_proba(X[held])[:, 1]
    return y, p


def rare_males() -> Explorer:
    """What repeating the rare rows does to the probabilities, beside what a threshold does."""
    repeats = Control("copies of a male", [1, 2, 3, 5, 10, 18], 1)

    def draw(copies: int, cut: float) -> Frame:
        y, p = rare(copies)
        table = evaluation.confusion(y, p > cut, NAMES)
        return Frame(
            f"{y.sum()} of these {len(y)} birds are male, or {y.mean():.0%}. Trained on "
            f"{count(copies, 'copy', 'copies')} of each male, the model's probabilities average "
            f"{p.mean():.0%}, and its mean held-out loss is "
            f"{num(formulas.loss(y, formulas.log_odds(p)).mean())}.",
            [evaluation.strips("More copies push the birds to the right", y, p, NAMES, cut)],
            table,
        )

    return Explorer([repeats, THRESHOLD], draw)
