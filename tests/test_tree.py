"""Splits and whole fits, against brute force and against scikit-learn."""

import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import GradientBoostingClassifier

import gbclass as gb


def random_table(seed, rows, columns):
    random = np.random.RandomState(seed)
    X = random.normal(size=(rows, columns)).astype(np.float32)
    X[:, -1] = np.round(4 * X[:, -1])  # Repeated values.
    return X, X[:, 0] * X[:, 1] + 0.2 * X[:, -1] + random.normal(size=rows) > 0


@pytest.mark.parametrize(
    ("seed", "rows", "columns", "leaves", "least"),
    [(0, 200, 3, 2, 1), (1, 500, 5, 4, 1), (2, 2000, 8, 8, 5), (4, 6000, 4, 32, 20)],
)
def test_a_fit_agrees_with_scikit_learn(seed, rows, columns, leaves, least):
    X, y = random_table(seed, rows, columns)
    settings = {"n_estimators": 12, "learning_rate": 0.3, "max_leaf_nodes": leaves}
    settings["min_samples_leaf"] = least

    def fitted(X):
        return GradientBoostingClassifier(**settings, max_depth=None, random_state=0).fit(X, y)

    def stages(model, X):
        return np.array(list(model.staged_decision_function(X)))[:, :, 0]

    # Mirrored, the table would have every tie broken the other way.
    theirs, mirrored = fitted(X), -X[:, ::-1]
    expected = stages(theirs, X)
    assert np.abs(expected - stages(fitted(mirrored), mirrored)).max() < 1e-9, (
        "this table has a tie"
    )
    ours = gb.GradientBoost(**settings, backtrack=False).fit(X, y)
    assert np.abs([each.log_odds for each in ours.rounds_] - expected).max() < 1e-9
    assert np.abs(list(ours.staged_decision_function(X)) - expected).max() < 1e-9
    assert np.abs(ours.decision_function(X) - expected[-1]).max() < 1e-9
    assert ours.feature_importances_ == pytest.approx(theirs.feature_importances_, abs=1e-9)
    assert np.array_equal(list(ours.staged_predict(X)), list(theirs.staged_predict(X)))
    probabilities = np.array(list(theirs.staged_predict_proba(X)))
    assert np.abs(list(ours.staged_predict_proba(X)) - probabilities).max() < 1e-9


ROW = st.tuples(
    st.sampled_from([1.0, 2.0, 5.0, np.nan]),
    st.sampled_from(["a", "B", "c", None]),
    st.integers(-4, 4),
)


@given(st.lists(ROW, min_size=2, max_size=12))
def test_a_stump_asks_the_first_of_the_best_questions(rows):
    table = pd.DataFrame(rows, columns=["number", "text", "r"])
    r = table.pop("r").to_numpy(float)
    masks = [table["number"] <= each for each in (1, 2, 5)]
    masks += [table["text"] == each for each in ("a", "B", "c")]
    masks = [mask.to_numpy() for mask in masks if 0 < mask.sum() < len(r)]
    errors = [r[m].var() * m.sum() + r[~m].var() * (~m).sum() for m in masks]
    tree = gb.fit_tree(table, r)
    if masks and r.var() > 0:
        assert (tree.leaves == 0).tolist() == masks[np.argmin(np.round(errors, 9))].tolist()
    else:
        assert tree.n_leaves == 1
    assert tree.apply(table).tolist() == tree.leaves.tolist()


def test_a_text_column_fits_like_its_indicator_columns():
    random = np.random.RandomState(0)
    X = pd.DataFrame({"x": random.normal(size=600), "kind": random.choice(list("abcde"), 600)})
    y = X["x"] + X["kind"].isin(["b", "d"]) + random.normal(size=600) > 0.5
    model = gb.GradientBoost(10, max_leaf_nodes=4, min_samples_leaf=15)
    coded = pd.get_dummies(X, dtype=float)
    assert model.fit(X, y).decision_function(X) == pytest.approx(
        model.fit(coded, y).decision_function(coded), abs=1e-9
    )


def test_leaves_are_numbered_from_the_left_and_know_their_way():
    tree = gb.fit_tree(pd.DataFrame({"x": [1, 2, 3, 4]}), [0, 2, 10, 11], max_leaf_nodes=3)
    assert tree.leaves.tolist() == [0, 1, 2, 2]
    assert [tree.path(j) for j in range(3)] == [
        [("x ≤ 2.5?", True), ("x ≤ 1.5?", True)],
        [("x ≤ 2.5?", True), ("x ≤ 1.5?", False)],
        [("x ≤ 2.5?", False)],
    ]


def test_a_split_with_no_gain_can_open_the_way_to_one_with_gain():
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    assert gb.GradientBoost().fit(X, y).predict(X).tolist() == y


@pytest.mark.parametrize("scale", [1e-12, 1, 1e12])
def test_the_units_of_the_residuals_do_not_matter(scale):
    assert gb.fit_tree([[1], [2], [3]], scale * np.array([1, 1, 5])).questions == ["x0 ≤ 2.5?"]


def test_a_tree_knows_the_error_that_each_question_removed():
    tree = gb.fit_tree([[1], [2], [3], [4]], [0, 2, 10, 11], max_leaf_nodes=3)
    assert tree.gains == pytest.approx([92.75 - 2 - 0.5, 2])


def test_of_two_leaves_with_equal_gains_the_left_one_is_split():
    tree = gb.fit_tree([[1], [2], [3], [4]], [0.1, 0.3, 5.1, 5.3], max_leaf_nodes=3)
    assert tree.questions == ["x0 ≤ 2.5?", "x0 ≤ 1.5?"]


def test_a_tree_deeper_than_pythons_recursion_limit_predicts_and_pickles():
    X, y = np.arange(1100.0)[:, None], np.arange(1100) % 2
    model = gb.GradientBoost(1, max_leaf_nodes=1100).fit(X, y)
    assert max(map(len, model.rounds_[0].plain.tree.leaf_ways)) > 1000
    assert pickle.loads(pickle.dumps(model)).predict(X).tolist() == y.tolist()


def test_a_tree_with_hundreds_of_leaves_routes_every_row():
    X, y = random_table(0, 2000, 3)
    tree = gb.fit_tree(X, y - X[:, 0], max_leaf_nodes=300)
    assert tree.n_leaves == 300
    assert tree.apply(X).tolist() == tree.leaves.tolist()
