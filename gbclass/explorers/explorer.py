"""An explorer: controls with finite lists of values, and a function from values to a frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from gbclass.drawing.frame import Frame
from gbclass.drawing.words import num
from gbclass.example import MOST_TREES, USUAL_NU


def _two_decimals(value: Any) -> str:
    return num(value) if isinstance(value, float) else str(value)


@dataclass(frozen=True)
class Control:
    label: str
    values: Sequence[Any]
    start: Any
    write: Callable[[Any], str] = _two_decimals

    @property
    def texts(self) -> list[str]:
        return [self.write(each) for each in self.values]


def spaced(first: float, last: float, step: float, exact: float = inf) -> list[float]:
    """first, first + step, ..., last. An `exact` value, such as log 2, replaces its neighbour."""
    values = []
    for i in range(round((last - first) / step) + 1):
        value = round(first + i * step, 10) + 0.0  # Adding 0.0 turns −0.0 into 0.0.
        values.append(exact if abs(value - exact) < step / 2 else value)
    return values


NU = Control("learning rate ν", spaced(0.05, 1, 0.05), USUAL_NU)
TREES = Control("trees M", range(MOST_TREES + 1), 2)
THRESHOLD = Control("threshold", spaced(0.05, 0.95, 0.05), 0.5)


@dataclass(frozen=True)
class Explorer:
    """`draw` takes one value for each control, in order. It knows nothing of where it is shown."""

    controls: Sequence[Control]
    draw: Callable[..., Frame]

    def first_frame(self) -> Frame:
        return self.draw(*(control.start for control in self.controls))

    def _repr_mimebundle_(self, **_: Any) -> Any:
        from gbclass.explorers.runner import Live

        return Live(self)._repr_mimebundle_()
