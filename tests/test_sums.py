"""Every sum in a table, a tree or a sentence checks on a calculator, at every setting."""

import re
from itertools import pairwise, product

import pandas as pd
import pytest
from calculator import sums, value, wrong_sums
from drawn import Drawn, number
from hypothesis import given
from hypothesis import strategies as st

import gbclass as gb
from gbclass import explorers, views
from gbclass.drawing.frame import Frame
from gbclass.explorers.explorer import NU, TREES
from gbclass.views import trees


def as_equations(shown):
    """A frame's or a table's text, with each working joined to its result by an equals sign."""
    frame = shown if isinstance(shown, Frame) else Frame("", table=shown)
    lines = [frame.sentence]
    for row in frame.table.rows if frame.table else ():
        for working, result in pairwise(row[1:]):
            if " " in working or "(" in working:  # A lone number is no working.
                lines.append(f"{working} = {result}")
    for picture in frame.pictures:
        for working, result in pairwise(Drawn(picture).texts):
            if result.startswith("γ = ") and " / " in working:
                lines.append(f"{working} = {result.removeprefix('γ = ')}")
    text = re.sub(r" \((backtracked|from \d+ more trees)\)", "", "\n".join(lines))
    return re.sub(r"\d\.\d+e[−+]\d+", written_out, text).replace("= +", "= ")


def written_out(scientific):
    return f"{number(scientific[0]):.200f}".rstrip("0") + "0"


def checked(*shown):
    """How many sums there are. None of them may be wrong."""
    text = "\n".join(map(as_equations, shown))
    assert wrong_sums(text) == []
    return len(list(sums(text)))


@pytest.mark.parametrize(
    ("name", "in_each"),
    [
        ("odds", 1),
        ("loss", 4),
        ("initial_log_odds", 1),
        ("residuals", 3),
        ("splits", 4),
        ("exchange_rate", 2),
    ],
)
def test_an_explorers_sums_check_at_every_setting(name, in_each):
    explorer = getattr(explorers, name)()
    for values in product(*(control.values for control in explorer.controls)):
        assert checked(explorer.draw(*values)) == in_each


@pytest.mark.parametrize("nu", NU.values)
def test_lesson_06s_tree_and_updates_check_at_every_setting(nu):
    explorer = explorers.updates()
    for M in TREES.values[1:]:
        assert checked(explorer.draw(nu, M)) == 2 + 3


@pytest.mark.parametrize("nu", NU.values)
def test_lesson_07s_steps_and_running_sums_check_at_every_setting(nu):
    explorer = explorers.predictions()
    for popcorn, age in product(["Yes", "No"], [20, 90]):  # Between them, they reach every leaf.
        rows = explorer.draw(nu, 20, popcorn, age, "Blue", 0.5).table.rows
        for (*_, before), (*_, gamma, step, after) in pairwise(rows):
            assert nu * number(gamma) == pytest.approx(number(step), abs=0.0101)
            assert number(before) + number(step) == pytest.approx(number(after), abs=0.0101)


def test_round_2s_leaf_gets_the_digits_that_it_needs(model):
    working = views.leaf_outputs(model, m=2).rows[1][1]
    assert round(value(working), 2) == 1.91  # From 0.48 / 0.25 it would be 1.92.
    assert views.updates(model, m=1).rows[0][1] == "0.69 + 0.8 × 1.50"  # And no more than it needs.


def test_a_probability_that_ends_in_a_half_is_not_rounded_both_ways():
    model = gb.GradientBoost(1).fit([[i] for i in range(8)], [1, 1, 1, 1, 1, 0, 0, 0])
    assert views.residuals(model, m=1).rows[0][1:] == ("1 − 0.625", "0.38")


ROWS = st.lists(st.tuples(st.integers(0, 5), st.sampled_from("abc")), min_size=2, max_size=8)


@given(ROWS, st.integers(0, 255), st.sampled_from([0.05, 0.8, 1, 4]), st.integers(1, 20))
def test_every_steps_table_checks_for_any_small_table(rows, bits, nu, m):
    y = [0, 1, *(bits >> i & 1 for i in range(len(rows) - 2))]
    model = gb.GradientBoost(m, nu, max_leaf_nodes=2).fit(pd.DataFrame(rows), y)
    last = model.rounds_[-1]
    found = checked(
        views.losses(y, sum(y) / len(y)),
        views.initial_log_odds(model),
        views.residuals(model, m),
        views.splits(last.tree),
        views.leaf_outputs(model, m),
        Frame("", [trees.round_tree(last)]),
        views.updates(model, m),
        views.prediction(model.explain(rows[0]), nu),
    )
    assert found == 3 * len(y) + 5 + len(last.tree.candidates()) + 2 * last.tree.n_leaves
