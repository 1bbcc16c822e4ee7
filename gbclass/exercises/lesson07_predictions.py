"""The exercises of lesson 07: predictions."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import added, factor, listed, num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice, Option, find_the_mistake
from gbclass.exercises.common import CLUB_F0, NO_NU, three_peoples_log_odds
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number, Rounder


@exercise("one-tree-slider")
def one_tree_slider() -> Choice:
    nu = 0.1
    F = three_peoples_log_odds(M=1, nu=nu)
    return Choice(
        question=f"**Exercise: predict.** Take just one tree, with $\\nu = {nu}$. How many of our "
        'three people are predicted to love Troll 2? Answer `"0"`, `"1"`, `"2"` or `"3"`.',
        right=str(np.sum(F > 0)),
        choices={
            "0": "Everyone starts above one half. Could one small step bring them all below?",
            "1": "The tree does favor person 1. But where do the other two start from?",
            "2": "Two of them do love it, but the question is what the model predicts. "
            "Can one step of ν × γ take anyone from F₀ to below 0?",
            "3": f"The lowest log-odds are {num(F.min())}, which is still above 0.",
        },
        hint="A verdict changes only when the log-odds cross 0. Work out F₀ + ν × γ for each leaf.",
    )


@exercise("prediction")
def prediction(rounded: Rounder) -> Number:
    F0, nu, gammas = CLUB_F0, 0.5, np.array([1.67, -0.6])
    steps = rounded(nu * gammas)
    F = F0 + steps.sum()
    p = float(formulas.probability(F))

    without_nu = float(formulas.probability(F0 + gammas.sum()))
    without_F0 = float(formulas.probability(steps.sum()))
    each_converted = rounded(formulas.probability([F0, *steps])).sum()
    added_to_p = rounded(formulas.probability(F0)) + steps.sum()
    products = added(f"{nu} × {factor(gamma)}" for gamma in gammas)
    return Number(
        question=f"**Exercise: by hand.** The film club's model has $F_0 = {F0}$ and "
        f"$\\nu = {nu}$. A visitor reaches leaves with the outputs {listed(map(num, gammas))}. "
        "What is the probability that the visitor is a fan?",
        right=p,
        is_share=True,
        mistakes={
            "Those are the log-odds. Turn them into a probability.": F,
            NO_NU: without_nu,
            "That adds up probabilities. Add the log-odds, and convert once.": each_converted,
            "That adds the steps to a probability. Add them to F₀.": added_to_p,
            "The first guess F₀ is missing from the sum.": without_F0,
            "That is the probability of not loving the film.": 1 - p,
        },
        hint="Start from F₀, add ν times each output, and only then turn the sum into p.",
        solution=f"F = {F0} + {products} = {num(F, 3)}\n"
        f"p = exp({num(F, 3)}) / (1 + exp({num(F, 3)})) = {num(p)}",
    )


@exercise("prediction-mistake")
def prediction_mistake() -> Choice:
    F0, nu, gammas = -0.7, 0.5, np.array([1.6, 0.4])
    steps = nu * gammas
    F = F0 + steps.sum()
    p = formulas.probability(F)
    return find_the_mistake(
        f"A model has $F_0 = {F0}$ and $\\nu = {nu}$. A visitor reaches leaves with the outputs "
        f"{listed(map(num, gammas))}. We want the verdict, with a threshold of 0.5.",
        [
            Option(
                f"The first tree's step is {nu} × {num(gammas[0])} = {num(steps[0])}.",
                "That line is right: a step is ν times the output of the leaf that is reached.",
            ),
            Option(
                f"The second tree's step is {nu} × {num(gammas[1])} = {num(steps[1])}.",
                "That line is right. Every tree has the same ν, and is multiplied by it once.",
            ),
            Option(
                f"The sum is {added(map(num, [F0, *steps]))} = {num(F)}.",
                "That line is right: F₀ goes in whole, with no ν. What kind of number is the sum?",
            ),
            Option(
                f"{num(F)} is below 0.5, so the visitor is predicted not to be a fan.",
                "That line compares log-odds with a threshold that is meant for a probability. "
                f"Here p = exp({num(F)}) / (1 + exp({num(F)})) = {num(p)}, "
                "so the visitor is predicted to be a fan.",
                is_answer=True,
            ),
        ],
        hint="Say of each number whether it is a probability or log-odds.",
    )


@exercise("predict-function")
def predict_function() -> Function:
    def predicted_probability(F0: float, nu: float, gammas: np.ndarray) -> float:
        F = F0 + nu * np.sum(gammas)
        return np.exp(F) / (1 + np.exp(F))

    def each_converted(F0: float, nu: float, gammas: np.ndarray) -> float:
        return formulas.probability(F0) + formulas.probability(nu * gammas).sum()

    return Function(
        question="**Exercise: write it.** Return the probability, given `F0`, the learning rate "
        "`nu`, and an array `gammas` with the output of the leaf reached in each tree.",
        right=predicted_probability,
        cases=[(0.4, 0.5, np.array([1.5, -0.6])), (-1.0, 0.1, np.array([2.0, 1.0, -0.5]))],
        mistakes={
            "Those are the log-odds.": lambda F0, nu, gammas: F0 + nu * gammas.sum(),
            NO_NU: lambda F0, nu, gammas: predicted_probability(F0, 1, gammas),
            "F₀ is missing.": lambda F0, nu, gammas: predicted_probability(0, nu, gammas),
            "That adds up probabilities.": each_converted,
        },
        hint="Two lines: add up the log-odds, then convert them.",
    )
