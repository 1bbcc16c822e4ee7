"""Every decimal that a lesson's prose quotes is held to a value that is computed here.

A lesson's list must match its prose both ways, so a wrong, new or dropped number fails. Numbers
that a lesson chooses, such as ν or an exercise's inputs, are listed as `given`.
"""

import re

import numpy as np
import pytest
from course import LESSONS, NOTEBOOKS, prose

import gbclass as gb
from gbclass import explorers
from gbclass.drawing.words import num
from gbclass.explorers import lesson08_real_data as penguins
from gbclass.explorers import troll2
from gbclass.tables.shipped import NEW_PERSON

MODEL = troll2.model()
ONE, TWO = MODEL.rounds_[:2]
Y, F0 = MODEL.y_, MODEL.initial_log_odds_
P0, LOSS0 = gb.probability(F0), gb.loss(Y, F0).sum()
NEW = MODEL.explain(NEW_PERSON).after(2)
CLUB_F0 = gb.initial_log_odds([1, 1, 1, 0, 0])
ROUNDED = -0.34 / (2 * 0.67 * 0.33)  # The leaf output with p rounded first.


def total(p):
    return gb.loss(Y, gb.log_odds(p)).sum()


def rare_loss(copies):
    y, p = penguins.rare(copies)
    return gb.loss(y, gb.log_odds(p)).mean()


def new_person_by_column_order():
    X, y = gb.load_troll2()
    orders = [0, 1, 2], [1, 0, 2], [2, 1, 0]
    return [
        gb.GradientBoost(2, 0.8, 2).fit(X.iloc[:, at], y).explain(NEW_PERSON).log_odds
        for at in orders
    ]


# For each lesson: the numbers that it chooses, and a function for those that it computes.
QUOTED = {
    "00": ("0.5 0.50 0.60 0.85 0.95 0.20 0.80 0.75", lambda: [P0, F0, np.e]),
    "01": ("0.5 0.9 0.70 0.90 0.8", lambda: [total(0.5), total(0.9)]),
    "02": ("", lambda: [P0, F0, LOSS0]),
    "03": ("0.0001", lambda: [P0, F0, *ONE.residuals, CLUB_F0]),
    "04": (
        "",
        lambda: [
            *(*ONE.residuals, *TWO.residuals, ONE.tree.means[1], TWO.tree.splits[0].high),
            *(ONE.residuals[1] - ONE.tree.means[1], *gb.residuals([1, 0], CLUB_F0)),
        ],
    ),
    "05": (
        "0.5 0.3 0.2",
        lambda: [
            *(F0, -F0, P0, ROUNDED, ONE.tree.means[1], *ONE.leaf_outputs),
            gb.leaf_output(1, F0) + gb.leaf_output(0, F0),
        ],
    ),
    "06": (
        "0.8 0.1 0.2 0.4 0.5 −1.11 0.6 −0.6 0.9 0.7",
        lambda: [
            *(*ONE.leaf_outputs, ROUNDED, 0.69 + 0.8 * -0.77, P0, *ONE.log_odds, *TWO.log_odds),
            *(*gb.probability(ONE.log_odds), LOSS0, ONE.loss, TWO.loss, CLUB_F0),
        ],
    ),
    "07": (
        "0.5 0.1 1.67 −0.60",
        lambda: [
            *(F0, NEW.log_odds, NEW.probability, *gb.probability(TWO.log_odds[:2]), CLUB_F0),
            *(gb.probability([F0, *NEW.steps]).sum(), troll2.model(0.1).rounds_[0].log_odds[2]),
        ],
    ),
    "08": (
        "0.5",
        lambda: [penguins.run(0.1, 8).held_out.min(), 1 / 5, *map(rare_loss, (1, 18)), np.log(18)],
    ),
    "09": ("0.1", lambda: []),
    "10": (
        "0.26 0.1",
        lambda: [
            *(*new_person_by_column_order(), P0, P0 * (1 - P0), CLUB_F0),
            *(*ONE.steps, *ONE.leaf_outputs, *ONE.log_odds),
        ],
    ),
    "11": ("", lambda: [gb.GradientBoost().learning_rate]),
    "12": ("", lambda: [NEW.log_odds]),
    "13": ("", lambda: []),
}


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_decimal_in_the_prose_is_the_models(lesson):
    given, computed = QUOTED[lesson]
    quoted = set(re.findall(r"[−-]?\d+\.\d+", re.sub(r"doi:\S+", "", prose(lesson))))
    forms = [
        {num(value, 2), num(value, 3), f"{round(float(value), 9):g}".replace("-", "−")}
        for value in computed()
    ]
    forms += [{each} for each in given.split()]
    assert quoted - set().union(*forms) == set(), "quoted, but not computed"
    assert [each for each in forms if not each & quoted] == [], "computed, but not quoted"


def test_lesson_04_quotes_the_thresholds():
    low, high = (each.split.high for each in ONE.tree.candidates()[1:3])
    assert f"12, 44 and 87 give {low:g} and {high:g}" in prose("04")


def test_lesson_05_quotes_each_persons_own_step():
    alone = gb.leaf_output(0, F0)
    assert f"= {num(alone, 0)}." in prose("05")
    assert f"would give {num(100 * (gb.leaf_output(1, F0) + alone), 0)}" in prose("05")


def test_lesson_06_quotes_the_trees_that_smaller_steps_need():
    needed = [
        next(each.number for each in troll2.model(nu).rounds_ if each.loss <= TWO.loss)
        for nu in (0.4, 0.2)
    ]
    assert f"You should find {needed[0]} and {needed[1]}." in prose("06")


def test_lesson_08_quotes_its_birds():
    sex, (y, once), (_, often) = gb.load_penguins()[1], penguins.rare(1), penguins.rare(18)
    assert f"{len(sex)} birds whose sex is known, and {sum(sex == 'male')} are" in prose("08")
    assert f"average {once.mean():.0%}, close to the true {y.mean():.0%}" in prose("08")
    assert f"With {round(sum(~y) / sum(y))} copies they average {often.mean():.0%}" in prose("08")


def test_lesson_08s_explorer_uses_the_split_that_the_lesson_shows():
    cells = NOTEBOOKS["08-real-data"].cells
    printed = "".join(out.get("text", "") for cell in cells for out in cell.get("outputs", []))
    sentence = explorers.overfitting().first_frame().sentence
    training, held_out = re.search(r"100 trees: training (\S+), held-out (\S+)", printed).groups()
    assert f"{training} on the training birds and {held_out} on" in sentence
