import numpy as np
import sympy
from lesson_runs import run

import gbclass as gb
from gbclass.drawing.words import num
from prose.known import NEW, P0, Y, fraction, short, word


def symbols(i):
    """The gain is defined as twice the drop in the penalised parabolas, each at its bottom."""
    G_yes, H_yes, G_no, H_no, penalty = (
        sympy.Symbol(name, positive=True)
        for name in ["G_{yes}", "H_{yes}", "G_{no}", "H_{no}", r"\lambda"]
    )

    def bottom(G, H):
        gamma = sympy.Symbol("gamma")
        parabola = -G * gamma + H * gamma**2 / 2 + penalty * gamma**2 / 2
        [flat] = sympy.solve(parabola.diff(gamma), gamma)
        return parabola.subs(gamma, flat)

    drop = bottom(G_yes + G_no, H_yes + H_no) - bottom(G_yes, H_yes) - bottom(G_no, H_no)
    return {r"\gain": 2 * drop}


def quotations():
    lesson = run("10")
    answers = np.unique(np.round(lesson.answers, 2))
    return [
        f"gets our log-odds of {num(NEW.log_odds)}",
        "popcorn is 1 for yes, and color is 1 for green",
        "When two questions tie",
        f"over {word(len(lesson.answers))} random seeds",
        f"give {word(len(answers))} different answers",
        "These two are separate",
        f"from {word(len(Y))} rows",
        f"the first guess of {num(P0)}",
        f"brings only {num(P0 * (1 - P0))}",
        "All three libraries agree",
        "two different yardsticks",
        "Three rows of this table",
        "all three libraries give",
        # test_further_lessons.py holds these to the libraries.
        "up to a hundred trees",
        "add up to at least 1",
        "about 20 rows in each leaf",
        "bins of at least 3 rows",
        f"`max_depth=3`, and so at {2**3} leaves",
        r"| $\nu \gamma$ | $\nu \gamma$, plus $F_0$ in tree 1 |",
        *the_gain(),
        *the_disagreement(lesson.ages[:, 0], lesson.fans, lesson.so_far),
    ]


def the_gain():
    r, h = Y - P0, P0 * (1 - P0)
    yes, no, before = r[0] ** 2 / h, r[1:].sum() ** 2 / (2 * h), r.sum() ** 2 / (3 * h)
    G_yes, H_yes, G_no, H_no = map(fraction, [r[0], h, r[1:].sum(), 2 * h])
    gain = short(yes + no - before)
    return [
        f"the best output is {short(gb.leaf_output(Y, gb.log_odds(P0)))},",
        f"dips by {short(yes / 2)}, and the other leaf's by {num(no / 2, 3)}",
        r"$G = \sum_i r_i$",
        r"$H = \sum_i p_i (1 - p_i)$",
        r"changes by $-G \gamma + \frac{1}{2} H \gamma^2$",
        r"at the output $G / (H + \lambda)$",
        r"factor of one half, so XGBoost leaves it out, and calls $G^2 / (H + \lambda)$",
        "replaces one leaf by two",
        r"popcorn question, with $\lambda$ at 0",
        f"person 1 | {G_yes} | {H_yes} | ({G_yes})² / ({H_yes}) = {short(yes)} |",
        f"persons 2 and 3 | {G_no} | {H_no} | ({G_no})² / ({H_no}) = {short(no)} |",
        f"all three | {short(r.sum())} | {fraction(3 * h)} | {short(before)} |",
        f"{short(yes)} + {short(no)} − {short(before)} = {gain}, which is twice",
        rf"$\lambda$ at 1, person 1's score falls from {short(yes)} to "
        f"({fraction(r[0] ** 2)}) / ({H_yes} + 1) = {num(r[0] ** 2 / (h + 1))}",
        "A leaf of a hundred people",
        f"from {100 * yes:.0f} to ({fraction(100 * r[0])})² / ({fraction(100 * h)} + 1) = "
        f"{num((100 * r[0]) ** 2 / (100 * h + 1), 1)}",
        f"Our gain is {gain}, so",
        "*twice* the drop",
        "keep the one half",
        r"so with $\lambda$ at 0 the gain",
    ]


def the_disagreement(ages, fans, p):
    rows = []
    for age, fan, each in zip(ages, fans, p, strict=True):
        r, h = fan - each, each * (1 - each)
        rows.append(
            f"| {age} | {'yes' if fan else 'no'} | {each} | {short(r)} | {short(h)} | "
            f"{short(r)} / {short(h)} = {short(r / h)} |"
        )
    lower, upper = (ages[:-1] + ages[1:]) // 2
    [ours] = gb.fit_tree(ages.reshape(-1, 1), fans - p).plain.questions.values()
    return [
        f"{word(len(ages))} made-up people in a later round",
        *rows,
        f"cut at age {lower} or at age {upper}",
        f"Squared error cuts at {ours.value:.0f}",
        "residuals near 0",
        f"their leaf's output is {short(gb.leaf_output(fans[:2], gb.log_odds(p[:2])))} and",
        f"and cuts at {run('10').winner}",
    ]
