"""An exercise whose answer is a number, worked by hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from gbclass.drawing.words import num
from gbclass.exercises.answers import read_number
from gbclass.exercises.verdict import Verdict

RIGHT = "right"  # Stands for the right answer, among the messages of the mistakes.
HALF_A_DIGIT = 0.00501  # Rounding to two decimals moves a number this far at most.
LAST_DIGIT = 0.0101  # An answer may be one off in its second decimal.
CLOSE = 0.05

Rounder = Callable[[Any], Any]


def exactly(x: Any) -> Any:
    return x


def to_two_decimals(x: Any) -> Any:
    return np.round(x, 2)


class Band(NamedTuple):
    """The numbers from low to high, both included."""

    low: float
    high: float

    @classmethod
    def around(cls, value: float, reach: float = LAST_DIGIT) -> "Band":
        return cls(float(value) - reach, float(value) + reach)

    def holds(self, value: Any) -> bool:
        return bool(self.low <= value <= self.high)

    def overlaps(self, other: "Band") -> bool:
        return self.low <= other.high and other.low <= self.high

    def joined(self, other: "Band") -> "Band":
        return Band(min(self.low, other.low), max(self.high, other.high))


@dataclass(frozen=True)
class NumberReplies:
    """Every reply to a number, as plain data. The first band that holds the answer wins."""

    bands: list[tuple[Band, Verdict]]
    otherwise: Verdict
    unreadable: Verdict  # For an answer that is no number.


@dataclass(frozen=True, kw_only=True)
class Number:
    question: str  # In Markdown.
    right: float
    mistakes: Mapping[str, float]  # Each message, and the number that earns it.
    hint: str
    solution: str
    is_share: bool = False  # A probability or a share, which some will give as a percentage.
    # Where rounding along the way can take the right answer, and each mistake.
    drift: Mapping[str, Band] = field(default_factory=dict)

    def also_accepting(self, by_hand: "Number") -> "Number":
        """This exercise, allowing for the numbers that it gives when each step is rounded."""
        return replace(self, drift=by_hand.bands())

    def bands(self) -> dict[str, Band]:
        """The answers that count as RIGHT, and those that count as each mistake."""
        bands = {}
        for message, value in {RIGHT: self.right, **self.mistakes}.items():
            band = Band.around(value)
            bands[message] = band.joined(self.drift.get(message, band))
        return bands

    @property
    def accepted(self) -> Band:
        return self.bands()[RIGHT]

    def replies(self) -> NumberReplies:
        table = [(Band.around(self.right, HALF_A_DIGIT), Verdict(True, "Right."))]

        # Between one edge of a band and the next, every answer has the same explanations.
        bands = self.bands()
        edges = sorted({edge for band in bands.values() for edge in band})
        for low, high in pairwise(edges):
            found = [message for message, band in bands.items() if band.holds((low + high) / 2)]
            if found:
                table.append((Band(low, high), self._explain(found)))

        if self.is_share:
            percentages = Band(100 * self.accepted.low, 100 * self.accepted.high)
            advice = "Not yet. That is a percentage. Give it as a number from 0 to 1."
            table.append((percentages, Verdict(False, advice)))
        close = Verdict(False, "Close. Keep two decimals throughout.")
        table.append((Band.around(self.right, CLOSE), close))

        return NumberReplies(
            bands=table,
            otherwise=Verdict(False, "Not yet. Go through it once more."),
            unreadable=Verdict(False, "This needs one number, written like 2.5, -1.25 or -5/4."),
        )

    def judge(self, answer: Any) -> Verdict:
        replies, number = self.replies(), read_number(answer)
        if number is None:
            return replies.unreadable
        if number != number:
            return Verdict(False, "That is NaN. Look for 0 / 0, or the log of a negative number.")
        for band, verdict in replies.bands:
            if band.holds(number):
                return verdict
        return replies.otherwise

    def _explain(self, found: list[str]) -> Verdict:
        """The verdict on an answer that could have come about in each of these ways."""
        mistakes = [message for message in found if message != RIGHT]
        told = " The other possibility: ".join(mistakes)
        if RIGHT in found and mistakes:
            return Verdict(
                True,
                f"That is within rounding of the answer, {num(self.right)}, but it may be so by "
                f"chance, because a mistake gives the same number. Check your working: {told}",
            )
        if RIGHT in found:
            return Verdict(True, f"Right. With no rounding along the way it is {num(self.right)}.")
        if len(mistakes) > 1:
            return Verdict(False, f"Not yet, and more than one mistake gives that number. {told}")
        return Verdict(False, f"Not yet. {told}")
