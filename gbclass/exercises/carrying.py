"""A number that is worked from earlier answers, any of which may have been a little off."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from gbclass.exercises.number import RIGHT, Band, Number, exactly, to_two_decimals

# From a rounder and the earlier answers, it gives the result under RIGHT, and under the message
# of each mistake what that mistake gives. It must work on arrays of answers.
Formula = Callable[..., Mapping[str, Any]]


def carried_on(
    formula: Formula,
    earlier: Sequence[Number],
    *,
    question: str,
    hint: str,
    solution: str,
    is_share: bool = False,
) -> Number:
    """An exercise that accepts whatever rightly follows from earlier answers that were accepted."""
    exact = formula(exactly, *[number.right for number in earlier])
    combinations = _every_combination(earlier)
    unrounded = formula(exactly, *combinations)
    rounded = formula(to_two_decimals, *combinations)
    drift = {}
    for message in exact:
        drift[message] = _reach(unrounded[message]).joined(_reach(rounded[message]))

    # On some tables a mistake makes no difference, and then there is nothing to tell.
    accepted = Band.around(exact[RIGHT]).joined(drift[RIGHT])
    mistakes = {}
    for message, value in exact.items():
        if not accepted.overlaps(Band.around(value).joined(drift[message])):
            mistakes[message] = float(value)
    return Number(
        question=question,
        right=float(exact[RIGHT]),
        mistakes=mistakes,
        hint=hint,
        solution=solution,
        is_share=is_share,
        drift=drift,
    )


def _every_combination(earlier: Sequence[Number]) -> list[np.ndarray]:
    """For each earlier number its likely answers, each along an axis of its own.

    Arithmetic on these arrays then tries every combination. People who share a number, such as
    the fans' residual, share its axis.
    """
    distinct = {id(number): number for number in earlier}
    axes = np.meshgrid(*[_likely_answers(number) for number in distinct.values()], sparse=True)
    axis_of = dict(zip(distinct, axes, strict=True))
    return [axis_of[id(number)] for number in earlier]


def _likely_answers(number: Number) -> np.ndarray:
    """The exact answer, both ends of what is accepted, and every two-decimal answer between."""
    low, high = number.accepted
    hundredths = np.arange(round(100 * low), round(100 * high) + 1)
    return np.array([number.right, low, high, *hundredths / 100])


def _reach(results: Any) -> Band:
    """From the least result to the greatest, whether or not they are then rounded."""
    low, high = float(np.min(results)), float(np.max(results))
    nudge = 1e-9  # A half may be rounded either way, and floats are not exact.
    return Band(min(low, round(low - nudge, 2)) - nudge, max(high, round(high + nudge, 2)) + nudge)
