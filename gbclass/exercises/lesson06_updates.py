"""The exercises of lesson 06: the update, and the next round."""

import numpy as np

from gbclass import formulas
from gbclass.drawing.words import factor, listed, num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice, Option, find_the_mistake, pick_a_reason
from gbclass.exercises.common import CLUB_F0, NO_NU, THREE_PEOPLE, three_peoples_log_odds
from gbclass.exercises.lesson05_leaf_outputs import one_leaf
from gbclass.exercises.number import Number, Rounder


@exercise("nu-slider")
def nu_slider() -> Choice:
    M, large, small = 2, 0.8, 0.2
    before = formulas.loss(THREE_PEOPLE, three_peoples_log_odds(M, large)).sum()
    after = formulas.loss(THREE_PEOPLE, three_peoples_log_odds(M, small)).sum()
    return Choice(
        question=f"**Exercise: predict.** Keep $M = {M}$, and lower $\\nu$ from {large} to "
        f'{small}. Is the three people\'s total loss then `"higher"` or `"lower"`?',
        right="higher" if after > before else "lower",
        choices={
            "higher": f"It is {num(after)} against {num(before)}. Smaller steps need more trees.",
            "lower": f"Smaller steps can pay off in the end, but M is still {M} here.",
        },
        hint="Every step goes downhill. How far do two short steps get?",
    )


@exercise("nu-why")
def nu_why() -> Choice:
    return pick_a_reason(
        r"A small $\nu$ needs more trees. Why do people choose it all the same?",
        [
            Option(
                "It fits the training people better with the same number of trees.",
                "It usually fits them worse, since short steps get less far. "
                "Whom else does a model have to serve?",
            ),
            Option(
                "It keeps the probabilities between 0 and 1.",
                "The S curve does that for any log-odds, however large the steps are.",
            ),
            Option(
                "It stops the model from ever fitting noise, however many trees are added.",
                "With enough trees a small ν fits the noise too. What it changes is how soon.",
            ),
            Option(
                "No one tree counts for much, so there is room to stop before noise takes over.",
                "Each tree is partly right and partly noise. Small steps let later trees correct "
                "earlier ones, and leave many values of M that do well on new people.",
                is_answer=True,
            ),
        ],
        hint="Think of people that the model has not seen, and of what happens as M grows.",
    )


@exercise("update")
def update(rounded: Rounder) -> Number:
    F, gamma, nu = CLUB_F0, -1.11, 0.5
    step = rounded(nu * gamma)
    old_p = rounded(formulas.probability(F))
    new_p = float(formulas.probability(F + step))
    return Number(
        question=f"**Exercise: by hand.** A member of the film club has log-odds {F}, and lands "
        f"in a leaf whose output is {num(gamma)}. With $\\nu = {nu}$, what are the new log-odds?",
        right=F + step,
        mistakes={
            NO_NU: F + gamma,
            "That adds the step to a probability. Add it to the log-odds.": old_p + step,
            "That subtracts the step. Add it: γ carries its own sign.": F - step,
            "That shrinks the old log-odds too. ν multiplies γ alone.": nu * (F + gamma),
            "That is the step. Add it to the old log-odds.": step,
            "That is the new probability. Give the log-odds.": new_p,
        },
        hint="The new log-odds are the old ones plus ν times the leaf's output.",
        solution=f"F₁ = {F} + {nu} × {factor(gamma)} = {num(F + step, 3)}",
    )


@exercise("update-mistake")
def update_mistake() -> Choice:
    F, gamma, nu = -1.0, 3.0, 0.5
    step = nu * gamma
    new_F = F + step
    old_p, new_p = float(formulas.probability(F)), float(formulas.probability(new_F))

    def probability(F: float) -> str:
        return f"exp({num(F)}) / (1 + exp({num(F)})) = {num(formulas.probability(F))}"

    return find_the_mistake(
        f"A fan has log-odds {num(F)}, and lands in a leaf whose output is {num(gamma)}. "
        f"With $\\nu = {nu}$, we want the fan's residual for the next round.",
        [
            Option(
                f"The step is {nu} × {num(gamma)} = {num(step)}.",
                "That line is right: the step is ν times the leaf's output.",
            ),
            Option(
                f"The new log-odds are {num(F)} + {num(step)} = {num(new_F)}.",
                "That line is right: the step is added to the old log-odds. "
                "Where is its result used?",
            ),
            Option(
                f"The probability is {probability(F)}.",
                "That line uses the old log-odds, so the next tree would only repeat this one. "
                f"The new ones give {probability(new_F)}, and a residual of {num(1 - new_p)}.",
                is_answer=True,
            ),
            Option(
                f"The residual is 1 − {num(old_p)} = {num(1 - old_p)}.",
                "That is y − p, as it should be. But has the round changed this residual at all?",
            ),
        ],
        hint="The arithmetic is right in every line. Which result is never used?",
    )


@exercise("next-round")
def next_round(rounded: Rounder) -> Number:
    y, old_p, p = np.array([1, 0]), 0.6, np.array([0.9, 0.7])
    old_residuals = y - old_p
    half_stale = old_residuals.sum() / rounded(p * (1 - p)).sum()
    all_stale = old_residuals.sum() / (len(y) * rounded(old_p * (1 - old_p)))
    question = (
        "**Exercise: by hand.** In one round at the club, a fan and a non-fan both had "
        f"$p = {old_p}$, and so the residuals {listed(num(each, 1) for each in old_residuals)}. "
        f"That round took the fan to $p = {p[0]}$ and the non-fan to $p = {p[1]}$. "
        "In the new round the two share a leaf. What is its output?"
    )
    mistakes = {
        "Those are the residuals of the round before. Find new ones from the new p.": half_stale,
        "Those are the residuals and the p of the round before. Use the new p.": all_stale,
    }
    return one_leaf(question, y, p, mistakes, rounded)
