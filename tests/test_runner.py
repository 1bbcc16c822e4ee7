"""The runner in the kernel. test_sliders.py has its half in the page."""

import gc
import json
import tracemalloc
from inspect import signature
from itertools import product
from types import SimpleNamespace

import ipywidgets
import nbformat
import pytest
from nbclient import NotebookClient

from gbclass import explorers
from gbclass.drawing.frame import Frame
from gbclass.explorers import canvas, runner
from gbclass.explorers.explorer import Control, Explorer
from gbclass.explorers.runner import Live

EXPLORERS = [
    name
    for name in explorers.__all__
    if signature(getattr(explorers, name)).return_annotation is Explorer
]


def reciprocal():
    return Explorer([Control("x", range(3), 1)], lambda x: Frame(f"got {1 / x}"))


def ask(live, now, ahead):
    """Make a request as the page does, and give the messages that answer it."""
    answers = []
    live.canvas.layout.send = answers.append
    live.canvas._handle_custom_msg({"now": now, "ahead": ahead}, [])
    return answers


def open_widgets():
    gc.collect()
    everything = gc.get_objects()
    return sum(issubclass(type(each), ipywidgets.Widget) and bool(each.comm) for each in everything)


def memory_growth(action, times):
    held = []
    tracemalloc.start()
    for count in times // 10, times:  # The first few fill the caches.
        for i in range(count):
            action(i)
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return held[1] - held[0]


@pytest.mark.parametrize("name", EXPLORERS)
def test_every_control_repaints(name):
    explorer = getattr(explorers, name)()
    live = Live(explorer)
    painted = {}
    for corner in product([0, -1], repeat=len(explorer.controls)):
        for widget, control, end in zip(live.controls, explorer.controls, corner, strict=True):
            widget.value = control.values[end]
        painted[corner] = live.canvas.value
        assert painted[corner].startswith('<div class="gb-frame'), painted[corner]
    for i, control in enumerate(explorer.controls):
        assert any(painted[at] != painted[(*at[:i], -1, *at[i + 1 :])] for at in painted), control
        assert live.controls[i].description == control.label
    live.close()


def test_a_place_counts_each_controls_values_from_zero():
    controls = [
        Control("a", range(10, 20, 2), 12),
        Control("b", [0.5, 0.25], 0.5),
        Control("c", ["x", "y"], "x"),
    ]
    live = Live(Explorer(controls, lambda *values: Frame(f"got {values}")))
    first, rest = ask(live, now=[3, 1, 1], ahead=[[0, 0, 0]])
    assert "got (16, 0.25, 'y')" in first["frames"][0]["html"]
    assert "got (10, 0.5, 'x')" in rest["frames"][0]["html"]
    assert (first["done"], rest["done"]) == (False, True)


def test_dear_frames_go_one_to_a_request_so_that_a_jump_waits_little(monkeypatch):
    drawn = []
    monkeypatch.setattr(canvas, "perf_counter", lambda: len(drawn))  # A second for each.

    def draw(row):
        drawn.append(row)
        return Frame(f"row {row}")

    live = Live(Explorer([Control("row", range(1_000_000), 0)], draw))
    ask(live, now=[999_999], ahead=[[999_998], [999_997]])
    ask(live, now=None, ahead=[[999_998], [999_997]])
    assert drawn == [0, 999_999, 999_998]


def test_an_error_shows_in_place_of_the_picture_and_then_clears():
    live = Live(reciprocal())
    live.controls[0].value = 0
    assert "ZeroDivisionError" in live.canvas.value
    assert "got" not in live.canvas.value
    live.controls[0].value = 2
    assert "got 0.5" in live.canvas.value


def test_an_error_in_one_frame_does_not_hold_up_the_others():
    first, rest = ask(Live(reciprocal()), now=[0], ahead=[[2]])
    assert "ZeroDivisionError" in first["frames"][0]["html"]
    assert "got 0.5" in rest["frames"][0]["html"]


@pytest.mark.parametrize("name", ["predictions", "own_data", "walkthrough"])
def test_running_a_cell_again_leaves_no_widgets_behind(name):
    alive, history = [], []
    for _ in range(3):
        history.append(getattr(explorers, name)())
        history[-1]._repr_mimebundle_()
        alive.append(open_widgets())
    assert len(set(alive)) == 1


@pytest.mark.parametrize("names_cells", [True, False])
def test_a_run_closes_only_what_its_own_cell_showed_before(monkeypatch, names_cells):
    def show(cell, run):
        request = {"header": {"msg_id": run}, "content": {"code": cell}}
        if names_cells:
            request["metadata"] = {"cellId": cell}
        monkeypatch.setattr(runner, "get_ipython", lambda: SimpleNamespace(parent_header=request))
        live = Live(reciprocal())
        live._repr_mimebundle_()
        return live.widget

    boxes = [show("a", "run 1"), show("a", "run 1"), show("b", "run 2")]
    assert [bool(box.comm) for box in boxes] == [True, True, True]
    show("a", "run 3")
    assert [bool(box.comm) for box in boxes] == [False, False, True]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # pytest would keep each one in memory.
def test_thirty_runs_of_a_cell_leave_memory_flat():
    history = []  # Like IPython's, it keeps each result and its output.

    def run(_):
        result = explorers.updates()
        history.append((result, result._repr_mimebundle_()))

    assert memory_growth(run, 30) < 300_000  # One still picture alone is 100,000.


def test_five_hundred_moves_leave_memory_flat():
    live = Live(Explorer([Control("x", range(1000), 0)], lambda x: Frame(f"{x} " * 2000)))

    def move(i):
        live.controls[0].value = i
        ask(live, now=[i], ahead=[[i + 1]])

    assert memory_growth(move, 500) < 100_000  # One frame alone is 8,000.


def test_a_notebook_run_by_nbclient_stores_widgets_but_no_frame():
    cell = nbformat.v4.new_code_cell("from gbclass import explorers\nexplorers.updates()")
    notebook = nbformat.v4.new_notebook(cells=[cell])
    NotebookClient(notebook, kernel_name="python3", store_widget_state=True).execute()
    state = json.dumps(notebook.metadata.widgets)
    assert "trees M" in state
    assert "<svg" not in json.dumps(notebook) and "total loss" not in state
    assert "image/png" in cell.outputs[0].data
