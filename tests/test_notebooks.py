"""The notebooks as files. nbval runs them, and compares their outputs."""

import json
import re
import sys

import matplotlib
import matplotlib.pyplot as plt
import pytest
from course import LESSONS, NOTEBOOKS, ROOT, code, prose, sources

from gbclass.explorers.runner import CAPTION
from gbclass.views.friedman import STEPS

matplotlib.use("agg")


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_stored_notebook_reads_well_without_a_kernel(name):
    notebook = NOTEBOOKS[name]
    text = json.dumps(notebook)
    assert len(text) < 1_000_000
    assert "widget" not in json.dumps(notebook.metadata)
    assert "widget-view" not in text
    for cell in notebook.cells:
        if cell.cell_type == "code":
            assert "outputs_hidden" not in str(cell.metadata), "collapsed, it shows as raw HTML"
            assert "nbval" not in f"{cell.source}{cell.metadata}".lower(), "compare every cell"
            assert cell.execution_count, "run: python start.py refresh"
            assert all(output.get("name") != "stderr" for output in cell.outputs)
            if re.search(r"^explorers\.", cell.source, re.M):
                assert "image/png" in cell.outputs[-1].data
                assert cell.outputs[-1].data["text/plain"].endswith(CAPTION)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_links_to_the_next_and_to_the_reference(lesson):
    links = re.findall(r"\]\((?!https:)(\S+?)\)", prose(lesson))
    assert all((ROOT / "notebooks" / link).is_file() for link in links)
    assert "reference.ipynb" in links
    assert lesson == max(LESSONS) or any(link[:2] == f"{int(lesson) + 1:02}" for link in links)
    assert not re.search(r"simply|obviously", prose(lesson), re.I)


@pytest.mark.parametrize("lesson", ["06", "07"])
def test_a_lessons_code_follows_a_changed_learning_rate(lesson):
    changed = code(lesson).replace("learning_rate=0.8", "learning_rate=0.5")
    assert "0.8" not in changed
    namespace = {}
    exec(changed, namespace)
    plt.close("all")
    assert namespace["model"].learning_rate == 0.5


def test_lesson_00_opens_on_its_picture_with_no_formula_before_it():
    before, picture, _ = "\n".join(cell.source for cell in LESSONS["00"].cells).partition(
        "explorers.stumps()"
    )
    assert picture
    assert "$" not in before
    assert "made-up" in before


@pytest.mark.parametrize("key", STEPS)
def test_each_lesson_shows_its_own_line_of_the_algorithm(key):
    assert f'views.algorithm_line("{key}")' in code(STEPS[key].lesson[:2])
    assert f'"{key}"' in "".join(sources(NOTEBOOKS["reference"], "code"))


def test_lesson_10_runs_without_the_libraries_and_says_how_to_get_them(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "xgboost", None)
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    exec(code("10"), {})
    printed = capsys.readouterr().out
    assert "pip install xgboost" in printed
    assert "pip install lightgbm" in printed
