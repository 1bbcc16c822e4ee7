"""The exercises of lesson 14: why boosting works, and how to tune it."""

from math import log, log10

from gbclass.drawing.words import num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice, Option, pick_a_reason
from gbclass.exercises.common import BASE_10
from gbclass.exercises.number import Number


@exercise("forest-of-stumps")
def forest_of_stumps() -> Choice:
    return pick_a_reason(
        "Suppose that we grew a random forest of a hundred *stumps* on the made-up people. It "
        "would be about as biased as one stump, unlike a hundred boosted stumps. Why?",
        [
            Option(
                "The forest's stumps vary too much from one sample to the next.",
                "That would be variance, which is the very thing that an average removes. "
                "What is wrong with every one of those stumps?",
            ),
            Option(
                "Each of the forest's stumps is too simple, and none corrects the others.",
                "Each is fitted to the labels by itself, so each has one step where the truth "
                "has a valley, and their average is far too shallow. A boosted stump is fitted "
                "to what the earlier ones left, and so their sum loses the bias.",
                is_answer=True,
            ),
            Option(
                "The forest needs more than a hundred trees.",
                "More trees make the average steadier, but it settles on the same wrong shape. "
                "What is each new tree of a forest fitted to?",
            ),
            Option(
                "The forest has overfitted, since it has no learning rate.",
                "An overfitted model follows its training rows too closely, and this one cannot "
                "follow them closely enough. What shapes can an average of such stumps take?",
            ),
        ],
        hint="What is the second tree of a forest fitted to? And the second tree of a booster?",
    )


@exercise("adaboost-step")
def adaboost_step() -> Number:
    weights, wrong = [0.5, 0.5, 1.0, 2.0, 2.0], 1.0
    right = sum(weights) - wrong
    gamma = log(right / wrong)
    return Number(
        question="**Exercise: by hand.** In a later round of AdaBoost, five people have the "
        f"weights {', '.join(f'{each:g}' for each in weights)}. The new stump is wrong about "
        f"the person whose weight is {wrong:g}, and right about the other four. What is its "
        "step $\\gamma$?",
        right=gamma,
        mistakes={
            "That counts the people. Add up their weights.": log(len(weights) - 1),
            "That is upside down. The weight of those it gets right goes on top.": -gamma,
            "That is the ratio A / B. The step is its log.": right / wrong,
            "That has everyone's weight on top. A counts only those it gets right.": (
                log(sum(weights) / wrong)
            ),
            "That is the step of the books whose F is half the log-odds. Ours has no ½.": gamma / 2,
            BASE_10: log10(right / wrong),
        },
        hint="Add up the weights of those it gets right, and of those it gets wrong.",
        solution=f"A = {sum(weights):g} − {wrong:g} = {right:g}, and B = {wrong:g}\n"
        f"γ = log({right:g} / {wrong:g}) = {num(gamma)}",
    )


@exercise("tuning-score")
def tuning_score() -> Choice:
    return pick_a_reason(
        "A friend tries 200 settings, scores each on the same held-out rows, and reports the "
        "lowest of the 200 losses. What should you expect on new rows?",
        [
            Option(
                "The same loss, because no tree was fitted to the held-out rows.",
                "No tree was fitted to them, but something was chosen with their help. "
                "If all 200 settings were equally good, would their scores be equal?",
            ),
            Option(
                "A lower loss, because the best of 200 settings is a very good one.",
                "It may be a good one, but its score already gives it credit for that. "
                "What else helps a setting to come first?",
            ),
            Option(
                "A higher loss, because the winner was partly lucky with those rows.",
                "Each score is part merit and part luck, and picking the lowest picks good luck "
                "too. The luck does not carry over, so keep some rows back for one last score.",
                is_answer=True,
            ),
        ],
        hint="Think of 200 people who each toss ten coins. Will the best of them do as well again?",
    )
