"""The notebooks as files. nbval runs them, and compares their outputs."""

import json
import re
import sys

import pytest
from course import LESSONS, NOTEBOOKS, ROOT, code, prose, sources

import gbclass as gb
from gbclass.explorers.runner import CAPTION


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_stored_notebook_reads_well_without_a_kernel(name):
    notebook = NOTEBOOKS[name]
    text = json.dumps(notebook)
    assert len(text) < 1_000_000
    assert "widget" not in json.dumps(notebook.metadata)
    assert "widget-view" not in text
    for cell in notebook.cells:
        if cell.cell_type == "code":
            assert "nbval" not in f"{cell.source}{cell.metadata}".lower(), "compare every cell"
            assert cell.execution_count, "run: python start.py refresh"
            assert all(output.get("name") != "stderr" for output in cell.outputs)
            if re.search(r"^explorers\.", cell.source, re.M):
                assert "image/png" in cell.outputs[-1].data
                assert cell.outputs[-1].data["text/plain"].endswith(CAPTION)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_links_to_the_next_and_to_the_reference(lesson):
    links = re.findall(r"\]\((\S+?)\)", prose(lesson))
    assert all((ROOT / "notebooks" / link).is_file() for link in links)
    assert "reference.ipynb" in links
    assert lesson == max(LESSONS) or any(link[:2] == f"{int(lesson) + 1:02}" for link in links)
    assert not re.search(r"simply|obviously", prose(lesson), re.I)


def test_lesson_12_with_its_solutions_gives_3_42_and_matches_scikit_learn(capsys):
    namespace, written = {}, ""
    for source in sources(LESSONS["12"], "code"):
        if found := re.search(r'^gb\.check\("(.*?)".*', source, re.M):
            written += gb.solution(found[1])
            source = f"{gb.solution(found[1])}\nassert {found[0]}.correct"
        exec(source, namespace)
    printed = capsys.readouterr().out
    assert "The new person has log-odds 3.42." in printed
    assert "Your booster matches scikit-learn" in printed
    assert set(re.findall(r"gb\.\w+", written)) == {"gb.fit_tree"}


def test_lesson_10_runs_without_the_libraries_and_says_how_to_get_them(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "xgboost", None)
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    exec(code("10"), {})
    printed = capsys.readouterr().out
    assert "pip install xgboost" in printed
    assert "pip install lightgbm" in printed
