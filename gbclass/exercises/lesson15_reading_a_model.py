"""The exercises of lesson 15: reading a model."""

import numpy as np

from gbclass.drawing.words import listed, num
from gbclass.exercises.bank import exercise
from gbclass.exercises.choice import Choice, Option, pick_a_reason
from gbclass.exercises.number import Number


@exercise("shapley-value")
def shapley_value() -> Number:
    neither, age, popcorn, both = 0.2, 0.8, 0.5, 2.3
    first, second = age - neither, both - popcorn
    value = (first + second) / 2
    return Number(
        question="**Exercise: by hand.** Another model has two columns. For one person, its mean "
        f"log-odds are {neither} when we know nothing, {age} when we know only their age, "
        f"{popcorn} when we know only whether they like popcorn, and {both} when we know both. "
        "What is the Shapley value of their age?",
        right=value,
        mistakes={
            "That is what age adds when it comes first. It can also come second.": first,
            "That is what age adds when it comes second. It can also come first.": second,
            "That adds up the two orders. Take their mean.": first + second,
            "That is the Shapley value of popcorn.": both - neither - value,
            "That gives each column half of the whole change. Find what age adds in each order.": (
                (both - neither) / 2
            ),
            f"That starts from 0. Knowing nothing gives {neither}.": (age + second) / 2,
        },
        hint="There are two orders. In each, how far do the log-odds move when age is revealed?",
        solution=f"age first: {age} − {neither} = {num(first)}\n"
        f"age second: {both} − {popcorn} = {num(second)}\n"
        f"their mean: ({num(first)} + {num(second)}) / 2 = {num(value)}",
    )


@exercise("auc-by-pairs")
def auc_by_pairs() -> Number:
    fans, others = np.array([0.9, 0.7, 0.45, 0.2]), np.array([0.4, 0.1])
    fan_is_higher = fans[:, np.newaxis] > others
    wins, pairs = fan_is_higher.sum(), fan_is_higher.size
    fans_found = int(np.sum(fans > 0.5))
    called_rightly = fans_found + np.sum(others <= 0.5)
    return Number(
        question=f"**Exercise: by hand.** A model gives four fans the probabilities "
        f"{listed(fans)}, and it gives two non-fans {listed(others)}. What is its AUC?",
        right=wins / pairs,
        mistakes={
            "That is the share of people called rightly at a threshold of 0.5. The AUC has no "
            "threshold: it compares each fan with each non-fan.": (
                called_rightly / (len(fans) + len(others))
            ),
            "That is the share of pairs in the wrong order.": 1 - wins / pairs,
            "That is the number of pairs in the right order. Divide by the number of pairs.": wins,
            "That is the share of fans who are above every non-fan. Count pair by pair.": (
                fan_is_higher.all(axis=1).mean()
            ),
            "That is the recall at a threshold of 0.5. Count pairs instead.": (
                fans_found / len(fans)
            ),
        },
        hint="Pair each fan with each non-fan. In what share of the pairs is the fan higher?",
        solution=f"there are {len(fans)} × {len(others)} = {pairs} pairs, and the fan is higher "
        f"in {wins} of them\nAUC = {wins} / {pairs} = {num(wins / pairs, 3)}",
        is_share=True,
    )


@exercise("tripled-log-odds")
def tripled_log_odds() -> Choice:
    return pick_a_reason(
        "Take a well calibrated model, and multiply all its log-odds by three. What happens?",
        [
            Option(
                "The AUC rises, because the two classes move further apart.",
                "They do move apart, but the AUC asks only who is higher in each pair. "
                "Does anyone overtake anyone else?",
            ),
            Option(
                "The AUC falls, and the probabilities become too sure.",
                "You are right about the probabilities. But for the AUC to fall, some pair would "
                "have to change places. Can tripling do that?",
            ),
            Option(
                "Nothing that matters, because the same rows are above 0.5.",
                "The same rows are above 0.5, but what becomes of a probability of 0.75, whose "
                "odds are 3? Does it still come true as often as it says?",
            ),
            Option(
                "The AUC stays the same, and the probabilities become too sure.",
                "Nobody changes places, so the AUC cannot move. But odds of 3 become odds of 27, "
                "while what really happens to those rows has not changed.",
                is_answer=True,
            ),
        ],
        hint="The AUC depends only on the order of the rows. Calibration depends on the numbers.",
    )
