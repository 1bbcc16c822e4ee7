"""Made-up tables for a teacher, and boosting worked in plain Python to check their slides by."""

from math import exp, log
from random import Random

import pandas as pd

TROLL_2_WORDS = r"(?i)troll|popcorn|\bfans?\b|person|people|favorite"
TARGET = "outcome_of_the_loan_after_five_years"
STATUS = "Employment <b>status</b> at application"
STATUSES = ["Self-employed for over two years", "Salaried & <i>permanent", "=1+1", "$5 to $10"]


def loans(rows=60):
    """Long names, markup, a formula, a missing cell, and last a row with no label."""
    random = Random(3)
    table = pd.DataFrame(
        {
            "annual_household_income_before_tax": random.sample(range(20_000, 150_000), rows),
            STATUS: random.choices(STATUSES, k=rows),
            "owns_their_home": random.choices(["yes", "no"], k=rows),
            "@debt to income ratio (per cent)": [random.randrange(6000) / 100 for _ in range(rows)],
            TARGET: random.choices(["defaulted on the loan", "repaid <u>in full"], k=rows),
        }
    )
    table.iloc[2, 3] = table.iloc[-1, 4] = None
    return table


def options_for(table, folder, target=TARGET):
    table.to_csv(folder / "table.csv", index=False)
    return ["--data", str(folder / "table.csv"), "--target", target]


def squared_error(residuals):
    return sum((r - sum(residuals) / len(residuals)) ** 2 for r in residuals)


def by_hand(y, yes_rows_by_round, nu, rounded=float):
    """Each round's numbers, given the rows that say yes to its question, counted from 0."""
    everyone = range(len(y))
    F = [rounded(log(rounded(sum(y) / (len(y) - sum(y)))))] * len(y)
    for yes_rows in yes_rows_by_round:
        p = [rounded(rounded(exp(f)) / (1 + rounded(exp(f)))) for f in F]
        r = [y[i] - p[i] for i in everyone]
        curvature = [rounded(each * (1 - each)) for each in p]
        leaves = [list(yes_rows), [i for i in everyone if i not in yes_rows]]
        tops = [sum(r[i] for i in leaf) for leaf in leaves]
        bottoms = [sum(curvature[i] for i in leaf) for leaf in leaves]
        gamma = [rounded(top / bottom) for top, bottom in zip(tops, bottoms, strict=True)]
        before = F
        F = [F[i] + rounded(nu * gamma[i not in yes_rows]) for i in everyone]
        yield {
            "before": before,
            "p": p,
            "r": r,
            "p(1 − p)": curvature,
            "Σr": tops,
            "Σp(1 − p)": bottoms,
            "γ": gamma,
            "F": F,
        }
