import numpy as np
from lesson_runs import run

from gbclass.drawing.words import num
from prose.known import Y, short, word


def quotations():
    lesson = run("14")
    researchers, kinds = word(len(lesson.samples)), word(len(lesson.models))
    full, middle, small = lesson.held_out
    folds = lesson.search.cv
    return [
        "## Two ways to be wrong",
        f"{researchers} researchers each survey {len(lesson.samples[0][1])} such people",
        f"try {kinds} kinds",
        f"the {researchers} researchers disagree",
        f"three of the researchers, and the thick line is the mean of all {researchers}",
        "leaps between 0 and 1",
        *bias_and_variance(),
        f"our {kinds} kinds",
        "$e^{-F/2}$ for a fan and $e^{F/2}$ for a non-fan",
        "never gets beyond 1",
        *one_round_of_adaboost(),
        f"our {researchers} researchers",
        f"town with {word(lesson.town.shape[1])} columns",
        f"A tree with {word(max(lesson.called_rightly))} leaves",
        "asks two questions in a row can fit an interaction of two columns, one that asks three "
        "can fit an interaction of three",
        f"{word(lesson.X_train.shape[1])} made-up columns, of which three act alone, two interact",
        f"train on {len(lesson.y_train):,} rows, and hold out {len(lesson.y_held):,}",
        rf"a $\nu$ of {full} does worse",
        f"from {middle} to {small} gains",
        "With half of them, each tree has half the work",
        f"such as {lesson.booster.learning_rate}",
        f"not improved for {word(lesson.booster.n_iter_no_change)} rounds",
        f"into {word(folds)} parts",
        f"Train on {word(folds - 1)} and score on the third, in all {word(folds)} ways",
        f"All {word(len(lesson.rivals) - 1)} ensembles",
    ]


def bias_and_variance():
    said, truth = np.array([0.5, 0.6, 0.7]), 0.9
    mean = short(said.mean())

    def mean_square(gaps):
        squares = " + ".join(f"{short(abs(gap))}²" for gap in gaps)
        return f"({squares}) / {len(gaps)} = {num(np.mean(gaps**2), 4)}"

    return [
        "three researchers who say {}, {} and {} where the truth is {}".format(*said, truth),
        f"mean is {mean}, so the squared bias is ({mean} − {truth})² = "
        f"{num((said.mean() - truth) ** 2)}",
        mean_square(said - said.mean()),
        mean_square(said - truth),
    ]


def one_round_of_adaboost():
    likes_popcorn = np.array([True, False, False])
    right, wrong = np.sum(likes_popcorn == Y), np.sum(likes_popcorn != Y)
    gamma = np.log(right / wrong)
    step = num(gamma, 3)
    return [
        f"start at log-odds 0, with a weight of {np.exp(0):.0f}",
        f"its step is log({right} / {wrong}) = {step}",
        f"rises to exp({step} / 2) = {num(np.exp(gamma / 2))}",
        f"the other {word(right)} fall to exp(−{step} / 2) = {num(np.exp(-gamma / 2))}",
    ]
