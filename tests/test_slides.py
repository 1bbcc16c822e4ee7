"""What the slides say, for Troll 2 and for other tables."""

import re
from html import unescape
from itertools import combinations
from math import exp, log

import numpy as np
import pandas as pd
import pytest
from classes import TROLL_2_WORDS, by_hand, squared_error
from drawn import Drawn, number
from test_sums import checked

import gbclass as gb
from gbclass.drawing.svg import text_width
from gbclass.example import troll2
from gbclass.explorers.explorer import NU
from gbclass.explorers.walkthrough.deck import Deck, Place

TROLL_2 = Deck(troll2(), nu=0.8, M=2, has_opening=True)
EIGHT = gb.Example(
    pd.DataFrame({"debt": [5, 9, 14, 22, 30, 41, 47, 60], "job": list("abcabcab")}),
    [0, 1, 1, 1, 0, 1, 1, 0],
    new_row=[50, "c"],
    yes="defaults",
    no="repays",
)
SEPARABLE = gb.Example({"size": [1, 2, 3, 4]}, [0, 0, 1, 1])
ALIKE = gb.Example({"size": [1, 1]}, [0, 1])
EXAMPLES = {"troll2": troll2(), "eight": EIGHT, "separable": SEPARABLE, "alike": ALIKE}


def frame(example, step, m=0, nu=0.8, solved=True):
    return Deck(example, nu, max(m, 2), has_opening=False).frame(Place(step, m), solved)


def results(shown):
    return [str(row[-1]) for row in shown.table.rows]


def words(html):
    """All that can be read or heard, in a picture's description too."""
    return unescape(" ".join(re.findall(r'(?:>|aria-label=")([^<>"]+)', html)))


# Worked by hand. For each slide: its title, a piece of its formula, its sentence and its results.
WORKED = [
    ("Input", "(x_1, y_1)", "y is 1 for “loves Troll 2”, and 0 for “does not love Troll 2”.",
     "1 1 0"),
    ("Loss", "L(y, F)", "With p for the probability, this is −log(p) if y is 1, and −log(1 − p) "
     "if y is 0. Try p = 2/3 for every person.", "0.41 0.41 1.10 1.91"),
    ("Step 1", "F_0 =", "Every person starts at F₀ = 0.69, where the total loss is least.",
     "0.67 0.69"),
    ("Step 2A, round 1", "y_i - p_i", "Each p is the probability for the log-odds F₀.",
     "0.33 0.33 −0.67"),
    ("Step 2B, round 1", r"\min", "“likes popcorn?” leaves the least squared error. "
     "It is the first of 4 that tie.", "0.50 0.50 0.50 0.50"),
    ("Step 2C, round 1", "p_i (1 - p_i)", "Each output is the bottom of a parabola (dashed)",
     "1.50 −0.75"),
    ("Step 2D, round 1", r"+ \nu", "The total loss falls from 1.91 to 1.53.", "1.89 0.09 0.09"),
    ("Step 2A, round 2", "y_i - p_i", "Each p is the probability for the log-odds F₁.",
     "0.13 0.48 −0.52"),
    ("Step 2B, round 2", r"\min", "“age ≤ 65.5?” leaves the least squared error. "
     "It is the first of 2 that tie.", "0.50 0.50 0.21 0.21"),
    ("Step 2C, round 2", "p_i (1 - p_i)", "Each output is the bottom", "−1.08 1.91"),
    ("Step 2D, round 2", r"+ \nu", "The total loss falls from 1.53 to 0.87.", "1.03 1.62 −0.77"),
    ("Step 3", "e^{F_M(x)}", "A new person arrives (likes popcorn: Yes; age: 90; favorite color: "
     "Green). With 2 trees, we predict: loves Troll 2.", "3.42 0.97 loves Troll 2"),
]  # fmt: skip


@pytest.mark.parametrize(("place", "worked"), list(zip(TROLL_2.places()[1:], WORKED, strict=True)))
def test_each_troll_2_slide_says_what_was_worked_by_hand(place, worked):
    title, formula, sentence, numbers = worked
    html, shown = TROLL_2.slide_html(place, True), TROLL_2.frame(place, True)
    assert f"<h2>{title}:" in html
    assert formula in re.search('class="gb-math".*?aria-label="(.*?)"', html)[1]
    assert shown.sentence.startswith(sentence)
    assert " ".join(results(shown)) == numbers
    [current] = re.findall('aria-current="step"><b>(.*?)</b>', TROLL_2.algorithm_html(place))
    assert title.partition(",")[0].endswith(current)


def test_troll_2_opens_on_lesson_00s_picture():
    opening = TROLL_2.frame(TROLL_2.places()[0], True)
    lesson = gb.explorers.stumps().draw(2)
    assert [each.svg() for each in opening.pictures] == [each.svg() for each in lesson.pictures]
    assert "made-up" in opening.sentence


def test_the_loss_slide_gives_each_label_its_own_formula_and_height():
    shown = frame(troll2(), "loss")
    assert [row[1] for row in shown.table.rows[1:3]] == ["−log(0.667)", "−log(1 − 0.667)"]
    picture = Drawn(shown.pictures[0])
    assert picture.marks("blue")[0] == pytest.approx([2 / 3, log(3 / 2)], abs=0.01)
    assert picture.marks("red")[0] == pytest.approx([2 / 3, log(3)], abs=0.01)


def eight_by_hand(nu, M=3):
    trees = [frame(EIGHT, "2B", m, nu).table for m in range(1, M + 1)]
    yes_rows = [[int(i) - 1 for i in each.rows[each.marked[0]][1].split(",")] for each in trees]
    return zip(range(1, M + 1), yes_rows, by_hand(EIGHT.y.tolist(), yes_rows, nu), strict=True)


@pytest.mark.parametrize("nu", [0.3, 0.8])
def test_each_round_shows_its_own_numbers_in_tables_and_pictures(nu):
    def close(shown, expected):
        return shown == pytest.approx(expected, abs=0.00501)

    y = EIGHT.y
    for m, yes_rows, worked in eight_by_hand(nu):
        for step, symbol in ("2A", "r"), ("2C", "γ"), ("2D", "F"):
            assert close(list(map(number, results(frame(EIGHT, step, m, nu)))), worked[symbol])
        r, says_yes = np.array(worked["r"]), np.isin(range(8), yes_rows)
        errors = list(map(number, results(frame(EIGHT, "2B", m, nu))))
        assert close(min(errors), squared_error(r[says_yes]) + squared_error(r[~says_yes]))
        texts = Drawn(frame(EIGHT, "2B", m, nu).pictures[0]).texts
        means = [number(text.split()[-1]) for text in texts if text.startswith("mean residual")]
        assert close(means, [r[says_yes].mean(), r[~says_yes].mean()])

        gaps = Drawn(frame(EIGHT, "2A", m, nu).pictures[0])
        assert close([line.y[0] for line in gaps.lines("amber")], worked["p"])
        dots = Drawn(frame(EIGHT, "2B", m, nu, solved=False).pictures[0])
        assert close(dots.marks("blue")[:, 1], r[y]) and close(dots.marks("red")[:, 1], r[~y])
        ends = Drawn(frame(EIGHT, "2D", m, nu).pictures[0]).marks("blue")[:, 1]
        assert close(sorted(ends), sorted(1 / (1 + np.exp(-np.array(worked["F"])[y]))))


def test_step_2c_draws_each_leafs_loss_and_a_parabola_whose_bottom_is_the_output():
    for m, yes_rows, worked in eight_by_hand(0.8):
        leaves = yes_rows, [i for i in range(8) if i not in yes_rows]
        pictures = frame(EIGHT, "2C", m).pictures
        for rows, gamma, picture in zip(leaves, worked["γ"], map(Drawn, pictures), strict=True):
            assert picture.texts[0].endswith(" " + ", ".join(str(i + 1) for i in rows))
            [parabola], [loss] = picture.lines("amber"), picture.lines("ink")
            assert parabola.x[parabola.y.argmin()] == pytest.approx(gamma, abs=0.15)
            assert picture.marks("amber")[0, 0] == pytest.approx(gamma, abs=0.01)
            F = {i: worked["before"][i] + 1 for i in rows}
            expected = sum(log(1 + exp(F[i])) - EIGHT.y[i] * F[i] for i in rows)
            assert loss.at(1) == pytest.approx(expected, abs=0.03)


def test_a_backtracked_output_is_not_called_the_parabolas_bottom():
    rare = gb.Example({"size": [1, 1, 2, 2, 2, 2, 2, 2]}, [1, 0, 0, 0, 0, 0, 0, 0])
    rare.model(1.0).rounds_[0].halvings[0] = 1  # No table of eight rows has been seen to need it.
    assert "halved" in frame(rare, "2C", 1, nu=1.0).sentence
    assert "halved" not in frame(EIGHT, "2C", 1).sentence


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_sum_checks_on_a_calculator_at_every_setting(name):
    example = EXAMPLES[name]
    n = len(example.y)
    assert checked(frame(example, "loss"), frame(example, "1")) == n + 3
    for nu in NU.values:
        for M in range(21):
            deck = Deck(example, nu, M, has_opening=False)
            assert checked(deck.frame(Place("3"), True).table) == (2 if M else 1)
            if M:
                tables = [deck.frame(Place(step, M), True).table for step in ("2A", "2C", "2D")]
                assert checked(*tables) == 2 * n + len(tables[1].rows)


@pytest.mark.parametrize(("example", "m"), [(troll2(), 20), (SEPARABLE, 15)])
def test_tiny_errors_still_show_why_the_best_question_wins(example, m):
    table = frame(example, "2B", m, nu=1.0).table
    r = example.model(1.0).rounds_[m - 1].residuals
    for _, who, error in table.rows:
        digits, power = error.translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")).split(" × 10")
        says_yes = np.isin(range(1, len(r) + 1), list(map(int, who.split(","))))
        expected = squared_error(r[says_yes]) + squared_error(r[~says_yes])
        assert float(digits) == pytest.approx(expected / 10 ** int(power), abs=0.00501)
    assert max(float(row[2].split()[0]) for row in table.rows) >= 1


@pytest.mark.parametrize("example", [troll2(), EIGHT, SEPARABLE], ids=["3", "8", "4"])
@pytest.mark.parametrize("m", [1, 2, 14, 20])
def test_the_residuals_labels_stay_apart_and_have_true_signs(example, m):
    for step, solved in ("2A", True), ("2B", False):
        picture = Drawn(frame(example, step, m, nu=1.0, solved=solved).pictures[0])
        assert not any(re.fullmatch(r"[+−]0\.0+", text) for text in picture.texts)
        boxes = []
        for text in picture.svg.iter("text"):
            if re.fullmatch(r"[+−]?\d\.\d\d+", text.text):
                half = text_width(text.text, float(text.get("font-size"))) / 2
                boxes.append((float(text.get("x")), float(text.get("y")), half))
        for (x, y, half), (other_x, other_y, other_half) in combinations(boxes, 2):
            assert abs(x - other_x) > half + other_half + 4 or abs(y - other_y) > 12


@pytest.mark.parametrize("place", TROLL_2.places()[1:], ids=str)
def test_an_unsolved_slide_gives_no_result_away(place):
    solved, unsolved = TROLL_2.frame(place, True), TROLL_2.frame(place, False)
    assert set(results(unsolved)) == {"?"}
    assert not unsolved.table.marked
    if place.step == "input":
        assert len(Drawn(unsolved.pictures[0]).marks("blue")) == 0
    else:
        seen = set(re.findall(r"−?\d+\.\d+", words(unsolved.html()).replace("+", " ")))
        assert not seen & set(results(solved))
        assert "we predict:" not in unsolved.sentence


@pytest.mark.parametrize("name", ["eight", "alike"])
def test_another_example_has_every_slide_and_no_word_of_troll_2(name):
    deck = Deck(EXAMPLES[name], 0.8, 2, has_opening=False)
    for place in deck.places():
        for solved in True, False:
            html = deck.slide_html(place, solved) + deck.algorithm_html(place)
            assert not re.search(TROLL_2_WORDS, words(html))


def test_the_verdict_is_in_the_examples_words():
    assert frame(EIGHT, "3").sentence.endswith("job: c). With 2 trees, we predict: defaults.")
    other = gb.Example(EIGHT.X, EIGHT.y, new_row=[5, "a"], yes="defaults", no="repays")
    assert number(results(frame(other, "3"))[0]) < 0
    assert frame(other, "3").sentence.endswith("we predict: repays.")


def test_a_round_that_changes_nothing_says_so():
    assert "single leaf" in frame(ALIKE, "2B", 1).sentence
    assert frame(ALIKE, "2D", 1).sentence == "The total loss stays at about 1.39."
