"""The exercises of lesson 08: real data."""

from functools import cache

import numpy as np

import gbclass as gb
from gbclass import formulas
from gbclass.drawing.words import num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice
from gbclass.exercises.function import Function
from gbclass.exercises.number import Number


@cache
def held_out_loss(M: int, leaves: int) -> float:
    """The mean loss on the penguins that lesson 08 holds out."""
    from sklearn.model_selection import train_test_split  # Only this exercise needs it.

    birds, sex = gb.load_penguins()
    X, y = birds[["bill_depth_mm", "body_mass_g"]].to_numpy(), (sex == "male").to_numpy()
    X, X_held, y, y_held = train_test_split(X, y, test_size=1 / 3, stratify=y, random_state=0)
    model = gb.GradientBoost(M, learning_rate=0.1, max_leaf_nodes=leaves).fit(X, y)
    return formulas.loss(y_held, model.decision_function(X_held)).mean()


@exercise("leaves-slider")
def leaves_slider() -> Choice:
    M, few, many = 100, 8, 32
    before, after = held_out_loss(M, few), held_out_loss(M, many)
    return Choice(
        question=f"**Exercise: predict.** At $M = {M}$, go from {few} leaves to {many}. "
        'Is the held-out loss then `"higher"` or `"lower"`?',
        right="higher" if after > before else "lower",
        choices={
            "higher": f"It is {num(after)} against {num(before)}: big trees learn single birds.",
            "lower": "That is true of the training loss. But these birds were never seen.",
        },
        hint=f"With {many} leaves, how many training birds does a leaf hold?",
    )


@exercise("males-found")
def males_found() -> Number:
    found, missed, mistaken, rest = 30, 20, 10, 140
    recall = found / (found + missed)
    precision = found / (found + mistaken)
    accuracy = (found + rest) / (found + missed + mistaken + rest)
    return Number(
        question="**Exercise: by hand.** Another model gives this confusion matrix. What share of "
        "the males does it find? This share is called the **recall**.\n\n"
        "| | called male | called female |\n"
        "| :-- | --: | --: |\n"
        f"| really male | {found} | {missed} |\n"
        f"| really female | {mistaken} | {rest} |",
        right=recall,
        is_share=True,
        mistakes={
            "That is the precision: the share of birds called male that are.": precision,
            "That is the accuracy, over both sexes.": accuracy,
            "That is the share of the males that were missed.": 1 - recall,
        },
        hint="Only the row of real males matters. How many birds are in it?",
        solution=f"{found} / ({found} + {missed}) = {num(recall)}",
    )


@exercise("best-round")
def best_round() -> Function:
    def best_round(held_out: np.ndarray, slack: float) -> int:
        good_enough = held_out <= held_out.min() + slack
        return int(np.argmax(good_enough))  # The position of the first True.

    def one_too_many(held_out: np.ndarray, slack: float) -> int:
        return best_round(held_out, slack) + 1

    def minimum(held_out: np.ndarray, slack: float) -> int:
        return int(held_out.argmin())

    dips_twice = np.array([0.7, 0.5, 0.41, 0.43, 0.4, 0.6])
    return Function(
        question="**Exercise: write it.** The array `held_out` has the loss after 0, 1, 2, … "
        "trees. The last few trees before its minimum gain very little. Return the *fewest* trees "
        "whose loss is at most `slack` above the least.",
        right=best_round,
        cases=[
            (dips_twice, 0.02),
            (dips_twice, 0.15),
            (dips_twice, 0.005),
            (np.array([0.7, 0.8, 0.9]), 0.02),
            (np.array([0.7, 0.6, 0.65, 0.5]), 0.05),
        ],
        mistakes={
            "That is the least loss. Give a number of trees.": lambda held_out, _: held_out.min(),
            "That is the minimum itself. Fewer trees come close.": minimum,
            "One too many: the array starts at 0 trees.": one_too_many,
        },
        hint="Find the least loss. Then go through the array until a loss is close enough to it.",
    )
