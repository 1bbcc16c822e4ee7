"""How models, rounds, trees and explanations show themselves."""

from typing import Any

from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import count, num, sub
from gbclass.model.estimator import GradientBoost
from gbclass.model.records import Explanation, NamedRound, NamedTree
from gbclass.views import arithmetic, trees
from gbclass.views.history import total_losses


def frame_of(result: Any) -> Frame:
    views: dict[type, Any] = {
        GradientBoost: _model,
        NamedRound: _round,
        NamedTree: _tree,
        Explanation: explanation,
    }
    return next(view for kind, view in views.items() if isinstance(result, kind))(result)


def _model(model: GradientBoost) -> Frame:
    losses = total_losses(model)
    rows = [("0", "", "", num(losses[0]))] + [
        (str(r.number), "".join(r.tree.questions[:1]), str(r.tree.n_leaves), num(r.loss))
        for r in model.rounds_
    ]
    if len(rows) > 8:
        rows[4:-3] = [("…", "", "", "")]
    return Frame(
        f"{count(len(model.rounds_), 'tree')} fitted to {count(len(model.y_), 'row')}, "
        f"for the log-odds of {model.classes_[1]}, from F₀ = {num(model.initial_log_odds_)}.",
        table=Table(("round", "first question", "leaves", "total loss"), rows),
    )


def _round(this: NamedRound) -> Frame:
    rows = [
        (*_leaf(this.tree, j), arithmetic.ratio(this, j), num(gamma))
        for j, gamma in enumerate(this.leaf_outputs)
    ]
    return Frame(
        f"Round {this.number}: its tree has {count(len(rows), 'leaf', 'leaves')}, "
        f"and the total loss at F{sub(this.number)} is {num(this.loss)}.",
        [trees.round_tree(this)],
        Table(("the way", "rows", "Σr / Σp(1 − p)", "γ"), rows),
    )


def _tree(tree: NamedTree) -> Frame:
    rows = [(*_leaf(tree, j), num(mean)) for j, mean in enumerate(tree.means)]
    return Frame(
        f"A regression tree with {count(tree.n_leaves, 'leaf', 'leaves')}.",
        [trees.residual_tree(tree)],
        Table(("the way", "rows", "mean residual"), rows),
    )


def _leaf(tree: NamedTree, j: int) -> tuple[str, str]:
    return arithmetic.way(tree, j), trees.members(tree, j)


def explanation(why: Explanation) -> Frame:
    return Frame(
        f"The log-odds add up to {num(why.log_odds)}, so the probability of {why.classes[1]} "
        f"is {num(why.probability)}, and the prediction is {why.prediction}.",
        table=arithmetic.ways(why),
    )


def the_way(why: Explanation) -> Frame:
    """The first few trees, each with the leaf that one row reaches picked out."""
    reached = list(zip(why.rounds, why.leaves.tolist(), strict=True))[:4]
    sentence = " ".join(
        f"Tree {this.number}: {arithmetic.way(this.tree, j)}, so γ = {num(this.leaf_outputs[j])}."
        for this, j in reached
    )
    return Frame(sentence, [trees.round_tree(this, j) for this, j in reached])
