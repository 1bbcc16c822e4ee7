"""The learner's copies of the lessons, and `gbclass lab`."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest
from course import NOTEBOOKS
from playwright.sync_api import expect

from gbclass.classroom import copies, servers
from tools import driving

LESSON = "03-residuals.ipynb"


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A course whose lessons a test may revise."""
    monkeypatch.setattr(copies, "NOTEBOOKS", shutil.copytree(copies.NOTEBOOKS, tmp_path / "course"))
    return copies.NOTEBOOKS


@pytest.fixture
def mine(tmp_path, course):
    copies.copy_missing(tmp_path / "mine")
    return tmp_path / "mine"


def add_cell(path, source):
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_code_cell(source))
    nbformat.write(notebook, path)


def test_a_learners_copy_is_never_overwritten(mine):
    (mine / "01-the-loss.ipynb").write_text("my work")
    (mine / LESSON).unlink()
    copies.copy_missing(mine)
    assert not copies.tell_of_newer(mine)
    assert (mine / "01-the-loss.ipynb").read_text() == "my work"
    assert sorted(path.stem for path in mine.iterdir()) == list(NOTEBOOKS)
    assert nbformat.read(mine / LESSON, 4).cells == NOTEBOOKS["03-residuals"].cells


def test_a_copy_is_outdated_by_a_new_lesson_and_not_by_work_or_fresh_outputs(course, mine):
    add_cell(mine / LESSON, "my work")
    notebook = nbformat.read(course / LESSON, 4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    nbformat.write(notebook, course / LESSON)
    assert copies.outdated(mine) == []
    add_cell(course / LESSON, "a better example")
    assert copies.outdated(mine) == [LESSON]


def test_an_edited_copy_with_no_record_is_of_the_first_release(course, mine, monkeypatch):
    released = copies.version(json.loads((course / LESSON).read_bytes()))
    monkeypatch.setitem(copies.UNRECORDED, LESSON, released)
    shutil.copy(course / LESSON, mine)
    add_cell(mine / LESSON, "my work")
    assert copies.outdated(mine) == []
    add_cell(course / LESSON, "a better example")
    assert copies.outdated(mine) == [LESSON]
    shutil.copy(course / LESSON, mine)  # The learner fetches it by hand.
    assert copies.outdated(mine) == []


def test_the_note_is_news_once_and_goes_when_its_advice_is_followed(course, mine, capsys):
    add_cell(course / LESSON, "a better example")
    assert [copies.tell_of_newer(mine), copies.tell_of_newer(mine)] == [True, False]
    assert capsys.readouterr().out.count(LESSON) == 2
    assert LESSON in (mine / copies.NOTICE).read_text("utf-8")
    (mine / LESSON).rename(mine / "mine.ipynb")
    copies.copy_missing(mine)
    assert not copies.tell_of_newer(mine)
    assert "a better example" in (mine / LESSON).read_text("utf-8")
    assert not (mine / copies.NOTICE).exists()


def test_a_note_that_the_learner_wrote_in_is_kept(mine):
    (mine / copies.NOTICE).write_text("my work")
    copies.tell_of_newer(mine)
    assert (mine / copies.NOTICE).read_text() == "my work"


@pytest.mark.parametrize(
    ("line", "folder", "options"),
    [
        ("", "gbclass-lessons", ""),
        ("--port 9999 --version", "gbclass-lessons", "--port 9999 --version"),
        ("DIR --no-browser", "DIR", "--no-browser"),
        ("--no-browser DIR --port 9999", "DIR", "--no-browser --port 9999"),
        ("--log-level=10 DIR", "DIR", "--log-level=10"),
        ("--notebook-dir=DIR -y", "DIR", "-y"),
        ("--ServerApp.root_dir ~/DIR", "~/DIR", ""),
    ],
)
def test_the_folder_may_be_named_in_any_of_jupyters_ways(line, folder, options, monkeypatch):
    monkeypatch.delenv("GBCLASS_LESSONS", raising=False)
    expected = Path(folder).expanduser().resolve(), options.split()
    assert servers.split_folder(line.split()) == expected


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["a", "--notebook-dir=b"], "one folder"), ([__file__], "is a file")]
)
def test_two_folders_or_a_file_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        servers.split_folder(arguments)


def test_lab_opens_on_the_news_of_a_lesson_and_not_on_jupyters(page, tmp_path):
    (tmp_path / "DIR").mkdir()
    old = nbformat.v4.new_notebook(metadata={copies.COPIED_FROM: "an older version"})
    nbformat.write(old, tmp_path / "DIR" / LESSON)
    command = [*driving.GBCLASS, "lab", *driving.LAB_OPTIONS, "DIR"]
    with driving.serve(command, tmp_path) as address:
        page.goto(address)
        expect(page.locator(".jp-FileEditor")).to_contain_text(LESSON)
        expect(page.locator(".jp-DirListing")).to_contain_text("00-start-here")
        is_active = "name => jupyterapp.isPluginActivated(`@jupyterlab/apputils-extension:${name}`)"
        assert page.evaluate(is_active, "notification")
        assert not page.evaluate(is_active, "announcements")
