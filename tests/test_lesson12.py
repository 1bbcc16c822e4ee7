"""Lesson 12, worked as a learner would work it."""

import re
import subprocess
import sys

import numpy as np
import pytest
from course import LESSONS, sources

import gbclass as gb
from gbclass import exercises
from gbclass.exercises import booster

CHECK = re.compile(r'^gb\.check\("(.*?)".*', re.M)


def solved_cells():
    """The lesson's code, with each solution typed in, and each check made to count."""
    for source in sources(LESSONS["12"], "code"):
        if found := CHECK.search(source):
            yield f"{gb.solution(found[1])}\nassert {found[0]}.correct"
        else:
            yield source


def test_with_its_solutions_it_gives_3_42_and_matches_scikit_learn(capsys):
    exec("\n".join(solved_cells()), {})
    printed = capsys.readouterr().out
    assert "The new person has log-odds 3.42." in printed
    assert "Its seed changes nothing: True" in printed
    assert "Your booster matches scikit-learn" in printed


def test_the_solutions_borrow_only_the_tree():
    names = CHECK.findall("\n".join(sources(LESSONS["12"], "code")))
    written = "".join(gb.solution(name) for name in names)
    assert set(re.findall(r"gb\.\w+", written)) == {"gb.fit_tree"}


def test_it_reaches_3_42_with_numpy_alone():
    script = "\n".join(solved_cells()).partition("from sklearn")[0]
    script += "\nimport sys; print(sorted({'pandas', 'scipy', 'sklearn'} & set(sys.modules)))"
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.splitlines() == ["The new person has log-odds 3.42.", "[]"]


@pytest.mark.parametrize("seed", range(10))
def test_the_learners_search_finds_gbclasss_own_stump(seed):
    random = np.random.default_rng(seed)
    X, r = random.integers(0, 8, (20, 3)).astype(float), random.normal(size=20)
    column, threshold = booster.best_stump(X, r)
    assert list(X[:, column] <= threshold) == list(gb.fit_tree(X, r).leaves == 0)


def test_no_case_of_the_search_has_a_tie_for_the_best():
    for X, r in exercises.find("my-best-stump").cases:
        best, second, *_ = sorted(each.error for each in gb.fit_tree(X, r).candidates())
        assert second - best > 0.05


# A slip that a learner makes in typing a solution, and some words of the reply that names it.
SLIPS = [
    ("my-initial-log-odds", "np.log(", "(", "Take their logarithm"),
    ("my-initial-log-odds", "sum(y) / np.sum(1 - y)", "sum(1 - y) / np.sum(y)", "upside down"),
    ("my-best-stump", "< least", "< np.inf", "last question tried"),
    ("my-best-stump", "    return best", "        return best", "only the first column"),
    ("my-best-stump", "values = ", "least = np.inf; values = ", "best in the last column"),
    ("my-best-stump", "(values[:-1] + values[1:]) / 2", "values[:-1]", "one of the values"),
    ("my-best-stump", "np.sum(", "np.mean(", "averages each side"),
    ("my-best-stump", "return best", "return least", "a pair (column, threshold)"),
    ("my-leaf-outputs", "probability(F[inside])", "probability(F)", "over all the rows"),
    ("my-leaf-outputs", "np.array(gammas)", "gammas", "Return a NumPy array"),
    ("my-leaf-outputs", "max() + 1", "max()", "last leaf is missing"),
    ("my-update", "F + nu", "F - nu", "subtracts the step"),
    ("my-update", "F + nu", "nu", "step alone"),
    ("my-update", "nu *", "0.3 *", "Not yet"),
    ("my-fit", "initial_log_odds(y)", "0.0", "starts at 0"),
    ("my-fit", "residuals(y, F)", "y", "fitted to y"),
    ("my-fit", ", max_leaf_nodes)\n", ")\n", "Pass max_leaf_nodes on"),
    ("my-fit", "    return rounds", "        return rounds", "inside the loop"),
    ("my-fit", "F = update", "update", "repeats the first"),
    ("my-fit", "(tree, gammas))", "(leaves, gammas))", "(tree, gammas) pairs"),
    ("my-predict", "    return F", "        return F", "only the first tree"),
]


@pytest.mark.parametrize(("name", "right", "wrong", "words"), SLIPS)
def test_a_slip_is_named(name, right, wrong, words):
    namespace = dict(vars(booster))
    exec(gb.solution(name).replace(right, wrong), namespace)
    verdict = gb.check(name, namespace[exercises.find(name).right.__name__])
    assert not verdict.correct
    assert words in verdict.message
