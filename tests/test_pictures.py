"""What each picture shows, read back from its geometry and compared with arithmetic by hand."""

import re
import shutil
import subprocess
from html import unescape
from itertools import combinations, product
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from drawn import Drawn, hue
from numpy import exp, log
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.model_selection import train_test_split

import gbclass as gb
from gbclass import explorers, views
from gbclass.drawing.svg import text_width
from gbclass.drawing.words import num, signed
from gbclass.example import troll2
from gbclass.explorers.walkthrough.pictures import residual_dots
from gbclass.views import gaps

WITH_FRAMES = sorted(set(explorers.__all__) - {"own_data", "practice", "walkthrough"})
F1, F2 = np.array([1.8931, 0.0931, 0.0931]), np.array([1.0289, 1.6220, -0.7711])


def near(values, by=0.01):
    return pytest.approx(np.array(values, dtype=float), abs=by)


def sigmoid(F):
    return exp(F) / (1 + exp(F))


def fans_loss(F):
    return log(1 + exp(-F))


def others_loss(F):
    return log(1 + exp(F))


def pictures(name, *values):
    return [Drawn(each) for each in getattr(explorers, name)().draw(*values).pictures]


def theirs(X, y, M, nu, leaves=2):
    settings = {"n_estimators": M, "learning_rate": nu, "max_leaf_nodes": leaves}
    return GradientBoostingClassifier(**settings, max_depth=None, random_state=0).fit(X, y)


@pytest.mark.parametrize("M", [1, 5])
def test_lesson_00_shows_the_people_the_curve_the_gaps_and_the_next_stump(M):
    X, y = gb.made_up_people()
    ages, p = X["age"], theirs(X, y, M, 0.5).predict_proba(X)[:, 1]
    so_far, left = pictures("stumps", M)
    [curve] = so_far.lines("amber")
    assert curve.at(ages) == near(p)
    for label, color in (1, "blue"), (0, "red"):
        who = y == label
        assert so_far.marks(color) == near(np.c_[ages[who], y[who]], by=0.05)
        assert [line.y for line in so_far.lines(color)] == near(np.c_[p[who], y[who]])
        assert left.marks(color)[:, 1] == near((y - p)[who])
    [stump] = left.lines("green")
    is_younger = ages <= stump.x[1]
    assert stump.y[[0, -1]] == near([(y - p)[is_younger].mean(), (y - p)[~is_younger].mean()])
    sentence = explorers.stumps().draw(M).sentence
    assert ("up for the younger" in sentence) == (stump.y[0] > 0)
    assert float(re.search(r"≤ ([\d.]+)", sentence)[1]) == near(stump.x[1], by=0.05)


def test_lesson_00_marks_one_belief_on_each_ruler_and_on_the_s_curve():
    rulers, s_curve = pictures("odds", 0.8)
    diamonds = [path.get("d") for path in rulers.svg.findall("path") if path.get("fill") != "none"]
    at = [float(re.match(r"M(\S+)", d)[1]) for d in diamonds]
    ticks = {text: rulers.place_of(text)[0] for text in ("0.5", "0.75", "5", "10", "2", "3")}
    assert at[0] == near(ticks["0.75"] + 0.2 * (ticks["0.75"] - ticks["0.5"]), by=0.2)
    assert at[1] == near(ticks["5"] - 0.2 * (ticks["10"] - ticks["5"]), by=0.2)
    assert at[2] == near(ticks["2"] + (log(4) - 2) * (ticks["3"] - ticks["2"]), by=0.2)
    assert [hue(path.get("stroke")) for path in rulers.svg.findall("path")[:2]] == ["red", "blue"]
    [curve] = s_curve.lines("ink")
    assert curve.y == near(sigmoid(curve.x))
    assert s_curve.marks("amber") == near([[log(4), 0.8]])


def test_lesson_01_draws_each_loss_as_a_height_on_its_curve():
    heights, total = pictures("loss", 0.8)
    p = np.array([0.2, 0.5, 0.8])
    for color, losses in ("blue", -log(p)), ("red", -log(1 - p)):
        [curve] = heights.lines(color, dashed=False)
        assert curve.at(p) == near(losses)
        assert heights.marks(color) == near([[0.8, losses[-1]]])
        assert heights.labels()[f"loss {losses[-1]:.2f}"][0] == color
    assert heights.labels()["y = 1: −log(p)"][0] == "blue"
    assert heights.labels()["y = 0: −log(1 − p)"][0] == "red"
    assert total.lines("ink")[0].at(p) == near(-2 * log(p) - log(1 - p), by=0.02)
    assert total.marks("amber") == near([[0.8, 2.056]])


@pytest.mark.parametrize("gamma", [-1, 2])
def test_lesson_02s_tangent_touches_the_bowl_with_the_bowls_slope(gamma):
    bowl, slopes = pictures("initial_log_odds", gamma)
    [curve], [tangent] = bowl.lines("ink"), bowl.lines("amber")
    slope = 3 * sigmoid(gamma) - 2
    assert curve.y == near(2 * fans_loss(curve.x) + others_loss(curve.x))
    assert [tangent.at(gamma), tangent.slope] == near([curve.at(gamma), slope])
    assert bowl.marks("amber") == near([[gamma, curve.at(gamma)]])
    [curve] = slopes.lines("ink")
    assert curve.y == near(3 * sigmoid(curve.x) - 2)
    assert slopes.marks("amber") == near([[gamma, slope]])
    assert slopes.marks("green") == near([[log(2), 0]])
    downhill = "to the right" if slope < 0 else "to the left"
    assert downhill in explorers.initial_log_odds().draw(gamma).sentence


def test_lesson_03_draws_each_residual_as_a_gap_and_as_a_slope():
    as_gaps, as_slopes = pictures("residuals", 1.0)
    assert as_gaps.marks("blue") == near([[1, 1], [2, 1]])
    assert as_gaps.marks("red") == near([[3, 0]])
    assert [line.y for line in as_gaps.lines(dashed=True)] == near([[0.731, 1]] * 2 + [[0.731, 0]])
    assert as_gaps.labels()["−0.73"][0] == "red"
    for color, loss, slope in ("blue", fans_loss, -0.269), ("red", others_loss, 0.731):
        [curve], [tangent] = as_slopes.lines(color, False), as_slopes.lines(color, True)
        assert curve.y == near(loss(curve.x))
        assert [tangent.at(1), tangent.slope] == near([loss(1), slope])
        assert as_slopes.labels()[f"slope {signed(slope)}"][0] == color


def test_lesson_03s_descent_follows_the_residuals_across_true_contours():
    curves, contours = pictures("descent", 1)
    fan, other = log(2) + 1 / 3, log(2) - 2 / 3
    assert curves.marks("blue")[-1] == near([fan, fans_loss(fan)])
    assert curves.marks("red")[-1] == near([other, others_loss(other)])
    assert contours.marks("ink") == near([[log(2), log(2)], [fan, other]])
    [arrow] = contours.lines("amber")
    assert [arrow.x, arrow.y] == near([[fan, fan + sigmoid(-fan)], [other, other - sigmoid(other)]])
    for line, level in zip(contours.lines("grey"), [0.25, 0.5, 1, 1.5], strict=True):
        assert fans_loss(line.x) + others_loss(line.y) == pytest.approx(level, abs=0.01)
    one_across = contours.x_of(101) - contours.x_of(100)
    assert contours.y_of(100) - contours.y_of(101) == pytest.approx(one_across, rel=0.02)


def test_lesson_04_puts_yes_on_the_left_with_each_sides_mean():
    sides, stump = pictures("splits", 3, 2)  # "age ≤ 65.5?" in round 2.
    (x1, r1), (x2, r2) = sides.marks("blue")
    [(x3, r3)] = sides.marks("red")
    assert [r1, r2, r3] == near([0.131, 0.477, -0.523])
    assert x1 < x3 < sides.lines("grey")[0].x[0] < x2
    assert [line.y[0] for line in sides.lines("amber")] == near([-0.196, 0.477])
    assert stump.place_of("yes")[0] < 200 and stump.place_of("persons 1, 3")[0] < 200
    assert stump.place_of("no")[0] > 200 and stump.place_of("0.48")[0] > 200


def test_a_slide_draws_each_residual_at_its_height():
    residuals = Drawn(residual_dots(troll2(), np.array([0.2, 0.4, -0.6])))
    assert residuals.marks("blue") == near([[1, 0.2], [2, 0.4]])
    assert residuals.marks("red") == near([[3, -0.6]])


def test_rows_stand_at_their_labels():
    labels = Drawn(gaps.labels_as_numbers(troll2()))
    assert labels.marks("blue") == near([[1, 1], [2, 1]])
    assert labels.labels()["y = 0: does not love Troll 2"][0] == "red"


@pytest.mark.parametrize("F", [-1.0, 1.6])
def test_lesson_05s_parabola_hugs_the_loss_and_has_its_bottom_marked(F):
    [plot] = pictures("leaf_outputs", F, "two people: R₂,₁")
    [loss], [parabola] = plot.lines("ink"), plot.lines("amber")
    p, now = sigmoid(F), fans_loss(F) + others_loss(F)
    assert loss.y == near(fans_loss(F + loss.x) + others_loss(F + loss.x))
    assert parabola.y == near(now + (2 * p - 1) * parabola.x + p * (1 - p) * parabola.x**2)
    bottom = (1 - 2 * p) / (2 * p * (1 - p))
    assert plot.marks("amber") == near([[bottom, parabola.y.min()]])
    assert plot.marks("green") == near([[-F, 2 * log(2)]])
    assert plot.marks("grey") == near([[0, now]])


def test_lesson_05s_stair_goes_one_along_and_p_times_1_minus_p_up():
    [plot] = pictures("exchange_rate", log(2))
    [stair], [tangent] = plot.lines("green"), plot.lines("amber")
    assert stair.x == near([log(2), log(2) + 1, log(2) + 1])
    assert stair.y == near([6 / 9, 6 / 9, 8 / 9])
    assert [tangent.at(log(2)), tangent.slope] == near([2 / 3, 2 / 9])


def test_lesson_06_draws_the_tree_each_persons_own_path_and_the_falling_loss():
    tree, paths, losses = pictures("updates", 0.8, 2)
    for left, right in ("R₁,₂: persons 1, 3", "R₂,₂: person 2"), ("γ = −1.08", "γ = 1.91"):
        assert tree.place_of(left)[0] < tree.place_of("age ≤ 65.5?")[0] < tree.place_of(right)[0]
    p = sigmoid(np.array([[log(2)] * 3, F1, F2])).T
    (first, second), [third] = paths.lines("blue"), paths.lines("red")
    assert [first.y, second.y, third.y] == near(p)
    assert first.x == near([0, 1, 2])
    assert first.dash != second.dash
    for i, color in enumerate(["blue", "blue", "red"]):
        named_in, _, height = paths.labels()[f"person {i + 1}: {p[i, 2]:.2f}"]
        assert named_in == color
        assert np.abs(p[:, 2] - height).argmin() == i  # A name is nearest to its own path.
    assert losses.lines("amber")[0].y == near([1.910, 1.529, 0.866])
    assert losses.marks("amber") == near([[2, 0.866]])


def test_lesson_06_draws_the_curve_and_both_losses_for_the_thirty():
    X, y = gb.made_up_people()
    strangers, their_y = gb.made_up_people(2000, seed=1000)
    model = theirs(X, y, 10, 0.5)
    people, losses = pictures("unseen", 0.5, 10)
    assert people.lines("amber")[0].at(X["age"]) == near(model.predict_proba(X)[:, 1])
    [(first, last)] = losses.bands()
    later = [
        -log(p[np.arange(2000), their_y]).mean()
        for p in theirs(X, y, 60, 0.5).staged_predict_proba(strangers)
    ]
    near_the_least = np.flatnonzero(later < np.min(later) + 0.03) + 1
    assert [first, last] == near([near_the_least[0] - 0.5, near_the_least[-1] + 0.5], by=0.1)
    assert people.lines("grey")[0].at([10, 50, 90]) == near([0.9, 0.1, 0.9])
    for color, name, rows, labels in (
        ("amber", "seen", X, y),
        ("green", "unseen", strangers, their_y),
    ):
        mean = -log(model.predict_proba(rows)[np.arange(len(rows)), labels]).mean()
        assert losses.marks(color) == near([[10, mean]], by=0.02)
        assert losses.labels()[f"{name} {mean:.2f}"][0] == color


@pytest.mark.parametrize(("threshold", "color"), [(0.5, "blue"), (0.95, "red")])
def test_lesson_07_draws_the_new_persons_path_against_the_threshold(threshold, color):
    [plot] = pictures("predictions", 0.8, 1, "Yes", 90, "Green", threshold)
    assert plot.lines(color)[0].y == near([2 / 3, 0.869])
    assert plot.lines(color, faint=True)[0].y[2] == near(0.968)
    assert plot.lines("grey")[0].y == near([threshold] * 2)


def test_the_way_picks_out_the_leaf_that_is_reached(model):
    for picture, is_left in zip(
        views.the_way(model.explain(["Yes", 90, "Green"])).pictures, [True, False], strict=True
    ):
        [box] = [r for r in Drawn(picture).svg.iter("rect") if hue(r.get("stroke")) == "amber"]
        assert (float(box.get("x")) < 200) == is_left


def test_an_outline_indents_each_leaf_under_its_question_with_yes_first():
    tree = gb.fit_tree({"x": [1, 2, 3, 4]}, [0, 2, 10, 11], max_leaf_nodes=3)
    drawn = Drawn(tree._frame().pictures[0])
    lines = ["x ≤ 2.5?", "x ≤ 1.5?", "row 1, mean residual 0.00", "row 2, mean residual 2.00"]
    lines.append("rows 3, 4, mean residual 10.50")
    x, y = np.array([drawn.place_of(line) for line in lines]).T
    assert ((x - x[0]) / (x[1] - x[0])).tolist() == [0, 1, 2, 2, 1]
    assert (np.diff(y) > 0).all()
    assert [text for text in drawn.texts if text in ("yes", "no")] == ["yes", "yes", "no", "no"]


def test_lesson_08s_surface_is_blue_where_the_model_says_male():
    birds, sex = gb.load_penguins()
    X, _, is_male, _ = train_test_split(
        birds[["bill_depth_mm", "body_mass_g"]].to_numpy(),
        (sex == "male").to_numpy(),
        test_size=1 / 3,
        stratify=sex,
        random_state=0,
    )
    model = theirs(X, is_male, 10, 0.1)
    surface, _ = pictures("overfitting", 0.1, 10, 2)
    for who, color in (is_male, "blue"), (~is_male, "red"):
        assert surface.marks(color) == pytest.approx(X[who], rel=0.001)
    colors, points = [], []
    for path in surface.svg.findall("path[@transform]"):
        left, bottom, wide, high = map(float, re.findall(r"-?[\d.]+", path.get("transform")))
        if float(path.get("stroke-opacity")) > 0:
            for start, row, length in re.findall(r"M(\d+) ([\d.]+)h(\d+)", path.get("d")):
                across = left + wide * (int(start) + int(length) // 2 + 0.5)
                points.append((surface.x_of(across), surface.y_of(bottom + high * float(row))))
                colors.append(hue(path.get("stroke")))
    assert set(colors) == {"blue", "red"}
    assert np.mean(model.predict(points) == (np.array(colors) == "blue")) > 0.98


def test_lesson_08s_strips_agree_with_the_confusion_matrix():
    frame = explorers.threshold().draw(0.3)
    strips = Drawn(frame.pictures[0])
    assert strips.lines("amber")[0].x == near([0.3, 0.3])
    for row, color in zip(frame.table.rows, ["blue", "red"], strict=True):
        p = strips.marks(color)[:, 0]
        assert row[1:] == (np.sum(p > 0.3), np.sum(p <= 0.3))
        assert strips.labels()[row[0]][0] == color
    assert frame.table.rows[0][0] == "really male"
    assert strips.marks("blue")[:, 0].mean() > 0.5 > strips.marks("red")[:, 0].mean()


@pytest.mark.parametrize(("crowd", "title"), [(1, "lands lower"), (30, "lands higher")])
def test_lesson_09_shows_where_each_step_lands_under_a_true_title(crowd, title):
    landing, lengths = pictures("overshoot", crowd, 1.0)
    p, F = 1 / (crowd + 2), -log(crowd + 1)
    plain, damped = (1 - 2 * p) / (2 * p * (1 - p)), (1 - 2 * p) / (2 * p * (1 - p) + 1)
    [(gamma, landed)], [(_, now)] = landing.marks("amber"), landing.marks("grey")
    assert [gamma, landed] == near([plain, fans_loss(F + plain) + others_loss(F + plain)], by=0.02)
    assert title in landing.texts[0]
    assert (landed > now) == ("higher" in title) == (plain > lengths.lines("grey")[0].x[0])
    ends = [lengths.lines(color)[0].x[1] for color in ("amber", "green", "ink")]
    assert ends == near([plain, plain / 4 if crowd == 30 else plain, damped])


def label_boxes(svg):
    for text in ElementTree.fromstring(svg).iterfind("text[@class='halo']"):
        x, y, half = float(text.get("x")), float(text.get("y")), text_width(text.text, 13) / 2
        yield x - half, y - 11, x + half, y + 2


@pytest.mark.parametrize("name", WITH_FRAMES)
def test_at_both_ends_of_every_control_labels_are_whole_and_apart(name):
    explorer = getattr(explorers, name)()
    for values in product(*[(each.values[0], each.values[-1]) for each in explorer.controls]):
        frame = explorer.draw(*values)
        assert not re.search(r"\b(nan|inf|None)\b|[−+]0\.00\b|np\.", frame.html())
        page = ElementTree.fromstring(frame.html())
        for picture, svg in zip(frame.pictures, page.findall("div/svg"), strict=True):
            assert svg.get("aria-label") == f"{picture.title}. {page.find('p').text}"
            boxes = list(label_boxes(ElementTree.tostring(svg)))
            assert all(0 <= left < right <= picture.width for left, _, right, _ in boxes)
            for a, b in combinations(boxes, 2):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], values


def test_lesson_06_has_the_stated_sliders():
    nu, M = explorers.updates().controls
    assert (nu.values[0], nu.values[-1], nu.start) == (0.05, 1, 0.8)
    assert (M.values[0], M.values[-1], M.start) == (0, 20, 2)


@pytest.mark.parametrize("leaves", [2, 4])
@pytest.mark.parametrize("text", ["<b>x</b>", "$5 to $10", "_id", "a & 'b'"])
def test_names_values_and_labels_show_as_typed(text, leaves):
    X = pd.DataFrame({text: [text, text, "zzz", "zzz"], "n": [1, 2, 1, 2]})
    model = gb.GradientBoost(2, max_leaf_nodes=leaves).fit(X, ["!", text, text, text])
    question = f"{text} is {text}?"
    svg = model.rounds_[0].tree._repr_mimebundle_()[0]["image/svg+xml"]
    assert question in ElementTree.fromstring(svg).itertext()
    for result in model, model.explain(X.iloc[0]):
        bundle = result._repr_mimebundle_()
        assert question in bundle["text/plain"]
        assert question in unescape(re.sub("<.*?>", "", bundle["text/html"]))


def test_a_control_character_does_not_break_a_picture():
    bundle, _ = gb.fit_tree({"a\x0bb": [1, 2]}, [0, 1])._repr_mimebundle_()
    assert "a b ≤ 1.5?" in ElementTree.fromstring(bundle["image/svg+xml"]).itertext()


def has_a_chinese_font():
    return shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=zh"])


@pytest.mark.skipif(not has_a_chinese_font(), reason="fontconfig lists no Chinese font here")
def test_a_still_draws_chinese_letters_and_not_boxes():
    color, height = (gb.fit_tree({name: [1, 2]}, [0, 1]) for name in ("颜色", "高度"))
    assert color._repr_mimebundle_()[0]["image/png"] != height._repr_mimebundle_()[0]["image/png"]


def test_numbers_are_shown_as_a_person_would_write_them():
    assert [num(x) for x in (-0.001, -0.75, 0.125, 2.7e11)] == ["0.00", "−0.75", "0.13", "2.7e+11"]
    assert [signed(x) for x in (-0.001, 0.001, 0.5, -0.5)] == ["0.00", "0.00", "+0.50", "−0.50"]
