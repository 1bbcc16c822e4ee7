"""A table about something else goes through the general views and explorers in its own words."""

import pickle
import re
from html import unescape
from itertools import product
from math import log

import numpy as np
import pandas as pd
import pytest

import gbclass as gb
from gbclass import explorers, views
from gbclass.explorers.runner import Live

TROLL_2 = r"(?i)troll|popcorn|\bfans?\b|person|people|love"
X = pd.DataFrame(
    {
        "income": [21500, 64000, 38000, 90500, 47000],
        "owns_home": ["no", "yes", "no", "yes", "no"],
        "job": ["clerk", "nurse", "cook", "cook", None],
    }
)
Y = pd.Series(["bad", "good", "good", "bad", "good"], name="loan")


@pytest.fixture
def loans():
    new = {"income": 70000, "owns_home": "no", "job": "pilot"}
    return gb.Example(X, Y, new, yes="repays", no="defaults")


def every_end(explorer):
    ends = [(control.values[0], control.values[-1]) for control in explorer.controls]
    return [explorer.first_frame(), *(explorer.draw(*values) for values in product(*ends))]


@pytest.mark.filterwarnings("ignore:.*pilot")
@pytest.mark.parametrize("name", ["updates", "predictions"])
def test_an_explorer_speaks_of_the_example_alone(loans, name):
    explorer = getattr(explorers, name)(loans)
    shown = "".join(frame.html() for frame in every_end(explorer))
    assert "“repays”" in shown
    assert "income ≤" in shown
    assert not re.search(TROLL_2, shown + str(explorer.controls))
    assert "gb-error" not in Live(explorer).canvas.value


def test_the_prediction_is_that_of_a_model_fitted_to_the_table():
    new = {"income": 30000.5, "owns_home": "yes", "job": "cook"}
    explorer = explorers.predictions(gb.Example(X, Y, new, yes="repays", no="defaults"))
    [F] = gb.GradientBoost(2, 0.8, 2).fit(X, Y).decision_function(new)
    assert [control.label for control in explorer.controls[2:5]] == ["income", "owns home", "job"]
    assert f"log-odds of {F:.2f}," in explorer.first_frame().sentence
    assert ("“repays”" if F > 0 else "“defaults”") in explorer.first_frame().sentence


def test_the_views_know_nothing_of_troll_2():
    model = gb.GradientBoost(2, 0.8, 2).fit(X, Y)
    why = model.explain(X.iloc[0])
    shown = [why, views.the_way(why), views.prediction(why, nu=0.8), model.rounds_[0]]
    shown += [views.losses([1, 0], 0.5), views.symbols(model, X.iloc[0])]
    assert not re.search(TROLL_2, repr(shown))
    assert views.prediction(why, nu=0.8).rows[-1][-1] == "bad"


def test_an_example_still_works_after_a_pickle():
    loaded = pickle.loads(pickle.dumps(gb.Example(X, Y)))
    assert "After 2 trees" in explorers.updates(loaded).first_frame().sentence


def test_the_words_default_to_the_labels_and_the_new_row_to_the_first():
    example = gb.Example(X, Y)
    assert (example.yes, example.no) == ("good", "bad")
    assert example.new_row == {"income": 21500, "owns_home": "no", "job": "clerk"}


@pytest.mark.parametrize("words", [{"yes": "bad"}, {"no": "Good"}, {"yes": "bad", "no": "good"}])
def test_a_word_that_is_a_label_means_that_label(words):
    example = gb.Example(X, Y, **words)
    assert example.yes == "bad"
    assert example.model().initial_log_odds_ == pytest.approx(log(2 / 3))


@pytest.mark.parametrize(
    "table",
    [
        np.array([[1.5], [2.5]]),
        [[0.0001, "a"], [0.0003, "b"]],
        {
            "flag": [True, False],
            "same": [7, 7],
            "day": pd.to_datetime(["2024-01-01", "2024-03-01"]),
        },
        {"gap": [np.nan, 1], "<u>x</u>": ["<i>", "$5"], "kind": pd.Categorical([2, 1])},
        {"huge": [-1e12, 3e12]},
    ],
)
def test_any_kind_of_column_goes_through_both_explorers(table):
    example = gb.Example(table, [1, 0])
    for explorer in explorers.updates(example), explorers.predictions(example):
        assert all(control.start in control.values for control in explorer.controls)
        assert all(len(control.values) < 200 for control in explorer.controls)
        assert not re.search("<i>|<u>", "".join(frame.html() for frame in every_end(explorer)))
    assert "“1”" in unescape(explorers.predictions(example).first_frame().sentence)


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (9, 1), (2, 5), (2, 0)])
def test_a_table_of_another_size_is_refused(rows, columns):
    with pytest.raises(ValueError, match=f"2 to 8 rows and 1 to 4 columns.* {rows} and {columns}"):
        gb.Example(np.ones((rows, columns)), np.arange(rows) % 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"new_row": {"income": 1}}, r"lacks the columns \['owns_home', 'job'\]"),
        ({"new_row": [1, "no"]}, "one value for each of"),
        ({"new_row": X}, "one row, but has 5"),
        ({"new_row": ["plenty", "no", "cook"]}, "'income' must hold numbers"),
        ({"yes": "same", "no": "Same"}, "different words"),
    ],
)
def test_a_bad_new_row_or_word_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        gb.Example(X, Y, **options)


def test_an_explorer_that_is_given_a_bare_table_asks_for_an_example():
    with pytest.raises(TypeError, match=r"gb\.Example\(X, y\)"):
        explorers.updates(X)
