"""The exercises of lesson 13: other losses."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import added, listed, num
from gbclass.exercises.bank import exercise
from gbclass.exercises.common import NO_NU
from gbclass.exercises.number import Number, Rounder


@exercise("mass-update")
def mass_update() -> Number:
    masses, F, nu = np.array([3900, 4300, 4700]), 4000, 0.1
    residuals = masses - F
    gamma = residuals.mean()
    return Number(
        question=f"**Exercise: by hand.** Three birds that weigh {listed(masses)} grams share a "
        f"leaf, and the model so far predicts {F} grams for each. With squared error and "
        f"$\\nu = {nu}$, what does it predict for them after this round?",
        right=F + nu * gamma,
        mistakes={
            NO_NU: F + gamma,
            "That is the leaf's output. Multiply it by ν, and add it to the prediction.": gamma,
            "That is the step. Add it to the prediction so far.": nu * gamma,
            "That adds the residuals up. The output is their mean.": F + nu * residuals.sum(),
            "The sign is turned. A residual is y − F.": F - nu * gamma,
            "That takes the mean of the masses for the output. It is the mean of the residuals.": (
                F + nu * masses.mean()
            ),
        },
        hint="Find the three residuals y − F, and then the leaf's output. Step 2D has not changed.",
        solution=f"γ = ({added(num(each, 0) for each in residuals)}) / 3 = {num(gamma, 0)}\n"
        f"F = {F} + {nu} × {num(gamma, 0)} = {num(F + nu * gamma, 0)}",
    )


@exercise("softmax-residual")
def softmax_residual(rounded: Rounder) -> Number:
    scores = np.array([0.5, 2.0, 1.0])
    powers = rounded(np.exp(scores))
    p = rounded(powers / powers.sum())
    return Number(
        question=f"**Exercise: by hand.** A bird has the scores {scores[0]} for Adelie, "
        f"{scores[1]} for Chinstrap and {scores[2]} for Gentoo. It is really a Gentoo. What is "
        "its residual in the tree for *Chinstrap*?",
        right=-p[1],
        mistakes={
            "That is its residual in the tree for Gentoo, its own species.": 1 - p[2],
            "That is the probability of Chinstrap. The residual is y − p.": p[1],
            "That takes y = 1. In this tree, y is 1 only for a Chinstrap.": 1 - p[1],
            "That is its residual in the tree for Adelie.": -p[0],
            "That turns one score into a probability by itself. The softmax divides by the total "
            "over all three classes.": -float(formulas.probability(scores[1])),
            "That subtracts the score. Turn the scores into probabilities first.": -scores[1],
        },
        hint="Raise e to each score, and divide Chinstrap's by the total. Is its y 1 or 0?",
        solution=f"total = {added(f'exp({each})' for each in scores)} = {num(powers.sum(), 3)}\n"
        f"p = {num(powers[1], 3)} / {num(powers.sum(), 3)} = {num(p[1])}\n"
        f"r = 0 − {num(p[1])} = {num(-p[1])}",
    )
