"""The live walkthrough: the slides, with buttons, sliders and an editor."""

from hashlib import sha256
from importlib.resources import files
from typing import Any

import ipywidgets as widgets

from gbclass.drawing.frame import Frame
from gbclass.example import Example, or_troll2
from gbclass.explorers import runner
from gbclass.explorers.explorer import NU, TREES
from gbclass.explorers.walkthrough import deck, troll2
from gbclass.explorers.walkthrough.clicker import Clicker
from gbclass.explorers.walkthrough.deck import OPENING, Deck, Place
from gbclass.explorers.walkthrough.editor import Editor
from gbclass.views.friedman import STEPS

CSS = deck.CSS + files(__package__).joinpath("stage.css").read_text(encoding="utf-8")


class Walkthrough(runner.App):
    """The algorithm on an example, one step to a screen. With none, it is on Troll 2.

    Buttons and keys go forward and back. With results hidden, forward first reveals.
    """

    name = "walkthrough"

    def __init__(self, example: Example | None = None) -> None:
        first = or_troll2(example)
        self.is_troll2 = first is or_troll2(None)
        self.back = widgets.Button(description="◀ Back")
        self.forward = widgets.Button(description="Next ▶")
        self.nu, self.M = runner.widget_for(NU), runner.widget_for(TREES)
        self.hide = widgets.ToggleButton(description="Hide results")
        self.edit = widgets.ToggleButton(description="Edit the table")
        self.editor = Editor(first, troll2.MORE_CHOICES if self.is_troll2 else {}, self._repaint)
        self.clicker = Clicker(example_id=sha256(str(self.editor.texts).encode()).hexdigest())
        self.algorithm = widgets.HTML().add_class("gb-steps")
        self.canvas = widgets.HTML().add_class("gb-slide")

        bar = widgets.HBox([self.back, self.forward, self.nu, self.M, self.hide, self.edit])
        side = widgets.VBox([self.algorithm, self.editor]).add_class("gb-side")
        self.widget = widgets.VBox(
            [
                runner.style_sheet(CSS),
                self.clicker,
                bar.add_class("gb-bar"),
                widgets.HBox([side, self.canvas]).add_class("gb-stage"),
                self.editor.warning,
            ]
        ).add_class("gb-walkthrough")

        self.back.on_click(lambda _: self.move(-1))
        self.forward.on_click(lambda _: self.move(+1))
        self.clicker.on_msg(self._answer)
        for control in self.nu, self.M, self.edit:
            control.observe(lambda _: self._repaint(), "value")
        self.hide.observe(self._hide_again, "value")

        for step in STEPS:  # Typeset now, so that no step keeps the class waiting.
            deck.formula_html(step)
        self.place, self.revealed = self.deck.places()[0], False
        self._repaint()

    @property
    def deck(self) -> Deck:
        return Deck(self.editor.example, self.nu.value, self.M.value, has_opening=self.is_troll2)

    @property
    def solved(self) -> bool:
        return self.revealed or not self.hide.value or self.place.step == OPENING

    def move(self, by: int) -> None:
        places = self.deck.places()
        there = places.index(self.place) + by
        if by > 0 and not self.solved:
            self.revealed = True
        elif 0 <= there < len(places):
            self.place, self.revealed = places[there], by < 0
        self._repaint()

    def still(self) -> Frame:
        return self.deck.frame(self.place, self.solved)

    def _answer(self, _clicker: Clicker, message: dict[str, Any], _buffers: Any) -> None:
        if "move" in message:
            self.move(message["move"])
        if "restore" in message:
            self._restore(message["restore"])
        self.clicker.send({})

    def _hide_again(self, _change: Any) -> None:
        self.revealed = False
        self._repaint()

    def _repaint(self) -> None:
        M = self.M.value
        if self.place.m > M:
            self.place = self.place._replace(m=M) if M else Place("1")
        runner.paint(self.canvas, lambda: self.deck.slide_html(self.place, self.solved))
        self.algorithm.value = self.deck.algorithm_html(self.place)
        self.forward.description = "Next ▶" if self.solved else "Reveal ▶"
        if self.edit.value:
            self.widget.add_class("gb-editing")
        else:
            self.widget.remove_class("gb-editing")
        self.clicker.state = self._state()

    def _state(self) -> dict[str, Any]:
        return {
            "controls": [control.value for control in (self.nu, self.M, self.hide, self.edit)],
            "good table": self.editor.good,
            "table on show": self.editor.texts,
            "place": list(self.place),
            "revealed": self.revealed,
        }

    def _restore(self, state: dict[str, Any]) -> None:
        self.nu.value, self.M.value, self.hide.value, self.edit.value = state["controls"]
        self.editor.enter(state["good table"])
        if state["table on show"] != state["good table"]:
            self.editor.enter(state["table on show"])
        self.place, self.revealed = Place(*state["place"]), state["revealed"]
        self._repaint()
