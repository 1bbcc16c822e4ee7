"""What a learner is told."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Verdict:
    """The reply to an answer. `message` is true anywhere, and a notebook adds how to get a hint."""

    correct: bool
    message: str
    answered: bool = True
    exercise: str = field(default="", compare=False)  # Its name, where gb.hint knows it.

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        if self.correct or not self.exercise:
            return self.message
        if not self.answered:
            return f'{self.message}, or try gb.hint("{self.exercise}").'
        return f'{self.message} For a hint, run gb.hint("{self.exercise}").'

    def _repr_html_(self) -> str:
        if self.correct:
            mark, color = "✔", "#11917f"
        elif self.answered:
            mark, color = "✘", "#c27400"
        else:
            mark, color = "✎", "#888888"
        style = f"border-left: 4px solid {color}; padding: 4px 10px; margin: 0"
        return f'<p class="mathjax_ignore" style="{style}">{mark} {escape(repr(self))}</p>'


WAITING = Verdict(False, "Not answered yet. Put your answer in place of the ...", answered=False)


class Note(str):
    """Text that shows without quotation marks."""

    def __repr__(self) -> str:
        return str(self)


def brief(value: Any) -> str:
    """Any value, short enough to stand in a sentence."""
    if isinstance(value, list) and value and isinstance(value[0], tuple):
        kinds = ", ".join(type(each).__name__ for each in value[0])
        return f"a list of ({kinds})"
    if isinstance(value, np.ndarray | np.generic):
        if value.dtype.kind == "f":
            value = np.asarray(value, float).round(4) + 0.0  # Adding 0 turns −0 into 0.
        value = value.tolist()
    text = repr(value)
    return text if len(text) <= 80 else text[:77] + "..."
