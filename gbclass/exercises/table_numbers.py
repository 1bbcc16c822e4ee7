"""Each kind of number that is worked out on a fresh table: its question, mistakes and working.

`who` names people, as in "persons 1 and 3". A list of earlier numbers has one for each person.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import added, bracketed, num, operands, sub
from gbclass.exercises.carrying import carried_on
from gbclass.exercises.common import BASE_10, NO_NU, TURNED_RESIDUAL
from gbclass.exercises.number import RIGHT, Number, Rounder

Results = dict[str, Any]


def _exact(numbers: Sequence[Number]) -> np.ndarray:
    return np.array([number.right for number in numbers])


def first_guess(ones: int, zeros: int) -> Number:
    def formula(rounded: Rounder) -> Results:
        odds, p = rounded(ones / zeros), rounded(ones / (ones + zeros))
        return {
            RIGHT: np.log(odds),
            "That is the probability. F₀ is its log-odds.": p,
            "Those are the odds. Take their logarithm.": odds,
            BASE_10: np.log10(odds),
            "That divides by everyone. Divide by the people with y = 0.": np.log(p),
            "The sign is turned. The people with y = 1 go on top.": -np.log(odds),
        }

    return carried_on(
        formula,
        [],
        question="What is the first guess F₀, in log-odds?",
        hint="Count the people with y = 1, and those with y = 0. Their ratio is the odds.",
        solution=f"F₀ = log({ones} / {zeros}) = {num(np.log(ones / zeros))}",
    )


def probability(who: str, F: Number, m: int) -> Number:
    def formula(rounded: Rounder, F: Any) -> Results:
        odds = rounded(np.exp(F))
        p = odds / (1 + odds)
        return {
            RIGHT: p,
            "Those are the log-odds themselves. Turn them into a probability.": F,
            "Those are the odds. Divide them by 1 + odds.": odds,
            "That is 1 − p. The top of the fraction is exp(F).": 1 - p,
        }

    shown = num(F.right, 3)
    return carried_on(
        formula,
        [F],
        question=f"What probability p does F{sub(m)} give {who}?",
        hint="The odds are exp(F), and p is odds / (1 + odds).",
        solution=f"p = exp({shown}) / (1 + exp({shown})) = {num(formulas.probability(F.right))}",
        is_share=True,
    )


def residual(who: str, y: int, p: Number, F: Number) -> Number:
    def formula(rounded: Rounder, p: Any, F: Any) -> Results:
        return {
            RIGHT: y - p,
            TURNED_RESIDUAL: p - y,
            "That subtracts the log-odds. Subtract the probability.": y - F,
            f"That is the residual of someone with y = {1 - y}. Here y = {y}.": (1 - y) - p,
            "That subtracts 1 − p. Whatever y is, subtract p.": y - (1 - p),
        }

    return carried_on(
        formula,
        [p, F],
        question=f"What is the residual r of {who}, with y = {y}?",
        hint="A residual is observed minus predicted.",
        solution=f"r = {y} − {num(p.right, 3)} = {num(y - p.right)}",
    )


def side_mean(side: str, residuals: Sequence[Number]) -> Number:
    def formula(rounded: Rounder, *residuals: Any) -> Results:
        return {
            RIGHT: sum(residuals) / len(residuals),
            "That is their sum. Divide it by the number of people.": sum(residuals),
        }

    exact = _exact(residuals)
    terms = added(num(each, 3) for each in exact)
    return carried_on(
        formula,
        residuals,
        question=f"What is the mean residual on {side}?",
        hint="Add the residuals of the people on that side, and divide by how many there are.",
        solution=f"mean = ({terms}) / {len(exact)} = {num(exact.mean(), 3)}",
    )


def side_error(side: str, residuals: Sequence[Number], mean: Number) -> Number:
    def formula(rounded: Rounder, mean: Any, *residuals: Any) -> Results:
        return {
            RIGHT: sum(rounded((each - mean) ** 2) for each in residuals),
            "That adds the distances. Square each one first.": sum(
                abs(each - mean) for each in residuals
            ),
        }

    distances = _exact(residuals) - mean.right
    shown = operands(lambda each: np.sum(each**2), distances, digits=3)
    squares = added(f"{bracketed(each)}²" for each in shown)
    return carried_on(
        formula,
        [mean, *residuals],
        question=f"What is the squared error on {side}?",
        hint="Subtract the side's mean from each of its residuals, square, and add up.",
        solution=f"error = {squares} = {num(np.sum(distances**2), 3)}",
    )


def error_left(
    question: str, means: Sequence[Number], errors: Sequence[Number], sides: Sequence[np.ndarray]
) -> Number:
    """Each sequence is for the yes side and then the no side. `sides` holds exact residuals."""
    before = sum(np.sum(side**2) for side in sides)
    distances = sum(np.abs(side - side.mean()).sum() for side in sides)
    yes_count, no_count = map(len, sides)

    def formula(rounded: Rounder, yes: Any, no: Any) -> Results:
        return {
            RIGHT: yes + no,
            "That is the yes side alone. Add the no side's error.": yes,
            "That is the no side alone. Add the yes side's error.": no,
            "That squares the residuals. Subtract each side's mean first.": before,
            "That adds the distances. Square each one first.": distances,
            "That averages each side's squares. Add them up.": yes / yes_count + no / no_count,
            "That is the error removed. Give the error that is left.": before - (yes + no),
        }

    yes, no = _exact(errors)
    return carried_on(
        formula,
        errors,
        question=f'What squared error does "{question}" leave?',
        hint="Take each side by itself: find its mean residual, subtract that from each of its "
        "residuals, and square. Then add up all the squares.",
        solution=f"yes side: {means[0].solution}, and {errors[0].solution}\n"
        f"no side: {means[1].solution}, and {errors[1].solution}\n"
        f"both sides: {num(yes, 3)} + {num(no, 3)} = {num(yes + no)}",
    )


def curvature(who: str, p: Number) -> Number:
    def formula(rounded: Rounder, p: Any) -> Results:
        return {
            RIGHT: p * (1 - p),
            "That is p alone. Multiply it by 1 − p.": p,
            "That is 1 − p alone. Multiply it by p.": 1 - p,
            "That is p × p. The second factor is 1 − p.": p * p,
        }

    shown = num(p.right, 3)
    return carried_on(
        formula,
        [p],
        question=f"What is p(1 − p) for {who}?",
        hint="It is the same whether y is 1 or 0. Use the probability that you found before.",
        solution=f"p(1 − p) = {shown} × (1 − {shown}) = {num(p.right * (1 - p.right))}",
    )


def residual_sum(leaf: str, residuals: Sequence[Number]) -> Number:
    def formula(rounded: Rounder, *residuals: Any) -> Results:
        total = sum(residuals)
        return {
            RIGHT: total,
            TURNED_RESIDUAL: -total,
            "That is their mean. Add them, and stop there.": total / len(residuals),
            "That drops the minus signs. Keep each residual's sign.": sum(map(abs, residuals)),
        }

    return carried_on(
        formula,
        residuals,
        question=f"What is Σr, the sum of the residuals, in {leaf}?",
        hint="Add one residual for each person in the leaf, with its sign.",
        solution=f"Σr = {_written_sum(residuals)}",
    )


def curvature_sum(leaf: str, curvatures: Sequence[Number]) -> Number:
    def formula(rounded: Rounder, *curvatures: Any) -> Results:
        return {
            RIGHT: sum(curvatures),
            "That is for one person. Add one for each person in the leaf.": curvatures[0],
        }

    return carried_on(
        formula,
        curvatures,
        question=f"What is Σp(1 − p) in {leaf}?",
        hint="Add one p(1 − p) for each person in the leaf.",
        solution=f"Σp(1 − p) = {_written_sum(curvatures)}",
    )


def _written_sum(numbers: Sequence[Number]) -> str:
    exact = _exact(numbers)
    if len(exact) == 1:
        return f"{num(exact[0])}, since there is only one person"
    return f"{added(operands(np.sum, exact))} = {num(exact.sum())}"


def leaf_output(leaf: str, top: Number, bottom: Number, size: int, nu: float) -> Number:
    def formula(rounded: Rounder, top: Any, bottom: Any) -> Results:
        gamma = top / bottom
        return {
            RIGHT: gamma,
            "The sign is turned. γ has the sign of Σr.": -gamma,
            "That is the mean residual, a probability. Divide Σr by Σp(1 − p).": top / size,
            "That is the sum of ratios. Add up first, then divide once.": gamma * size,
            "That is upside down. Σr goes on top.": bottom / np.where(top == 0, np.inf, top),
            "That already includes ν, which comes only with the update.": nu * gamma,
        }

    shown = operands(lambda sums: sums[0] / sums[1], [top.right, bottom.right])
    return carried_on(
        formula,
        [top, bottom],
        question=f"What is the output γ of {leaf}?",
        hint="Divide one of the leaf's two sums by the other.",
        solution=f"γ = {shown[0]} / {shown[1]} = {num(top.right / bottom.right)}",
    )


def log_odds(who: str, F: Number, gammas: Sequence[Number], nu: float, m: int) -> Number:
    """Fₘ, from earlier log-odds and the output of one leaf in each tree since."""

    def formula(rounded: Rounder, F: Any, *gammas: Any) -> Results:
        step = sum(rounded(nu * gamma) for gamma in gammas)
        p = rounded(formulas.probability(F))
        return {
            RIGHT: F + step,
            NO_NU: F + sum(gammas),
            "That adds the step to a probability. Add it to the log-odds.": p + step,
            "That subtracts the step. Add it: γ carries its own sign.": F - step,
            "That shrinks the old log-odds too. ν multiplies γ alone.": nu * F + step,
            "That is the step. Add it to the old log-odds.": step,
            "That is the new probability. Give the log-odds.": formulas.probability(F + step),
        }

    exact = _exact([F, *gammas])
    start, *outputs = operands(lambda each: each[0] + nu * each[1:].sum(), exact)
    steps = added(f"{nu} × {bracketed(output)}" for output in outputs)
    return carried_on(
        formula,
        [F, *gammas],
        question=f"With ν = {nu}, what are the log-odds F{sub(m)} of {who}?",
        hint="The new log-odds are the old ones plus ν times the leaf's output.",
        solution=f"F{sub(m)} = {start} + {steps} = {num(exact[0] + nu * exact[1:].sum())}",
    )
