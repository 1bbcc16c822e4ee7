import re
import sys
from inspect import getsource
from math import log

import numpy as np
from course import code

import gbclass as gb
from gbclass.drawing.words import listed, num
from gbclass.exercises import booster
from prose.known import EXAMPLE, MODEL, NEW, word


def lines(name):
    return len(gb.solution(name).splitlines())


def quotations():
    names = re.findall(r'^gb\.check\("(.*?)"', code("12"), re.M)
    tens = {4: "forty", 5: "fifty"}[round(sum(map(lines, names)) / 10)]
    one_liners = [name for name in names[: names.index("my-best-stump")] if lines(name) == 2]
    ages = np.sort(EXAMPLE.X["age"])
    thresholds = (ages[:-1] + ages[1:]) / 2
    rows = re.search(r"size=\((\d+),", code("12"))[1]
    M, size = re.search(r"M, nu, size = (\d+), \S+, (\d+)", code("12")).groups()
    files = re.search(r"from gbclass import (.*)", code("12"))[1].split(", ")
    steps = set(re.findall(r"Step 2[A-Z]", getsource(gb.boosting.boost)))
    too_large = 1000
    assert too_large > log(sys.float_info.max)
    return [
        f"in about {tens} lines",
        f"The first {word(len(one_liners))} functions are one line each",
        "with 1 for yes and 0 for no",
        f"The ages are {listed(ages)}, so the thresholds worth trying are "
        f"{listed(f'{each:g}' for each in thresholds)},",
        "there is only one, 0.5.",
        f"at about {word(round(lines('my-best-stump'), -1))} lines",
        "Leaves are numbered from 0",
        "the popcorn column is at most 0.5",
        f"likes popcorn, is {EXAMPLE.new_row['age']}, and",
        f"With {word(len(NEW.rounds))} stumps and $\\nu = {MODEL.learning_rate}$, your booster "
        f"should give them log-odds of {num(NEW.log_odds)}.",
        f"{rows} made-up rows, and {M} trees of {size} leaves",
        "has two conditions",
        f"is in {word(len(files))} short files",
        f"as large as $e^{{{too_large}}}$",
        f"where this one gives {gb.probability(too_large):g}.",
        f"Your {word(getsource(booster.best_stump).count(' for '))} loops",
        "a question and two new leaves",
        f"Look for the {word(len(steps))} steps",
        "the line marked 2D",
        "Two things are new",
        r"looks up $\nu \gamma$",
        f"read the {word(len(files))} files whole",
        f"a loop of {word(len(steps))} steps",
    ]
