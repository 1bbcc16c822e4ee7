"""The slides in their order, and as HTML. The live walkthrough and the slides file share it."""

from dataclasses import dataclass
from importlib.resources import files
from typing import NamedTuple

from gbclass.drawing import frame
from gbclass.drawing.typeset import typeset
from gbclass.example import Example
from gbclass.explorers.walkthrough import slides, troll2
from gbclass.views.friedman import LOOP, ROUND, STEPS

CSS = frame.CSS + files(__package__).joinpath("deck.css").read_text(encoding="utf-8")
SCRIPT = files(__package__).joinpath("deck.js").read_text(encoding="utf-8")
OPENING = "opening"


class Place(NamedTuple):
    """OPENING or a key of `STEPS`, and its round if it has one."""

    step: str
    m: int = 0


@dataclass(frozen=True)
class Deck:
    example: Example
    nu: float
    M: int
    has_opening: bool

    def places(self) -> list[Place]:
        places = [Place(OPENING)] if self.has_opening else []
        places += [Place("input"), Place("loss"), Place("1")]
        for m in range(1, self.M + 1):
            places += [Place(step, m) for step in ROUND]
        return [*places, Place("3")]

    def frame(self, place: Place, solved: bool) -> frame.Frame:
        if place.step == OPENING:
            return troll2.opening(self.M)
        model = self.example.model(self.nu)
        scene = slides.Scene(self.example, model, m=place.m or self.M, solved=solved)
        return slides.frame(place.step, scene)

    def slide_html(self, place: Place, solved: bool) -> str:
        if place.step == OPENING:
            top = f"<h2>{troll2.OPENING_TITLE}</h2>"
        else:
            step = STEPS[place.step]
            when = f", round {place.m}" if place.m else ""
            top = f"<h2>{step.name}{when}: {step.words}</h2>{formula_html(place.step)}"
        body = self.frame(place, solved).html()
        return f'<div class="gb-page" data-step="{place.step}">{top}{body}</div>'

    def algorithm_html(self, place: Place) -> str:
        """The algorithm, with the current line marked."""
        lines = []
        for key, step in STEPS.items():
            if key == ROUND[0]:
                now = f"Round m = {place.m} of {self.M}" if place.m else f"M = {self.M}"
                lines.append(f"<li><b>Step 2</b> {LOOP}<small>{now}</small></li>")
            name, marks = step.name, ""
            if key in ROUND:
                name, marks = key, ' class="gb-inner"'
            if key == place.step:
                marks += ' aria-current="step"'
            lines.append(f"<li{marks}><b>{name}</b> {step.words}</li>")
        return f'<ol class="gb-algorithm">{"".join(lines)}</ol>'


def formula_html(step: str) -> str:
    return f'<div class="gb-formula">{typeset(STEPS[step].formula, 30)}</div>'
