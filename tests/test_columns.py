"""How a table's columns become floats, and how new rows are matched with the training rows."""

import pickle
from datetime import date

import numpy as np
import pandas as pd
import pytest
from made_up_files import column, table, upload
from sklearn.model_selection import cross_val_score

import gbclass as gb
from gbclass.model.unseen import UnseenValueWarning

pytestmark = pytest.mark.filterwarnings("error::gbclass.model.unseen.UnseenValueWarning")


def only(positive, values):
    """A model that says True for one of these values of the column x."""
    return gb.GradientBoost(20).fit({"x": values}, [value == positive for value in values])


def test_columns_are_matched_by_name(model):
    X, _ = gb.load_troll2()
    shuffled = X[X.columns[::-1]].assign(extra=1)
    assert model.decision_function(shuffled) == pytest.approx(model.rounds_[-1].log_odds)
    with pytest.raises(ValueError, match=r"lacks columns.*'age'"):
        model.predict(X.drop(columns="age"))
    with pytest.raises(ValueError, match="'age' must hold numbers"):
        model.predict(X.assign(age="old"))


def test_categories_are_matched_by_value_and_unseen_ones_answer_no():
    X = pd.DataFrame({"c": pd.Categorical(["a", "b", "c"], categories=["c", "b", "a"])})
    model = gb.GradientBoost(5, max_leaf_nodes=2).fit(X, [1, 0, 0])
    later = pd.DataFrame({"c": pd.Categorical(["b", "a", "new", None])})
    assert model.rounds_[0].tree.questions == ["c is a?"]
    with pytest.warns(UnseenValueWarning):
        assert model.rounds_[0].tree.apply(later).tolist() == [1, 0, 1, 1]


@pytest.mark.parametrize("yes", ["Yes", "yes", "Yes ", " YES", True, 1, "1"])
def test_yes_is_yes_however_it_is_written(model, yes):
    assert model.explain([yes, 90, "Green"]).log_odds == pytest.approx(3.4219947007)


def test_pandas_reading_of_a_file_with_spaces_predicts_as_read_tables_does():
    jobs = ["Clerk", "Farmer", "Cook"]
    rows = [(20 + i % 7, jobs[i % 3], "Yes" if i % 2 else "No", int(i % 3 == 1)) for i in range(30)]
    file = table("age, job, owns, y", rows, ", ")
    X, y = gb.read_table(file, "y")
    model = gb.GradientBoost(10).fit(X, y)
    file.seek(0)
    assert (model.predict_proba(pd.read_csv(file)) == model.predict_proba(X)).all()


def test_a_value_matches_whatever_its_case_spaces_or_accents():
    model = only("café noir", ["café noir", "tea", "milk"])
    later = {"x": ["Café  Noir ", "cafe\u0301 noir", "TEA"]}
    assert model.predict(later).tolist() == [True, True, False]
    assert pickle.loads(pickle.dumps(model)).predict(later).tolist() == [True, True, False]


def test_values_that_training_told_apart_stay_apart():
    model = only("Aa", ["AA", "Aa", "aa"])
    assert model.predict({"x": ["AA", " Aa", "aa "]}).tolist() == [False, True, False]
    with pytest.warns(UnseenValueWarning, match="'aA'"):
        assert model.predict({"x": ["aA"]}).tolist() == [False]


def test_columns_that_training_told_apart_stay_apart():
    model = gb.GradientBoost(1).fit({"a": [1, 2], "A": [2, 1]}, [0, 1])
    with pytest.raises(ValueError, match=r"lacks columns.*'A'"):
        model.predict({"a": [1, 2]})


def test_a_number_matches_its_text_and_the_other_way_round():
    model = only("0", ["0", "1", "2", "3+"])
    assert model.predict({"x": [0, 1]}).tolist() == [True, False]
    assert model.predict({"x": [0.0, np.nan]}).tolist() == [True, False]
    assert "x is 0? yes" in repr(model.explain({"x": 0}))
    assert only(7, pd.Categorical([7, 8, 9])).predict({"x": ["7", "8"]}).tolist() == [True, False]
    assert only(7, [7, 8, 9]).predict({"x": [" 7", "8", " "]}).tolist() == [True, False, False]


def test_one_warning_at_the_callers_line_names_each_column_and_unseen_value(model):
    X, _ = gb.load_troll2()
    later = X.assign(favorite_color=["Mauve", None, "Blue"], likes_popcorn=["Yes", "", "Maybe"])
    with pytest.warns(UnseenValueWarning) as caught:
        model.predict(later)
    (warning,) = caught
    assert "'Maybe' in 'likes_popcorn'; 'Mauve' in 'favorite_color'." in str(warning.message)
    assert warning.filename == __file__


@pytest.mark.parametrize("dtype", [object, "string", "U4"])
def test_numbers_held_as_strings_are_numbers(dtype):
    strings = ["9", "10", "2.5", " 30", " "]
    X = np.array([strings], dtype).T if dtype == "U4" else {"x0": pd.array(strings, dtype)}
    model = gb.GradientBoost(5).fit(X, [0, 1, 0, 1, 1])
    assert model.rounds_[0].tree.questions == ["x0 ≤ 9.5?"]
    assert model.predict([["4"], [11]]).tolist() == [0, 1]
    with pytest.warns(UnseenValueWarning, match="'many'"):
        assert model.predict([["many"]]).tolist() == [1]


@pytest.mark.parametrize("strings", [[*map(str, range(40)), "?"], [f"${i},000" for i in range(41)]])
def test_measurements_that_are_not_all_plain_numbers_are_refused_with_both_remedies(strings):
    X, y = pd.DataFrame({"x": strings}), np.arange(41) == 0
    with pytest.raises(ValueError, match=r"read_table.*astype\('category'\)"):
        gb.GradientBoost(1).fit(X, y)
    assert gb.fit_tree(X.astype("category"), y).questions == [f"x is {strings[0]}?"]


def test_codes_stay_categories():
    assert only("007", ["007", "010", "123"]).rounds_[0].tree.questions == ["x is 007?"]
    X, _ = gb.read_table(column(10115, 20095, 80331, 20095), "y", dtype={"x": str})
    model = gb.GradientBoost(5).fit(X, [0, 1, 0, 1])
    assert model.rounds_[0].tree.questions == ["x is 20095?"]
    assert model.predict(gb.read_rows(upload("x\n20095\n80331\n"))).tolist() == [1, 0]


def test_a_column_that_was_empty_in_training_may_hold_anything_later():
    rows = [(i % 7, "knocked over" if i == 2 else "", int(i % 7 > 3)) for i in range(24)]
    X, y = gb.read_table(table("height,remark,y", rows), "y")
    assert cross_val_score(gb.GradientBoost(20), X, y, cv=3, error_score="raise").min() == 1
    model = gb.GradientBoost(5).fit({"x": [1, 2], "remark": [np.nan, np.nan]}, [0, 1])
    assert model.predict({"x": 2, "remark": "wet"}).tolist() == [1]


def test_labels_whose_index_is_in_another_order_are_refused():
    X, y = gb.load_troll2()
    with pytest.raises(ValueError, match=r"another order.*y.loc\[X.index\]"):
        gb.GradientBoost().fit(X, y[::-1])
    for paired in y[::-1].loc[X.index], y.reset_index(drop=True):
        assert gb.GradientBoost().fit(X, paired).predict(X).tolist() == ["Yes", "Yes", "No"]


@pytest.mark.parametrize("dtype", ["date32", "date64", "timestamp[s]"])
def test_arrow_dates_are_dates(dtype):
    pytest.importorskip("pyarrow")
    days = pd.Series(pd.to_datetime([date(2020, 1, 1), date(2020, 1, 3), date(2020, 1, 5), None]))
    X = pd.DataFrame({"day": days.astype(f"{dtype}[pyarrow]")})
    model = gb.GradientBoost(5).fit(X, [0, 0, 1, 1])
    assert model.rounds_[0].tree.questions == ["day ≤ 2020-01-04 00:00:00?"]
    assert model.predict(X).tolist() == model.predict({"day": days}).tolist() == [0, 0, 1, 1]
