"""start.py, the extras, and the wheel."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import files
from pathlib import Path

import pytest
from course import NOTEBOOKS, ROOT
from packaging.requirements import Requirement

import start
from gbclass import cli
from tools import environments

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


class Computer:
    """Stands in for venv and pip. A .venv holds the pins that it was given, and its extras."""

    def __init__(self, monkeypatch):
        self.monkeypatch = monkeypatch
        self.online = True
        self.interrupt = False
        self.downloads = 0
        self.launched = []

    def stand_in(self, root):
        for name, path in {
            "ROOT": "",
            "VENV": ".venv",
            "PREVIOUS": ".venv-previous",
            "PYTHON": ".venv/python",
            "STAMP": ".venv/gbclass-is-set-up",
        }.items():
            self.monkeypatch.setattr(start, name, root / path)

    def has(self, name):
        file = start.VENV / name
        return file.read_text() if file.exists() else None

    def succeeds(self, command, quietly=False):
        if "venv" in command:
            start.VENV.mkdir()
            start.PYTHON.touch()
        elif "pip" in command:
            return self.pip(command)
        return True

    def pip(self, command):
        pins = (start.ROOT / "requirements.txt").read_text()
        extras = re.findall(r"libraries|site|test", command[-1])
        is_there = self.has("pins") == pins and all(map(self.has, extras))
        if not is_there and "--no-deps" not in command:
            if "--no-index" in command or not self.online:
                return False
            if self.interrupt:
                raise KeyboardInterrupt
            self.downloads += 1
            (start.VENV / "pins").write_text(pins)
            for extra in extras:
                (start.VENV / extra).write_text("yes")
        (start.VENV / "link").write_text(str(start.ROOT))
        return True


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """A scratch clone that has been started once."""
    clone = tmp_path / "clone"
    clone.mkdir()
    (clone / "requirements.txt").write_text("old")
    (clone / "pyproject.toml").write_text("")
    computer = Computer(monkeypatch)
    computer.stand_in(clone)
    monkeypatch.setattr(start, "succeeds", computer.succeeds)
    monkeypatch.setattr(start, "launch", computer.launched.append)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.chdir(tmp_path)
    start.main([])
    computer.downloads = 0
    computer.launched.clear()
    return computer


def pull_new_pins():
    (start.ROOT / "requirements.txt").write_text("new")


def test_an_extra_is_installed_when_a_command_first_needs_it(computer):
    for command in "lab", "present", "slides", "worksheets":
        start.main([command])
    assert (computer.downloads, computer.has("site"), computer.has("test")) == (0, None, None)
    start.main(["site"])
    start.main(["site"])
    assert (computer.downloads, computer.has("site"), computer.has("test")) == (1, "yes", None)
    start.main(["test"])
    assert computer.has("test")


def test_new_pins_replace_the_set_up_and_keep_its_extras(computer):
    start.main(["site"])
    pull_new_pins()
    start.main([])
    assert (computer.has("pins"), computer.has("site")) == ("new", "yes")
    assert not start.PREVIOUS.exists()


@pytest.mark.parametrize("pulled", [False, True])
def test_a_renamed_course_starts_with_no_network(computer, pulled):
    if pulled:
        pull_new_pins()
    computer.stand_in(start.ROOT.rename(start.ROOT.with_name("renamed")))
    computer.online = False
    start.main([])
    assert computer.launched
    assert (computer.has("pins"), computer.has("link")) == ("old", str(start.ROOT))


@pytest.mark.parametrize("stamp", [None, "0123abcd"], ids=["today's", "0.1.0's"])
def test_a_failed_update_starts_the_old_set_up_and_is_tried_again(computer, capsys, stamp):
    if stamp:
        start.STAMP.write_text(stamp)
    pull_new_pins()
    computer.online = False
    start.main([])
    assert computer.launched
    assert computer.has("pins") == "old"
    assert "libraries from before" in capsys.readouterr().out
    computer.online = True
    start.main([])
    assert computer.has("pins") == "new"


def test_an_interrupted_update_puts_the_old_set_up_back(computer):
    pull_new_pins()
    computer.interrupt = True
    with pytest.raises(SystemExit, match="interrupted"):
        start.main([])
    assert computer.has("pins") == "old"


def test_the_old_set_up_comes_back_after_a_killed_update(computer):
    pull_new_pins()
    start.VENV.rename(start.PREVIOUS)
    start.VENV.mkdir()
    start.PYTHON.touch()
    computer.online = False
    start.main([])
    assert computer.launched
    assert computer.has("pins") == "old"


def test_an_extra_that_cannot_be_fetched_leaves_the_course_working(computer):
    computer.online = False
    with pytest.raises(SystemExit, match="needs the network"):
        start.main(["site"])
    start.main([])
    assert len(computer.launched) == 1


def test_a_failed_first_start_says_why_and_the_next_repairs_it(computer):
    shutil.rmtree(start.VENV)
    computer.online = False
    with pytest.raises(SystemExit, match="needs the network"):
        start.main([])
    computer.online = True
    start.main([])
    assert computer.has("libraries")


def test_a_set_up_whose_python_is_gone_is_made_again(computer):
    start.PYTHON.unlink()
    start.main([])
    assert start.PYTHON.exists()


def test_a_second_start_leaves_a_running_set_up_alone(computer):
    pull_new_pins()
    with start.one_at_a_time(), pytest.raises(SystemExit, match="Another start"):
        start.main([])
    assert computer.has("pins") == "old"


@pytest.mark.parametrize(("spare", "refused"), [(0, False), (-1, True)])
def test_a_path_too_long_for_windows_is_named_as_the_cause(computer, monkeypatch, spare, refused):
    limit = len(str(start.ROOT)) + 1 + start.LONGEST_PATH + spare

    def touch(path):
        if len(str(path)) > limit:
            raise FileNotFoundError(path)

    shutil.rmtree(start.VENV)
    monkeypatch.setattr(Path, "touch", touch)
    if refused:
        with pytest.raises(SystemExit, match=r"too long.*97 characters"):
            start.main([])
    else:
        start.main([])
        assert computer.launched


def test_the_probe_is_as_long_as_jupyterlabs_longest_file():
    names = [f".venv/Lib/site-packages/{file}" for file in files("jupyterlab")]
    longest = max(len(name) for name in names if not name.endswith(".pyc"))
    if Path(sys.prefix) != ROOT / ".venv":
        pytest.skip("This holds for the pinned JupyterLab.")
    assert longest <= start.LONGEST_PATH


def test_a_start_from_another_folder_opens_the_learners_own_lessons(computer, tmp_path):
    assert Path(os.environ.pop("GBCLASS_LESSONS")) == start.ROOT.resolve() / "gbclass-lessons"
    (tmp_path / "gbclass-lessons").mkdir()
    start.main([])
    assert Path(os.environ["GBCLASS_LESSONS"]) == tmp_path.resolve() / "gbclass-lessons"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("worksheet", "worksheets"), ("tests", "test"), ("Present", "present"), ("stie", "site")],
)
def test_a_mistyped_command_is_not_taken_for_a_folder(computer, typed, meant):
    with pytest.raises(SystemExit, match=f"Did you mean: python start.py {meant}\n"):
        start.main([typed])
    Path(typed).mkdir()
    start.main([typed])
    assert computer.launched[0][-2:] == ["lab", typed]


@pytest.mark.parametrize("first", ["lessons", "my-work", "class", "./worksheet", "--no-browser"])
def test_anything_else_goes_to_lab(first):
    assert start.split_command([first]) == ("lab", [first])


def test_start_knows_every_command_of_gbclass():
    commands = re.search(r"\{(.*?)\}", cli.parser().format_usage())[1].split(",")
    assert set(commands) <= set(start.COMMANDS) - set(start.TASKS)
    assert set().union(*start.COMMANDS.values()) == set(PROJECT["optional-dependencies"])


def test_a_command_without_its_extra_says_in_one_line_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "myst_nb", None)
    with pytest.raises(SystemExit, match=r'^gbclass site: .*pip install "\.\[site\]"$'):
        cli.main(["site", str(tmp_path / "site")])
    assert not (tmp_path / "site").exists()


def test_our_bounds_admit_colabs_versions_and_the_pins():
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    pins = [line.split(" ;")[0].split("==") for line in lines if not line.startswith("#")]
    colab = [line.split("==") for line in environments.COLAB]
    extras = PROJECT["optional-dependencies"].values()
    for group in PROJECT["dependencies"], *extras:
        for wanted in map(Requirement, group):
            assert wanted.name in dict(pins), "pin it: see the top of requirements.txt"
            versions = [version for name, version in pins + colab if name == wanted.name]
            assert all(version in wanted.specifier for version in versions), wanted


def test_the_wheel_holds_every_file_and_works_outside_the_checkout(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    for name in "gbclass", "data", "notebooks":
        shutil.copytree(
            ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    wanted = {path.relative_to(source).as_posix() for path in source.rglob("*.*")}
    for name in "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {f"gbclass/{name.removeprefix('gbclass/')}" for name in wanted} <= {
            *wheel.namelist()
        }
        wheel.extractall(installed)

    script = (
        "from gbclass.classroom import copies; from gbclass.tables.shipped import *\n"
        "assert 'installed' in DATA.parts and 'installed' in copies.NOTEBOOKS.parts\n"
        "print(len(copies.notebooks()), len(load_penguins()[1]))"
    )
    environment = os.environ | {"PYTHONPATH": str(installed)}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert printed.split() == [b"%d" % len(NOTEBOOKS), b"333"]
