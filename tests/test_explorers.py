import gc
import re
import tracemalloc
from html import unescape
from itertools import combinations, product
from xml.etree import ElementTree

import ipywidgets
import pandas as pd
import pytest

import gbclass as gb
from gbclass import explorers
from gbclass.drawing.frame import Frame
from gbclass.drawing.svg import text_width
from gbclass.drawing.words import num
from gbclass.explorers.explorer import Control, Explorer
from gbclass.explorers.runner import Live

NAMES = sorted(set(explorers.__all__) - {"own_data", "walkthrough"})


def label_boxes(svg):
    for text in ElementTree.fromstring(svg).iterfind("text[@class='halo']"):
        x, y, half = float(text.get("x")), float(text.get("y")), text_width(text.text, 13) / 2
        yield x - half, y - 11, x + half, y + 2


@pytest.mark.parametrize("name", NAMES)
def test_an_explorer_paints_at_both_ends_of_every_control(name):
    live = Live(getattr(explorers, name)())
    ends = [(each.values[0], each.values[-1]) for each in live.explorer.controls]
    painted = {}
    for values in product(*ends):
        for widget, value in zip(live.controls, values, strict=True):
            widget.value = value
        painted[values] = html = live.canvas.value
        assert html.startswith('<div class="gb-frame'), html
        assert not re.search(r"\b(nan|inf|None)\b|−0\.00\b|np\.", html)
        for picture in live.still().pictures:
            svg = picture.svg(live.still().sentence)
            assert live.still().sentence in ElementTree.fromstring(svg).get("aria-label")
            boxes = list(label_boxes(svg))
            assert all(0 <= a < c <= picture.width for a, _, c, _ in boxes)
            for a, b in combinations(boxes, 2):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], values
    for i, control in enumerate(live.explorer.controls):
        others = [(*each[:i], ends[i][1], *each[i + 1 :]) for each in painted]
        assert any(painted[a] != painted[b] for a, b in zip(painted, others, strict=True))
        assert live.controls[i].description == control.label


def test_lesson_06_has_the_stated_sliders():
    nu, M = explorers.updates().controls
    assert (nu.values[0], nu.values[-1], nu.start) == (0.05, 1, 0.8)
    assert (M.values[0], M.values[-1], M.start) == (0, 20, 2)


def test_an_error_shows_in_place_of_the_picture_and_then_clears():
    live = Live(Explorer([Control("x", range(3), 1)], lambda x: Frame(f"got {1 / x}")))
    live.controls[0].value = 0
    assert "ZeroDivisionError" in live.canvas.value
    assert "got" not in live.canvas.value
    live.controls[0].value = 2
    assert "got 0.5" in live.canvas.value


@pytest.mark.parametrize("name", ["predictions", "own_data", "walkthrough"])
def test_running_a_cell_again_leaves_no_widgets_behind(name):
    alive, history = [], []
    for _ in range(4):
        history.append(getattr(explorers, name)())
        history[-1]._repr_mimebundle_()
        alive.append(len(ipywidgets.widgets.widget._instances))
    assert len(set(alive)) == 1


def test_fifty_runs_of_a_cell_leave_memory_flat():
    history, held = [], []  # Like IPython's, it keeps each result and its output.
    tracemalloc.start()
    for runs in 5, 50:
        for _ in range(runs):
            history.append((result := explorers.updates(), result._repr_mimebundle_()))
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 500_000  # One still picture alone is 100,000.


def test_a_thousand_moves_leave_memory_flat():
    live = Live(explorers.initial_log_odds())
    values, held = live.explorer.controls[0].values, []
    tracemalloc.start()
    for moves in 100, 1000:
        for i in range(moves):
            live.controls[0].value = values[i % len(values)]
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 100_000  # One frame alone is 8,000.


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


def test_numbers_are_shown_as_a_person_would_write_them():
    assert [num(x) for x in (-0.001, -0.75, 0.125, 2.7e11)] == ["0.00", "−0.75", "0.13", "2.7e+11"]
