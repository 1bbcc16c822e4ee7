"""The algorithm, one step to a screen, for a projector."""

from importlib.resources import files
from typing import Any

import ipywidgets as widgets
import pandas as pd

from gbclass.drawing.frame import CSS, Frame
from gbclass.example import Example, troll2
from gbclass.explorers import runner
from gbclass.explorers.explorer import NU, TREES
from gbclass.explorers.walkthrough import slides
from gbclass.explorers.walkthrough.clicker import Clicker
from gbclass.explorers.walkthrough.editor import Editor
from gbclass.explorers.walkthrough.slides import Place, Worked
from gbclass.views.friedman import STEPS

STAGE_CSS = files(__package__).joinpath("stage.css").read_text(encoding="utf-8")


class Walkthrough(runner.App):
    """Buttons and keys go forward and back. With results hidden, forward first reveals."""

    name = "walkthrough"

    def __init__(self) -> None:
        self.place, self.revealed = Place("input"), False
        self.back, self.forward = (widgets.Button(description=d) for d in ("◀ Back", "Next ▶"))
        self.nu, self.M = runner.widget_for(NU), runner.widget_for(TREES)
        self.hide = widgets.ToggleButton(description="Hide results")
        self.edit = widgets.ToggleButton(description="Edit the table")
        self.clicker, self.editor = Clicker(), Editor(self._use_table)
        self.algorithm, self.canvas = widgets.HTML(), widgets.HTML().add_class("gb-slide")
        self.editor.layout.display = "none"
        self.editor.reset()

        bar = [self.back, self.forward, self.nu, self.M, self.hide, self.edit]
        side = widgets.VBox([self.algorithm, self.editor]).add_class("gb-side")
        stage = widgets.HBox([side, self.canvas]).add_class("gb-stage")
        parts = [runner.style_sheet(CSS + STAGE_CSS), self.clicker, widgets.HBox(bar), stage]
        self.widget = widgets.VBox(parts).add_class("gb-walkthrough")
        parts[2].add_class("gb-bar")

        self.back.on_click(lambda _: self.move(-1))
        self.forward.on_click(lambda _: self.move(+1))
        self.clicker.on_msg(lambda _widget, message, _buffers: self.move(message["move"]))
        self.nu.observe(self._repaint, "value")
        self.M.observe(self._repaint, "value")
        self.hide.observe(self._hide_again, "value")
        self.edit.observe(self._swap_side, "value")
        for step in STEPS.values():  # Typeset now, so that no step keeps the class waiting.
            slides.formula_html(step)

    @property
    def solved(self) -> bool:
        return self.revealed or not self.hide.value

    def move(self, by: int) -> None:
        places = slides.places(self.M.value)
        there = places.index(self.place) + by
        if by > 0 and not self.solved:
            self.revealed = True
        elif 0 <= there < len(places):
            self.place, self.revealed = places[there], by < 0
        self._repaint()

    def still(self) -> Frame:
        return slides.slide(self.worked, self.place, self.M.value, self.solved)

    def _use_table(self, X: pd.DataFrame, y: pd.Series, new: dict[str, Any]) -> None:
        self.example = Example(X, y.rename(troll2().target), new, troll2().yes, troll2().no)
        self._repaint()

    @property
    def worked(self) -> Worked:
        return Worked(self.example, self.example.model(self.nu.value))

    def _hide_again(self, _change: Any) -> None:
        self.revealed = False
        self._repaint()

    def _swap_side(self, _change: Any) -> None:
        self.editor.layout.display = None if self.edit.value else "none"
        self.algorithm.layout.display = "none" if self.edit.value else None

    def _repaint(self, _change: Any = None) -> None:
        M = self.M.value
        if self.place.m > M:
            self.place = self.place._replace(m=M) if M else Place("1")
        runner.paint(
            self.canvas, lambda: slides.slide_html(self.worked, self.place, M, self.solved)
        )
        self.algorithm.value = slides.algorithm_html(self.place, M)
        self.forward.description = "Next ▶" if self.solved else "Reveal ▶"
