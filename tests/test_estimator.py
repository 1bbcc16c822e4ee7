"""GradientBoost on the inputs that have broken boosting code before."""

import copy
import pickle
import tracemalloc
from datetime import date

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import make_classification
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.utils.estimator_checks import parametrize_with_checks

import gbclass as gb
from gbclass import views
from gbclass.views.history import total_losses


@parametrize_with_checks([gb.GradientBoost(n_estimators=10)])
def test_scikit_learns_estimator_checks(estimator, check):
    check(estimator)


def test_it_works_in_pipelines_searches_and_pickles():
    X, sex = gb.load_penguins()
    pipeline = make_pipeline(FunctionTransformer(), gb.GradientBoost(n_estimators=30))
    assert cross_val_score(pipeline, X, sex, cv=3, scoring="roc_auc").mean() > 0.8
    search = GridSearchCV(
        pipeline, {"gradientboost__n_estimators": [1, 30]}, scoring="neg_log_loss"
    )
    assert search.fit(X, sex).best_params_ == {"gradientboost__n_estimators": 30}
    assert (pickle.loads(pickle.dumps(search)).predict_proba(X) == search.predict_proba(X)).all()


def test_a_pickle_holds_no_training_rows():
    random = np.random.RandomState(0)
    X = pd.DataFrame({"x": random.normal(size=20_000), "salary": 123456.789})
    model = gb.GradientBoost(5).fit(X, X["x"] + random.normal(size=len(X)) > 0)
    repr(model.rounds_[0])  # Showing it must leave nothing behind in it.
    for result in model, model.rounds_[0], model.rounds_[0].tree, model.explain(X.iloc[0]):
        stored = pickle.dumps(result)
        assert len(stored) < 10_000  # Even one bit for each row would add 2,500.
        assert np.float64(123456.789).tobytes() not in stored


def test_a_loaded_model_predicts_explains_and_shows_itself(model):
    loaded = pickle.loads(pickle.dumps(model))
    why = loaded.explain(["Yes", 90, "Green"])
    assert why.log_odds == pytest.approx(3.4219947007)
    assert repr(why) == repr(model.explain(["Yes", 90, "Green"]))
    assert loaded.feature_importances_.tolist() == model.feature_importances_.tolist()
    assert "age ≤ 65.5?" in loaded._repr_mimebundle_()["text/plain"]
    for shown in loaded.rounds_[1], loaded.rounds_[1].tree, views.the_way(why):
        assert "age ≤ 65.5?" in shown._repr_mimebundle_()[0]["image/svg+xml"]


@pytest.mark.parametrize(
    "ask",
    [
        lambda model: model.rounds_[0].residuals,
        lambda model: model.rounds_[0].log_odds,
        lambda model: model.rounds_[0].loss,
        lambda model: model.rounds_[0].tree.leaves,
        lambda model: model.rounds_[0].tree.candidates(),
        lambda model: views.updates(model, m=1),
    ],
)
def test_a_loaded_model_says_to_fit_again_for_its_rows_and_a_copy_keeps_them(model, ask):
    with pytest.raises(AttributeError, match="fit again"):
        ask(pickle.loads(pickle.dumps(model)))
    assert repr(ask(copy.deepcopy(model))) == repr(ask(model))


def test_the_record_does_not_follow_later_changes_to_the_table():
    X = np.array([[1.0], [2.0], [3.0]])
    model = gb.GradientBoost(1, max_leaf_nodes=2).fit(X, [0, 0, 1])
    X[:] = 0
    assert model.rounds_[0].tree.leaves.tolist() == [0, 0, 1]


def test_backtracking_cures_the_overshoot_on_rare_positives():
    X, y = make_classification(1500, 4, n_redundant=0, weights=[0.99], flip_y=0.02, random_state=0)
    plain, careful = (gb.GradientBoost(100, 0.8, 2, backtrack=b).fit(X, y) for b in (False, True))
    assert plain.rounds_[-1].loss / 1500 == pytest.approx(2.7e11, rel=0.02)
    assert careful.rounds_[-1].loss / 1500 == pytest.approx(0.052, abs=0.0005)
    assert (np.diff(total_losses(careful)) <= 0).all()
    for each in careful.rounds_:
        whole = each.leaf_outputs * 2.0**each.halvings
        assert whole == pytest.approx(each.residual_sums / each.curvature_sums)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("backtrack", [True, False])
@pytest.mark.parametrize("nu", [1, 500])
def test_thousands_of_rounds_on_separable_data_stay_finite(backtrack, nu):
    X, y = [[1], [2], [3], [4]], [0, 0, 1, 1]
    model = gb.GradientBoost(3000, nu, backtrack=backtrack).fit(X, y)
    assert np.isfinite(model.decision_function(X)).all()
    assert model.predict_proba(X)[:, 1] == pytest.approx(y, abs=1e-6)


@pytest.mark.parametrize(
    ("y", "message"),
    [
        (["a", "a", "a"], "only one class, 'a'"),
        (["a", "b", "c"], r"Only binary classification is supported\..*'a', 'b', 'c'"),
        (["a", None, "b"], "missing label, first at position 1, beside 'a', 'b'"),
        (["a", np.nan, "a"], "missing label.*'a'"),
        ([0, np.nan, 1], "missing label.*0.0, 1.0"),
        (pd.array([True, False, None]), "missing label.*False, True"),
        ([0, 1], "3 rows, but y has 2"),
    ],
)
def test_bad_labels_are_named(y, message):
    with pytest.raises(ValueError, match=message):
        gb.GradientBoost().fit([[1], [2], [3]], y)


@pytest.mark.parametrize("wrap", [list, np.array, pd.Series, pd.Categorical])
@pytest.mark.parametrize("labels", [("no", "yes"), (False, True), (1, 2), (-1, 1)])
def test_predict_returns_the_labels_as_given(labels, wrap):
    X, y = [[1], [2], [3]], [labels[1], labels[0], labels[0]]
    predicted = gb.GradientBoost().fit(X, wrap(y)).predict(X).tolist()
    assert predicted == y
    assert type(predicted[0]) is type(y[0])


@pytest.mark.parametrize(
    "values",
    [
        [1_700_000_000.0, 1_700_000_001.0],
        [1_700_000_000_000_000_000, 1_700_000_000_000_000_001],
        [1.0, np.nextafter(1.0, 2)],
        [np.nextafter(1.0, 0), 1.0],
        [1e308, 1.7e308],
        [0.0, 5e-324],
        pd.to_datetime(["2024-01-01 00:00:00.000001", "2024-01-01 00:00:00.000002"]),
        pd.to_timedelta([1, 2], unit="ms"),
    ],
)
def test_the_closest_values_are_told_apart(values):
    X = pd.DataFrame({"t": values})
    for table in X, X.to_numpy():
        assert gb.GradientBoost(5).fit(table, [0, 1]).predict(table).tolist() == [0, 1]


@pytest.mark.parametrize("dtype", [float, "Int64", object])
def test_missing_values_answer_no_in_fit_and_in_predict(dtype):
    X = pd.DataFrame({"x": pd.array([1, 2, None, None], dtype=dtype)})
    model = gb.GradientBoost(5).fit(X, [0, 0, 1, 1])
    assert model.rounds_[0].tree.questions == ["x is known?"]
    assert model.decision_function(X) == pytest.approx(model.rounds_[-1].log_odds)
    assert model.predict({"x": [1e9, None]}).tolist() == [0, 1]


def test_the_rule_for_missing_values_is_shown_only_where_one_is_missing(model):
    def picture(result):
        return result._repr_mimebundle_()[0]["image/svg+xml"]

    rule = "A missing value answers no"
    assert model.explain([None, np.nan, None]).leaves.tolist() == [1, 1]
    assert rule in repr(model.explain([None, np.nan, None]))
    assert rule in picture(gb.fit_tree({"x": [1, 2, None]}, [1, 0, 0]))
    assert rule not in picture(model.rounds_[0]) + repr(model.explain(["Yes", 90, "Green"]))


def test_dates_keep_their_order():
    X = pd.DataFrame({"day": [date(2020, 1, day) for day in (1, 3, 5)]})
    assert gb.fit_tree(X, [0, 0, 1]).questions == ["day ≤ 2020-01-04 00:00:00?"]


def test_constant_columns_give_no_split():
    X = pd.DataFrame({"number": [7] * 4, "text": ["a"] * 4, "empty": [None] * 4})
    model = gb.GradientBoost(3).fit(X, [0, 1, 1, 1])
    assert [each.tree.n_leaves for each in model.rounds_] == [1, 1, 1]
    assert model.feature_importances_.tolist() == [0, 0, 0]
    assert model.predict_proba(X)[:, 1] == pytest.approx([0.75] * 4)
    assert "no question" in repr(model.explain(X.iloc[0]))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("n_estimators", each) for each in (0, 2.5, "3", None, True)],
        *[("learning_rate", each) for each in (0, -1, np.nan, np.inf, "0.1")],
        ("max_leaf_nodes", 1),
        ("min_samples_leaf", 0),
        ("backtrack", "no"),
    ],
)
def test_a_bad_parameter_is_named(name, value):
    with pytest.raises(ValueError, match=f"{name} must be"):
        gb.GradientBoost(**{name: value}).fit([[1], [2]], [0, 1])


@pytest.mark.parametrize(
    ("X", "message"),
    [
        (pd.DataFrame({"age": [1, np.inf]}), "'age' has an infinite value at position 1"),
        (pd.DataFrame({"age": []}), "X is empty"),
        (pd.DataFrame(index=[0, 1]), "X is empty"),
        (pd.DataFrame([[1, 2], [3, 4]], columns=["a", "a"]), "more than one column named"),
        (pd.DataFrame({"age": [12, "about 40"]}), "'age' mixes numbers with text.*'about 40'"),
    ],
)
def test_a_bad_table_is_explained_and_the_last_fit_stays(model, X, message):
    with pytest.raises(ValueError, match=message):
        model.fit(X, [0, 1])
    assert model.predict(gb.load_troll2()[0]).tolist() == ["Yes", "Yes", "No"]


def test_only_verbose_shows_progress(capsys):
    gb.GradientBoost(7).fit([[1], [2]], [0, 1])
    assert capsys.readouterr() == ("", "")
    gb.GradientBoost(7, verbose=True).fit([[1], [2]], [0, 1])
    assert "7/7" in capsys.readouterr().err


def test_100_000_rows_by_20_columns_stay_within_a_gigabyte():
    X = np.random.RandomState(0).normal(size=(100_000, 20))
    tracemalloc.start()
    rounds = gb.GradientBoost().fit_rounds(X, X[:, 0] + X[:, 1] * X[:, 2] > 0)
    held = [tracemalloc.get_traced_memory()[0] for _ in zip(range(12), rounds, strict=False)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    each_round = (held[-1] - held[1]) / 10  # Every round keeps a record of the same size.
    assert peak + 88 * each_round < 0.7e9  # The rest is room for Python and the libraries.


ROW = st.tuples(
    st.sampled_from([0.0, 1.0, 2.5, 3.0, np.nan]),
    st.floats(-5, 5),
    st.sampled_from(["a", "b", "c", None]),
    st.booleans(),
)
TABLES = (
    st.lists(ROW, min_size=2, max_size=30)
    .map(lambda rows: pd.DataFrame(rows, columns=["few", "many", "text", "y"]))
    .filter(lambda table: table["y"].nunique() == 2)
)
MODELS = st.builds(
    gb.GradientBoost, st.integers(1, 8), st.sampled_from([0.1, 0.8, 3]), st.integers(2, 6)
)


def fitted(model, table):
    return model.fit(table.drop(columns="y"), table["y"])


@given(TABLES, MODELS, st.integers(0, 99))
def test_shuffling_the_rows_changes_nothing(table, model, seed):
    before = fitted(model, table).decision_function(table)
    questions = [each.tree.questions for each in model.rounds_]
    fitted(model, table.sample(frac=1, random_state=seed))
    assert model.decision_function(table) == pytest.approx(before, rel=1e-9, abs=1e-9)
    assert [each.tree.questions for each in model.rounds_] == questions


@given(TABLES, MODELS)
def test_swapping_the_labels_negates_the_log_odds(table, model):
    before = fitted(model, table).decision_function(table)
    assert (fitted(model, table.assign(y=~table["y"])).decision_function(table) == -before).all()


@given(TABLES, MODELS)
def test_the_training_loss_never_rises(table, model):
    assert (np.diff(total_losses(fitted(model, table))) < 1e-10).all()


@given(TABLES, MODELS)
def test_explain_adds_up_to_decision_function(table, model):
    F = fitted(model, table).decision_function(table)
    why = model.explain(table.iloc[-1])
    assert why.initial_log_odds + model.learning_rate * why.leaf_outputs.sum() == pytest.approx(
        F[-1]
    )
    assert why.log_odds == pytest.approx(F[-1])
    assert pytest.approx(model.rounds_[-1].log_odds) == F
