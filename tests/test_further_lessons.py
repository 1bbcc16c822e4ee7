"""What lessons 10 and 13 to 15 claim, over several seeds, and their exercises worked on paper."""

import sys

import numpy as np
import pytest
import sympy
from course import code
from lesson_runs import run
from sklearn.calibration import calibration_curve
from sklearn.ensemble import RandomForestClassifier

import gbclass as gb

SEEDS = [0, 1, 2]

BY_HAND = {
    "xgboost-gain": 9 / 3 + 1 / 2 - 4 / 4,
    "mass-update": 4000 + 0.1 * 300,
    "softmax-residual": -7.39 / (1.65 + 7.39 + 2.72),
    "forest-of-stumps": "b",
    "adaboost-step": 1.61,
    "tuning-score": "c",
    "shapley-value": (0.6 + 1.8) / 2,
    "auc-by-pairs": 7 / 8,
    "tripled-log-odds": "d",
}


@pytest.mark.parametrize("name", BY_HAND)
def test_work_by_hand_passes(name):
    assert gb.check(name, BY_HAND[name]).correct


def library(name):
    module = getattr(run("10"), name)
    if module is None:
        pytest.skip(f"{name} does not load")
    return module


def test_xgboost_has_the_defaults_that_lesson_10_gives():
    lesson = run("10")
    booster = library("xgboost").XGBClassifier().fit(lesson.X, lesson.y).get_booster()
    assert booster.num_boosted_rounds() == 100
    assert '"min_child_weight":"1"' in booster.save_config()


def test_lightgbm_has_the_defaults_that_lesson_10_gives():
    lesson = run("10")
    model = library("lightgbm").LGBMClassifier(verbose=-1).fit(lesson.X, lesson.y)
    assert (model.n_estimators, model.min_child_samples) == (100, 20)
    assert "[min_data_in_bin: 3]" in model.booster_.model_to_string()


def test_lightgbm_scores_a_split_as_xgboost_does_and_prints_f0_in_its_first_tree():
    lesson = run("10")

    def nodes(**changes):
        settings = {**lesson.settings, **lesson.guards_off, "num_leaves": 2, "verbose": -1}
        model = library("lightgbm").LGBMClassifier(**settings, **changes).fit(lesson.X, lesson.y)
        return model.booster_.trees_to_dataframe()

    assert nodes()["split_gain"][0] == pytest.approx(0.75)
    assert nodes(min_split_gain=0.74)["split_gain"][0] == pytest.approx(0.75)
    assert len(nodes(min_split_gain=0.76)) == 1
    first, second = (each.steps for each in lesson.ours.rounds_)
    leaves = nodes().query("split_gain.isna()")["value"].to_numpy()
    assert leaves == pytest.approx([*(np.log(2) + first), *second], abs=1e-6)


@pytest.mark.parametrize("seed", SEEDS)
def test_with_equal_curvatures_the_gain_is_the_error_removed_over_the_curvature(seed):
    X, y = gb.made_up_people(seed=seed)
    y, p = y.to_numpy(), np.full(len(y), 0.3)
    for each in gb.fit_tree(X, y - p).candidates():
        removed = len(y) * np.var(y - p) - each.error
        assert run("10").gain(y, p, each.says_yes) == pytest.approx(removed / 0.21)


def test_the_softmaxs_residual_and_curvature_are_those_of_two_classes():
    scores, (y_1, y_2) = sympy.symbols("F1:4", real=True), sympy.symbols("y1:3")
    total = sum(map(sympy.exp, scores))
    p = [sympy.exp(each) / total for each in scores]
    loss = -sum(y * sympy.log(each) for y, each in zip([y_1, y_2, 1 - y_1 - y_2], p, strict=True))
    assert sympy.cancel(-loss.diff(scores[0]) - (y_1 - p[0])) == 0
    assert sympy.cancel(loss.diff(scores[0], 2) - p[0] * (1 - p[0])) == 0


@pytest.mark.parametrize("seed", SEEDS)
def test_a_forest_lowers_variance_and_boosting_lowers_bias(seed):
    bias, variance = run("14", seed).bias, run("14", seed).variance
    assert max(bias, key=bias.get) == "one stump"
    assert max(variance, key=variance.get) == "one deep tree"
    assert bias["one deep tree"] < bias["one stump"] / 4
    assert variance["random forest"] < 0.6 * variance["one deep tree"]
    for booster in "gradient boosting", "AdaBoost":
        assert bias[booster] < bias["one stump"] / 10
        assert variance[booster] < 0.02


@pytest.mark.parametrize("seed", SEEDS)
def test_a_forest_of_stumps_is_about_as_biased_as_one_stump(seed):
    lesson = run("14", seed)
    forest = RandomForestClassifier(25, max_depth=1, random_state=seed)
    ages = lesson.ages.reshape(-1, 1)
    said = [forest.fit(X.to_numpy(), y).predict_proba(ages)[:, 1] for X, y in lesson.samples[:8]]
    bias = np.mean((np.mean(said, axis=0) - lesson.truth) ** 2)
    assert bias == pytest.approx(lesson.bias["one stump"], rel=0.25)


@pytest.mark.parametrize("seed", SEEDS)
def test_four_leaves_fit_the_town_and_stumps_do_little_better_than_a_coin(seed):
    called_rightly = run("14", seed).called_rightly
    assert called_rightly[2] < 0.62
    assert called_rightly[4] > 0.97


@pytest.mark.parametrize("seed", SEEDS)
def test_small_steps_take_longer_and_get_lower_and_subsampling_lower_still(seed):
    lesson = run("14", seed)
    full, middle, small = lesson.held_out.values()
    assert min(full) > max(min(middle), min(small))
    assert min(middle) - min(small) < 0.03
    assert np.argmin(small) > 2 * np.argmin(middle) > np.argmin(full)
    assert min(lesson.half_the_rows) < min(lesson.all_rows)


@pytest.mark.parametrize("seed", SEEDS)
def test_tuning_rejects_stumps_and_tiny_leaves_and_ensembles_beat_one_tree(seed):
    lesson = run("14", seed)
    assert lesson.best.max_leaf_nodes > 2
    assert lesson.losses[-1, 0] > lesson.losses[-1, 1]
    tree, *ensembles = lesson.mistakes.values()
    assert tree > max(ensembles)
    assert lesson.mistakes["random forest"] == pytest.approx(ensembles[-1], abs=0.04)


@pytest.mark.parametrize("seed", SEEDS)
def test_noise_fools_the_error_removed_and_not_the_shuffle(seed):
    removed, lost = run("15", seed).removed, run("15", seed).lost
    assert removed.idxmax() == lost.idxmax() == "body_mass_g"
    assert removed["noise"] > 0.07
    assert abs(lost["noise"]) < 0.05
    assert lost["flipper_length_mm"] < 0.07


@pytest.mark.parametrize("seed", SEEDS)
def test_a_heavier_bird_is_taken_to_be_more_likely_male(seed):
    light, middling, heavy = run("15", seed).means
    assert light < middling < heavy


@pytest.mark.parametrize("seed", SEEDS)
def test_a_short_fit_is_as_right_as_it_claims_and_a_long_one_is_too_sure(seed):
    lesson = run("15", seed)
    assert lesson.sureness[20] == pytest.approx(lesson.accuracy[20], abs=0.04)
    assert lesson.sureness[500] > lesson.accuracy[500] + 0.15
    assert lesson.accuracy[500] < lesson.accuracy[20] + 0.03
    males, said = calibration_curve(lesson.is_male, lesson.p)
    assert males[0] > said[0] + 0.1
    assert males[-1] < said[-1] - 0.1


def test_lesson_15_runs_without_lightgbm_and_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: None)
    exec(code("15").partition("masses =")[0], {})
    printed = capsys.readouterr().out
    assert "pip install lightgbm" in printed
    assert "by hand" in printed
