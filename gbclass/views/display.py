"""How models, rounds, trees and explanations show themselves.

One that was loaded from a pickle leaves out what it would need the training rows for.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gbclass.drawing.frame import Frame, Table
from gbclass.drawing.words import count, num, sub
from gbclass.model.named_tree import NamedTree
from gbclass.model.records import Explanation, NamedRound
from gbclass.views import arithmetic, trees
from gbclass.views.history import total_losses

if TYPE_CHECKING:
    from gbclass.model.estimator import GradientBoost


def model(fitted: GradientBoost) -> Frame:
    rounds = fitted.rounds_
    columns: dict[str, list[Any]] = {
        "round": list(range(len(rounds) + 1)),
        "first question": ["", *("".join(each.tree.questions[:1]) for each in rounds)],
        "leaves": ["", *(each.tree.n_leaves for each in rounds)],
    }
    sentence = count(len(rounds), "tree")
    if rounds[0].tree.has_rows:
        columns["total loss"] = [num(loss) for loss in total_losses(fitted)]
        sentence += f" fitted to {count(len(fitted.y_), 'row')}"
    if len(rounds) >= 8:
        for cells in columns.values():
            cells[4:-3] = ["…"]
    sentence += (
        f", for the log-odds of {fitted.classes_[1]}, from F₀ = {num(fitted.initial_log_odds_)}."
    )
    return Frame(sentence, table=_table(columns))


def one_round(this: NamedRound) -> Frame:
    columns = {"the way": _ways(this.tree)}
    sentence = f"Round {this.number}: its tree has {count(this.tree.n_leaves, 'leaf', 'leaves')}"
    if this.tree.has_rows:
        columns["rows"] = trees.members(this.tree)
        columns["Σr / Σp(1 − p)"] = arithmetic.ratios(this)
        sentence += f", and the total loss at F{sub(this.number)} is {num(this.loss)}"
    columns["γ"] = [num(gamma) for gamma in this.leaf_outputs]
    return Frame(f"{sentence}.", [trees.round_tree(this)], _table(columns))


def tree(fitted: NamedTree) -> Frame:
    columns = {"the way": _ways(fitted)}
    if fitted.has_rows:
        columns["rows"] = trees.members(fitted)
        columns["mean residual"] = [num(mean) for mean in fitted.means]
    sentence = f"A regression tree with {count(fitted.n_leaves, 'leaf', 'leaves')}."
    return Frame(sentence, [trees.residual_tree(fitted)], _table(columns))


def explanation(why: Explanation) -> Frame:
    sentence = (
        f"The log-odds add up to {num(why.log_odds)}, so the probability of {why.classes[1]} "
        f"is {num(why.probability)}, and the prediction is {why.prediction}."
    )
    return Frame(_with_missing_rule(sentence, why), table=arithmetic.ways(why))


def the_way(why: Explanation) -> Frame:
    """The first few trees, each with the leaf that one row reaches picked out."""
    visits = why.visits[:4]
    sentence = " ".join(
        f"Tree {this.number}: {arithmetic.way(this.tree, j)}, so γ = {num(this.leaf_outputs[j])}."
        for this, j in visits
    )
    pictures = [trees.round_tree(this, chosen=j) for this, j in visits]
    return Frame(_with_missing_rule(sentence, why), pictures)


def _with_missing_rule(sentence: str, why: Explanation) -> str:
    return f"{sentence} {trees.MISSING_RULE}" if why.has_missing_value else sentence


def _ways(tree: NamedTree) -> list[str]:
    return [arithmetic.way(tree, j) for j in range(tree.n_leaves)]


def _table(columns: dict[str, list[Any]]) -> Table:
    return Table(list(columns), list(zip(*columns.values(), strict=True)))
