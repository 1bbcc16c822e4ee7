"""The exercises of lessons 04 to 07."""

import numpy as np

from gbclass.drawing.words import added, factor, num
from gbclass.exercises.groundwork import CLUB
from gbclass.exercises.kinds import Choice, Function, Number, Rounder, exercise
from gbclass.explorers import troll2
from gbclass.formulas import initial_log_odds, probability, residuals
from gbclass.formulas import leaf_output as output

NO_NU = "The learning rate is missing. Each leaf output is multiplied by ν."


@exercise("squared-error")
def _(r: Rounder) -> Number:
    everyone = residuals(CLUB, initial_log_odds(CLUB))
    older = everyone[2:]  # The two younger members have equal residuals, and so no error.
    gaps = r(older - r(older.mean()))
    error = r(gaps**2).sum()
    return Number(
        error,
        {
            "That squares the residuals. Subtract each side's mean first.": np.sum(everyone**2),
            "That adds the distances. Square each one first.": np.abs(gaps).sum(),
            "That is the mean of the squares. Add them, and stop there.": error / len(CLUB),
            "That is the error removed. Give the error that is left.": np.sum(everyone**2) - error,
        },
        hint="Take each side by itself: find its mean, subtract it from each residual, and square.",
        steps=f"yes side: both residuals equal their mean, so the error is 0\n"
        f"no side: the mean is {num(older.mean(), 3)}\n"
        f"error = {added(num(gap**2, 3) for gap in gaps)} = {num(error)}",
    )


@exercise("split-error")
def _() -> Function:
    def split_error(residuals: np.ndarray, says_yes: np.ndarray) -> float:
        yes, no = residuals[says_yes], residuals[~says_yes]
        return np.sum((yes - yes.mean()) ** 2) + np.sum((no - no.mean()) ** 2)

    r = np.array([0.5, 0.1, -0.6, 0.3, -0.2])
    return Function(
        split_error,
        [(r, np.arange(5) < 2), (r, r > 0), (r[:3], np.array([True, False, False]))],
        {
            "That is the yes side alone.": lambda r, yes: r[yes].var() * yes.sum(),
            "That uses one mean for both sides.": lambda r, yes: r.var() * len(r),
            "That averages each side's squares.": lambda r, yes: r[yes].var() + r[~yes].var(),
        },
        hint="residuals[says_yes] is one side, and residuals[~says_yes] is the other.",
    )


@exercise("split-slider")
def _() -> Choice:
    popcorn, _, age, _ = troll2.model().rounds_[1].tree.candidates()
    return Choice(
        "age" if age.error < popcorn.error else "popcorn",
        {
            "popcorn": "That leaves the two residuals that are furthest apart in one leaf.",
            "age": f"It leaves {num(age.error)}, and popcorn leaves {num(popcorn.error)}.",
            "tie": "They tied in round 1, but persons 1 and 2 now have different residuals.",
        },
        hint="Each question leaves two people together. Whose residuals are closer?",
    )


def _leaf(r: Rounder, y: np.ndarray, p: np.ndarray, more: dict[str, float]) -> Number:
    """A leaf's output, with the mistakes that every such exercise shares."""
    tops, bottoms = r(y - r(p)), r(r(p) * (1 - r(p)))
    gamma = tops.sum() / bottoms.sum()
    return Number(
        gamma,
        {
            "That is the mean residual, a probability. Divide by Σp(1 − p).": tops.mean(),
            "That is the sum of ratios. Add up first, then divide once.": r(tops / bottoms).sum(),
            "The sign is turned. A residual is y − p.": -gamma,
            "That is the sum of the residuals, which is only the top.": tops.sum(),
            **more,
        },
        hint="Add the leaf's residuals. Add its values of p(1 − p). Then divide.",
        steps=f"Σr = {added(num(top, 3) for top in tops)} = {num(tops.sum(), 3)}\n"
        f"Σp(1 − p) = {added(num(each, 3) for each in bottoms)} = {num(bottoms.sum(), 3)}\n"
        f"γ = {num(tops.sum(), 3)} / {num(bottoms.sum(), 3)} = {num(gamma)}",
    )


@exercise("leaf-output")
def _(r: Rounder) -> Number:
    model = troll2.model()
    first = model.rounds_[0]
    y, F = model.y_[1:], first.log_odds_before[1:]
    more = {
        "That is the bottom of the true loss. The formula finds the parabola's.": -F[0],
        "That is the other leaf, the popcorn lover's.": first.leaf_outputs[0],
        "That already includes ν, which comes only with the update.": first.steps[1],
    }
    return _leaf(r, y, probability(F), more)


@exercise("club-leaf-output")
def _(r: Rounder) -> Number:
    y, p = np.array([1, 1, 0]), np.array([0.5, 0.3, 0.2])
    mean = np.mean((y - p) / (p * (1 - p)))
    return _leaf(r, y, p, {"That is the mean of the ratios. Add up first, then divide.": mean})


@exercise("parabola-slider")
def _() -> Choice:
    gamma = output(troll2.model().y_[1:], -1.0)
    return Choice(
        ("negative", "zero", "positive")[int(np.sign(gamma)) + 1],
        {
            "negative": "It is negative while p is above one half. What is p at log-odds −1?",
            "zero": "The two residuals cancel only at p = 0.5. What is p at log-odds −1?",
            "positive": f"It is {num(gamma)}. With p below one half, the fan pulls harder.",
        },
        hint="Find p at log-odds −1, and add the residuals of one fan and one non-fan.",
    )


@exercise("update")
def _(r: Rounder) -> Number:
    F, gamma, nu = 0.41, -1.11, 0.5
    step = r(nu * gamma)
    return Number(
        F + step,
        {
            NO_NU: F + gamma,
            "That adds the step to a probability. Add it to the log-odds.": r(probability(F))
            + step,
            "That subtracts the step. Add it: γ carries its own sign.": F - step,
            "That shrinks the old log-odds too. ν multiplies γ alone.": nu * (F + gamma),
            "That is the step. Add it to the old log-odds.": step,
            "That is the new probability. Give the log-odds.": probability(F + step).item(),
        },
        hint="The new log-odds are the old ones plus ν times the leaf's output.",
        steps=f"F₁ = {F} + {nu} × {factor(gamma)} = {num(F + step, 3)}",
    )


@exercise("next-round")
def _(r: Rounder) -> Number:
    y, before, p = np.array([1, 0]), np.array([0.6, 0.6]), np.array([0.9, 0.7])
    old, mixed = (np.sum(y - before) / r(each * (1 - each)).sum() for each in (before, p))
    stale = {
        "Those are the residuals of the round before. Find new ones from the new p.": mixed,
        "Those are the residuals and the p of the round before. Use the new p.": old,
    }
    return _leaf(r, y, p, stale)


@exercise("nu-slider")
def _() -> Choice:
    before, after = (troll2.model(nu).rounds_[1].loss for nu in (0.8, 0.2))
    return Choice(
        "higher" if after > before else "lower",
        {
            "higher": f"It is {num(after)} against {num(before)}. Smaller steps need more trees.",
            "lower": "Smaller steps can pay off in the end, but M is still 2 here.",
        },
        hint="Every step goes downhill. How far do two short steps get?",
    )


@exercise("prediction")
def _(r: Rounder) -> Number:
    start, nu, gammas = 0.41, 0.5, np.array([1.67, -0.6])
    steps = r(nu * gammas)
    F = start + steps.sum()
    p = probability(F).item()
    return Number(
        p,
        {
            "Those are the log-odds. Turn them into a probability.": F,
            NO_NU: probability(start + gammas.sum()).item(),
            "That adds up probabilities. Add the log-odds, and convert once.": r(
                probability([start, *steps])
            ).sum(),
            "That adds the steps to a probability. Add them to F₀.": r(probability(start))
            + steps.sum(),
            "The first guess F₀ is missing from the sum.": probability(steps.sum()).item(),
            "That is the probability of not loving the film.": 1 - p,
        },
        hint="Start from F₀, add ν times each output, and only then turn the sum into p.",
        steps=f"F = {start} + {added(f'{nu} × {factor(each)}' for each in gammas)} = {num(F, 3)}\n"
        f"p = exp({num(F, 3)}) / (1 + exp({num(F, 3)})) = {num(p)}",
    )


@exercise("predict-function")
def _() -> Function:
    def predicted_probability(F0: float, nu: float, gammas: np.ndarray) -> float:
        F = F0 + nu * np.sum(gammas)
        return np.exp(F) / (1 + np.exp(F))

    return Function(
        predicted_probability,
        [(0.4, 0.5, np.array([1.5, -0.6])), (-1.0, 0.1, np.array([2.0, 1.0, -0.5]))],
        {
            "Those are the log-odds.": lambda F0, nu, gammas: F0 + nu * gammas.sum(),
            NO_NU: lambda F0, nu, gammas: probability(F0 + gammas.sum()),
            "F₀ is missing.": lambda F0, nu, gammas: probability(nu * gammas.sum()),
            "That adds up probabilities.": lambda F0, nu, g: probability([F0, *nu * g]).sum(),
        },
        hint="Two lines: add up the log-odds, then convert them.",
    )


@exercise("one-tree-slider")
def _() -> Choice:
    F = troll2.model(0.1).rounds_[0].log_odds
    return Choice(
        str(np.sum(F > 0)),
        {
            "0": "Everyone starts above one half. Could one small step bring them all below?",
            "1": "The tree does favour person 1. But where do the other two start from?",
            "2": "That is the truth. But can a step of ν × γ take anyone from F₀ to below 0?",
            "3": f"The lowest log-odds are {num(F.min())}, which is still above 0.",
        },
        hint="A verdict changes only when the log-odds cross 0. Work out F₀ + ν × γ for each leaf.",
    )
