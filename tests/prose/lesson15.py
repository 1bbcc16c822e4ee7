from math import factorial

import numpy as np
from lesson_runs import run
from sklearn.metrics import roc_auc_score

from gbclass.drawing.words import listed, num
from prose.known import F0, NEW, ONE, TWO, short, word


def quotations():
    lesson = run("15")
    return [
        "our two stumps at a glance, but nobody can read a hundred trees",
        *importances(),
        f"from {word(lesson.table.shape[1] - 1)} of its columns",
        "When two columns say",
        *shapley_values(lesson),
        f"put {word(len(lesson.masses))} points",
        f"into {word(len(lesson.curve.deciles[3]) + 1)} equal groups",
        "work out two shares",
        *the_area(*lesson.cases["five people"]),
        "A perfect order gives 1, and guessing gives 0.5",
        f"ten birds a probability of 0.8 each, then about {word(round(10 * 0.8))} of them",
        f"into {word(lesson.bins)} bins",
        f"only {word(lesson.two_columns.shape[1])} columns",
    ]


def importances():
    removed = [each.tree.gains[0] for each in (ONE, TWO)]
    first, second, total = (num(each, 3) for each in [*removed, sum(removed)])
    rows = [f"| both | | {first} + {second} = {total} | 1 |"]
    for m, column, each in [(1, "popcorn", ONE), (2, "age", TWO)]:
        assert column in each.tree.questions[0]
        before, gain = 3 * np.var(each.residuals), removed[m - 1]
        rows.append(
            f"| {m} | {column} | {num(before, 3)} − {num(before - gain, 3)} = {num(gain, 3)} | "
            f"{num(gain, 3)} / {total} = {num(gain / sum(removed))} |"
        )
    return rows


def shapley_values(lesson):
    mean = TWO.log_odds.mean()
    with_popcorn = lesson.knowing(lesson.model, ["popcorn"])
    start, middle, end = (num(each, 3) for each in (mean, with_popcorn, NEW.log_odds))
    popcorn, age = num(with_popcorn - mean, 3), num(NEW.log_odds - with_popcorn, 3)
    [high] = lesson.deeper.decision_function(lesson.X.iloc[:1])
    popcorn_step, other_step = ONE.steps.max(), ONE.steps.min()
    moved = popcorn_step - other_step
    return [
        f"from {short(other_step)} to {short(popcorn_step)}. Person 1 stays put, so the mean "
        f"rises by (0 + {short(moved)} + {short(moved)}) / 3 = {short(with_popcorn - mean)}",
        f"has log-odds of {num(NEW.log_odds)}, while",
        f"the mean over our three people is {num(mean)}",
        "all three training people",
        f"popcorn adds {middle} − {start} = {popcorn}",
        f"next adds {end} − {middle} = {age}",
        f"there are {word(factorial(len(lesson.columns)))} orders",
        f"{start} + {popcorn} + {age} + 0 = {end}",
        "asks about two columns in a row",
        f"first adds {num(high)} − {num(F0)} = {num(high - F0)}",
        f"half of the orders, so each gets {num(high - F0)} / 2 = "
        f"{num(lesson.shapley(lesson.deeper, 'age'))}",
    ]


def the_area(y, p):
    fans, others = p[y == 1], p[y == 0]
    pairs = len(fans) * len(others)
    [(fan, other)] = [(fan, other) for fan in fans for other in others if fan < other]
    return [
        f"drawn for {word(len(y))} made-up people",
        f"the probabilities {listed(fans)}, and the non-fans have {listed(others)}",
        f"{word(len(fans)).capitalize()} fans and {word(len(others))} non-fans make "
        f"{word(pairs)} pairs",
        f"into {word(pairs)} tiles",
        f"the pair of {fan} and {other} is",
        f"{pairs - 1} / {pairs} = {num(roc_auc_score(y, p))}",
    ]
