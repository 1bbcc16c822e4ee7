"""The baselines for a slider. They run in a notebook, beside the lessons."""

from typing import Any

import ipywidgets as widgets
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.metrics import log_loss

import gbclass as gb
from gbclass.drawing.frame import CSS, Frame
from gbclass.explorers import runner
from gbclass.explorers.explorer import Explorer


def slider() -> widgets.SelectionSlider:
    return widgets.SelectionSlider(options=[i / 20 for i in range(1, 21)], value=0.8)


def recipe(X: Any, y: Any, M: int, leaves: int) -> None:
    """The usual way: interact, a scikit-learn refit, and two panels through plt.show()."""
    X = pd.get_dummies(X, drop_first=True, dtype=float).to_numpy()

    @widgets.interact(nu=slider())
    def draw(nu: float) -> None:
        model = GradientBoostingClassifier(
            n_estimators=M, learning_rate=nu, max_leaf_nodes=leaves, max_depth=None
        ).fit(X, y)
        stages = np.array([p[:, 1] for p in model.staged_predict_proba(X)])
        _, (left, right) = plt.subplots(1, 2, figsize=(8.5, 2.8))
        left.plot(stages[:, :3])
        left.set(title=f"probability, loss {log_loss(y, stages[-1]):.2f}", xlabel="round")
        right.plot(model.train_score_)
        right.set(title="loss", xlabel="round")
        plt.show()


def troll2() -> None:
    recipe(*gb.load_troll2(), M=2, leaves=2)


def two_measurements() -> None:
    X, sex = gb.load_penguins()
    X = X[["bill_depth_mm", "body_mass_g"]].sample(222, random_state=0)
    recipe(X, sex[X.index], M=100, leaves=8)


def crowd() -> None:
    recipe(pd.DataFrame({"x": [0, 0] + [1] * 30}), np.arange(32) == 0, M=1, leaves=2)


def penguins() -> None:
    recipe(*gb.load_penguins(), M=100, leaves=8)


class Asking(runner.App):
    """An explorer on plain ipywidgets: each move goes to the kernel, which sends one frame."""

    name = "asking"

    def __init__(self, explorer: Explorer):
        self.explorer, self.canvas = explorer, widgets.HTML()
        self.controls = [runner.widget_for(control) for control in explorer.controls]
        style = widgets.HTML(f"<style>{CSS}</style>", layout={"display": "none"})
        self.widget = widgets.VBox([style, runner.row(self.controls), self.canvas])
        for control in self.controls:
            control.observe(self.repaint, "value")
        self.repaint()

    def still(self) -> Frame:
        return self.explorer.draw(*(control.value for control in self.controls))

    def repaint(self, _change: Any = None) -> None:
        self.canvas.value = self.still().html()


def fit_first(overfitting: Explorer) -> Asking:
    """Without frames sent ahead, a slider is spared a fit only if every fit comes first."""
    nu, M, leaves = overfitting.controls
    for rate in nu.values:
        for size in leaves.values:
            overfitting.draw(rate, M.start, size)
    return Asking(overfitting)
