"""Each symbol of the course, for the reference page."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from gbclass import formulas
from gbclass.drawing.frame import Table
from gbclass.drawing.words import num
from gbclass.views.trees import members

if TYPE_CHECKING:
    from gbclass.model.estimator import GradientBoost


def symbols(model: GradientBoost, new: Any) -> Table:
    """Meanings, values in this model, names in gbclass, and the lessons that derive them."""
    first, F0, why = model.rounds_[0], model.initial_log_odds_, model.explain(new)

    def each(values: Any) -> str:
        return ", ".join(map(num, np.ravel(values)))

    leaves = "; ".join(members(first.tree))
    rows = [
        ("xᵢ", "the measurements in row i", "a row of the table", "X", "00"),
        ("n", "the number of rows", str(len(model.y_)), "len(X)", "00"),
        ("yᵢ", "its label, 1 or 0", ", ".join(f"{y:d}" for y in model.y_), "y", "00"),
        ("p", "the probability that y is 1", each(formulas.probability(F0)), "probability", "00"),
        ("F", "the log-odds of p", each(F0), "log_odds", "00"),
        ("L", "a row's loss", each(formulas.loss(model.y_, F0)), "loss", "01"),
        ("F₀", "the first guess", each(F0), "initial_log_odds", "02"),
        ("rᵢ,ₘ", "residual: minus the slope of L", each(first.residuals), "residuals", "03"),
        ("Rⱼ,ₘ", "the rows in leaf j of tree m", leaves, "fit_tree", "04"),
        ("γⱼ,ₘ", "a leaf's output, in log-odds", each(first.leaf_outputs), "leaf_output", "05"),
        ("ν", "the learning rate", f"{model.learning_rate:g}", "learning_rate", "06"),
        ("M", "the number of trees", str(len(model.rounds_)), "n_estimators", "00, 06"),
        ("Fₘ(xᵢ)", "log-odds after round m", each(first.log_odds), "rounds_[m - 1].log_odds", "06"),
        ("F(x)", "the new row's log-odds", each(why.log_odds), "decision_function", "07"),
        ("p(x)", "the new row's probability", each(why.probability), "predict_proba", "07"),
    ]
    return Table(("symbol", "meaning", "in this model", "in gbclass", "lesson"), rows)
